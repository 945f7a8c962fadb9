import { expect, test } from 'vitest';
import { Book } from '../../book/book.ts';
import { openForEditing, saveEdits } from '../../sources/editing.ts';
import { edited, insert, move, remove, sheetOf, type } from '../../workbook/testing/edits.ts';
import { read, valueOf } from '../../workbook/testing/files.ts';
import { plannedWorkbook } from '../../workbook/xlsx/write/planned.ts';
import { bundledWorkbook } from './bundled/index.ts';
import { editing, followCorner } from './editing.ts';
import kind from './kind.ts';
import { buildWorld } from './world/build-world.ts';

// prettier-ignore
const SHEETS = {
  Game: [['Setting', 'Value'], ['Format', 2], ['Start', 'Fort!B2'], ['Title', 'Fort!B2']],
  Terrain: [['ID', 'Glyph', 'BlocksMovement'], ['a1', '.', false]],
  Maps: [['Sheet', 'Range'], ['Fort', 'A1:C3']],
  Fort: Array(3).fill(['a1', 'a1', 'a1']),
  Events: [
    ['On', 'What', 'If', 'Do', 'Target', 'Value'],
    ['enter', 'a1, C3, $Fort.A1', 'Fort!C3="a1"', 'teleport', 'Fort (3, 3)'],
    [null, null, null, 'say', null, 'Fort!B2'],
    [null, null, null, 'no such action'],
  ],
};
const WORLD = plannedWorkbook({ sheets: Object.entries(SHEETS).map(([name, rows]) => ({ name, rows })) });

// prettier-ignore
test.each([
  [insert('Fort', 'rows', 1), ['Fort!B3', 'Fort', 'A1:C4', 'a1, C4, $Fort.A1', 'Fort!C4="a1"', 'Fort (3, 4)']],
  [insert('Fort', 'columns', 0), ['Fort!C2', 'Fort', 'B1:D3', 'a1, D3, Fort!B1', 'Fort!D3="a1"', 'Fort (3, 3)']],
  [remove('Fort', 'rows', 1), ['#REF!', 'Fort', 'A1:C2', 'a1, C2, $Fort.A1', 'Fort!C2="a1"', 'Fort (3, 2)']],
  [move('Fort!C3', 'Fort!A2'), ['Fort!B2', 'Fort', 'A1:C3', 'a1, A2, $Fort.A1', 'Fort!A2="a1"', 'Fort (1, 2)']],
  [{ kind: 'rename-sheet', sheet: 'Fort', name: 'Old Keep' }, ["'Old Keep'!B2", 'Old Keep', 'A1:C3', "a1, C3, 'Old Keep'!A1", `'Old Keep'!C3="a1"`, 'Old Keep (3, 3)']],
])('places typed as text follow, and words do not: %j', (edit, expected) => {
  const workbook = edited(WORLD, [edit], editing);
  const [game, maps, events] = ['Game', 'Maps', 'Events'].map((name) => sheetOf(workbook, name).rows);
  expect([game[2][1], ...maps[1], events[1][1], events[1][2], events[1][4]]).toEqual(expected);
  expect([game[3][1], events[2][5]]).toEqual(['Fort!B2', 'Fort!B2']);
});

// prettier-ignore
const QUOTING = plannedWorkbook({
  names: [{ name: 'Home', formula: '"Fort (2, 3)"' }],
  sheets: Object.entries({
    ...SHEETS,
    Variables: [['ID', 'Start'], ['camp', 'Fort (1, 3)']],
    Events: [
      ['On', 'If', 'Do', 'Target', 'Value'],
      ['turn', 'Here="Fort (3, 3)"', 'set', 'camp', 'Fort!A3'],
      [null, null, 'say', null, '=IF(Fort!C3=1, "Fort!B3", "Go to Fort!B3")'],
    ],
    _Help: [['Fort (2, 3)', { formula: 'TerrainAt("Fort!C3")&INDIRECT("Fort!C3")&"a""b"&"C3"' }]],
  }).map(([name, rows]) => ({ name, rows })),
});

