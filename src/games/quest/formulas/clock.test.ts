import { expect, test } from 'vitest';
import { createSession } from '../../../core/session.ts';
import { startingOptions } from '../../../sources/starting.ts';
import { whyUnwinnable } from '../checks/endings.ts';
import { withChecks } from '../checks/index.ts';
import { optionsAfterEdit } from '../edits/carry-over.ts';
import quest from '../game.ts';
import { isPredictable } from '../playtest/search/predictable.ts';
import { reloaded, Scene, workbookOf, worldOf } from '../testing/scene.ts';
import { buildWorld } from '../world/build-world.ts';

const NOW = '2031-07-19T09:30';
const saying = (Value, tables = {}) => ({
  Game: { Format: 2 },
  Events: [{ On: 'turn', Do: 'say', Value }],
  ...tables,
});
const begun = (options) => new Scene(createSession(quest, { seed: 'a', options }));
const said = (game) => game.play('wait').at(-1);
const withRat = (HP) => worldOf('@.r', saying('=DAY(NOW())', { Creatures: [{ ID: 'rat', HP, Speed: 0 }] }));

test.each([
  ['a ƒ cell', saying('=TEXT(NOW(),"yyyy-mm-dd hh:mm")')],
  ['a helper cell', saying('=TEXT(_Help!A1,"yyyy-mm-dd hh:mm")', { sheets: { _Help: [['=NOW()']] } })],
])('%s has the date of the game, which a save keeps', (_, tables) => {
  const world = worldOf('@.', tables);
  const [game, undated] = [begun({ world, now: NOW }), begun({ world })];
  expect([said(game), said(undated), said(game)]).toEqual([
    '2031-07-19 09:30',
    '2026-01-01 00:00',
    '2031-07-19 09:30',
  ]);
  expect(said(reloaded(game))).toBe('2031-07-19 09:30');
  expect(startingOptions(world, new Date(2031, 6, 19, 9, 30)).now).toBe(`${NOW}:00`);
});

test('any other formula is worked out from it as the game starts', () => {
  const game = begun({ world: withRat('=DAY(TODAY())'), now: NOW });
  expect([game, reloaded(game)].map(({ view }) => view.creatures[0].maxHp)).toEqual([19, 19]);
});

test('a date at which the world goes wrong is told, and still holds in ƒ cells and after a load', () => {
  const game = begun({ world: withRat('=10-DAY(TODAY())'), now: NOW });
  expect(game.view.opening.join()).toContain('With this seed and date, Creatures!');
  for (const each of [game, reloaded(game)])
    expect([each.view.creatures[0].maxHp, said(each)]).toEqual([9, '19']);
});

test('a game that is carried over an edit keeps its date', () => {
  const { state } = begun({ world: withRat(3), now: NOW }).session;
  const game = begun(optionsAfterEdit(state, withRat(4), '2032-01-02'));
  expect([said(game), said(reloaded(game))]).toEqual(['19', '19']);
});

test('an edit that brings in the date gives the game the date of that edit', () => {
  const { state } = begun({ world: worldOf('@.r', saying('none', { Creatures: [{ ID: 'rat' }] })) }).session;
  expect(said(begun(optionsAfterEdit(state, withRat(4), NOW)))).toBe('19');
});

test('a world with no use for the date is given none, and a bad one is refused', () => {
  const world = worldOf('@.', saying('="now"'));
  expect(startingOptions(world, new Date())).toEqual({ world });
  expect(quest.readOptions({ world, now: 'soon' }).problems[0].message).toContain('2026-01-31');
});

test('format 1 has no date, and says which format does', () => {
  const { problems } = buildWorld(workbookOf('@.', saying('=TODAY()', { Game: {} })));
  expect(problems).toMatchObject([{ code: 'no-clock', message: expect.stringContaining('set Format to 2') }]);
});

test('a way that opens only in December is not said to be shut', () => {
  const door = (formula) => {
    const workbook = workbookOf('@#.', {
      Game: { Format: 2 },
      Events: [{ On: 'enter', What: 'Map!C1', Do: 'win' }],
    });
    workbook.sheets.at(-1).rows[0][1] = formula;
    const { world, problems, unchecked } = withChecks(buildWorld(workbook));
    return [
      problems.map(({ code }) => code),
      unchecked,
      whyUnwinnable(world) !== undefined,
      isPredictable(world),
    ];
  };
  expect(door('=IF(1=12, "floor", "wall")')).toEqual([['unreachable-ending'], undefined, true, true]);
  expect(door('=IF(MONTH(TODAY())=12, "floor", "wall")')).toEqual([
    [],
    expect.stringContaining('Map!B1 depends on the date'),
    false,
    false,
  ]);
});