function placesIn(workbook) {
  const book = new Book(workbook);
  const [variables, events, help] = ['Variables', 'Events', '_Help'].map(
    (name) => sheetOf(workbook, name).rows,
  );
  const typed = [variables[1][1], events[1][1], events[1][4], events[2][4], help[0][0]];
  return [...typed, book.formula('_Help!B1'), workbook.names[0].formula];
}

test('places in variables, helper cells and the quotes of formulas follow, and are saved so', async () => {
  const { original, workbook } = valueOf(await openForEditing(QUOTING, kind));
  const edits = [insert('Fort', 'rows', 1)];
  const saved = await read(valueOf(await saveEdits(original, edits, editing)));
  expect(placesIn(edited(QUOTING, edits, editing))).toEqual([
    'Fort (1, 4)',
    'Here="Fort (3, 4)"',
    'Fort!A4',
    '=IF(Fort!C4=1, "Fort!B4", "Go to Fort!B3")',
    'Fort (2, 4)',
    'TerrainAt("Fort!C4")&INDIRECT("Fort!C3")&"a""b"&"C3"',
    '"Fort (2, 4)"',
  ]);
  expect(placesIn(saved)).toEqual(placesIn(edited(workbook, edits, editing)));
});

test('those that count from a map’s corner follow when it grows there', () => {
  const followed = followCorner(QUOTING, { sheet: 'Fort', row: 0, column: 0 }, 1, 2);
  expect(followed.map(({ entry }) => entry)).toEqual(['Here="Fort (5, 4)"', 'Fort (3, 4)', 'Fort (4, 4)']);
  const quoting = edited(QUOTING, [type('_Help!C1', '=Sees("Fort (1, 1)", Player)')]);
  expect(followCorner(quoting, { sheet: 'Fort', row: 0, column: 0 }, 1, 2).at(-1)).toEqual({
    ...{ sheet: '_Help', row: 0, column: 2 },
    entry: { formula: 'Sees("Fort (3, 2)", Player)' },
  });
});

test('the adventure is the same after its maps are moved and renamed', async () => {
  const { workbook } = valueOf(await openForEditing(await bundledWorkbook('old-fort'), kind));
  const before = buildWorld(workbook).world;
  const edits = before.maps.flatMap(({ origin: { sheet } }, i) => [
    insert(sheet, 'rows', 0, 2),
    insert(sheet, 'columns', 0),
    { kind: 'rename-sheet', sheet, name: `Part ${i}` },
  ]);
  const { world, problems } = buildWorld(edited(workbook, edits, editing));
  const placesOf = ({ settings, exits, placements, events }) => [
    [settings.start, exits, placements],
    events.map(({ what, actions }) => [what, actions.map(({ target }) => target)]),
  ];
  expect([problems, placesOf(world)]).toEqual([[], placesOf(before)]);
});

test("a CSV world is saved as a workbook, whose map takes Terrain's new colours", async () => {
  const { original, workbook } = valueOf(await openForEditing(await bundledWorkbook('starter'), kind));
  const { maps, palette } = buildWorld(workbook).world;
  const { origin } = palette[maps[0].tiles[0]];
  const column = sheetOf(workbook, origin.sheet).rows[0].findIndex(({ value }) => value === 'Background');
  const edit = { kind: 'set-cells', ...origin, column, rows: [['#123456']] };
  const saved = await read(valueOf(await saveEdits(original, [edit], editing)), { formats: true });
  expect(new Book(saved).look(maps[0].origin).fill).toBe('#123456');
});

test('cells with mistakes open, and can be mended', async () => {
  const { original } = valueOf(await openForEditing(WORLD, kind));
  const saved = await read(valueOf(await saveEdits(original, [type('Events!D4', '')], editing)));
  expect([
    buildWorld(WORLD).world,
    buildWorld(saved).problems.filter(({ severity }) => severity === 'error'),
  ]).toEqual([undefined, []]);
});
