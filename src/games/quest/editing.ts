import type { Place } from '../../book/places.ts';
import { inRange, parseRange, rangeFrom, rangeName } from '../../core/address.ts';
import { placeOf } from '../../core/result.ts';
import { followTables } from '../../events/follow-tables.ts';
import { toId } from '../../tables/names.ts';
import { cellOf } from '../../tables/origin.ts';
import { TableReader } from '../../tables/read-table.ts';
import { Report } from '../../tables/report.ts';
import { readSettings } from '../../tables/settings.ts';
import { readWording } from '../../wording/read-wording.ts';
import { VOCABULARY } from './narration/vocabulary.ts';
import type { EditHooks, Entry, FollowedPlaces, Retyped } from '../../workbook/edit/edit.ts';
import { followFormula } from '../../workbook/edit/follow-formula.ts';
import { writtenFormula } from '../../workbook/edit/follow.ts';
import { requoted, type Requote } from '../../workbook/edit/quotes.ts';
import { contains, moved } from '../../workbook/edit/ranges.ts';
import { followRange, type Shift } from '../../workbook/edit/shift.ts';
import type { Cell, Workbook } from '../../workbook/model/sheet.ts';
import { recolouring } from './templates/colours.ts';
import { EVENTS, TABLES } from './world/all-tables.ts';
import { formatOf } from './world/build-world.ts';
import { areaUnder, cellsOf, COORDINATES, findArea } from './world/maps/places.ts';
import { splitReference } from './world/maps/references.ts';
import { readMaps } from './world/maps/read-maps.ts';
import { readTerrain, type TerrainTable } from './world/reading/read-terrain.ts';
import { CREATURES, GAME, MAPS, VARIABLES } from './world/tables.ts';
import type { WorldMap } from './world/world.ts';

const LOST = '#REF!';

export const editing: EditHooks = { followPlaces, beforeSave: recolouring };

/** No more of the world is read than its maps, so places follow in a world with errors too. */
function mapsOf(workbook: Workbook): {
  reader: TableReader;
  terrain: TerrainTable;
  maps: readonly WorldMap[];
} {
  const reader = new TableReader(workbook, TABLES, new Report(), formatOf(workbook).format);
  const game = readSettings(reader, GAME);
  const wording = readWording(reader, game, VOCABULARY);
  const terrain = readTerrain(reader, wording);
  const { maps } = readMaps(reader, terrain, {
    seed: '0',
    palette: terrain.palette,
    directions: game.values.directions,
  });
  return { reader, terrain, maps };
}

/** The places that count from a map's corner, as they must read once it has gained so many rows and columns there. */
export function followCorner(
  workbook: Workbook,
  corner: Place,
  down: number,
  across: number,
): (Place & { entry: Entry })[] {
  const { reader, maps } = mapsOf(workbook);
  const index = areaUnder(maps, corner.sheet, rangeFrom(corner))?.map;
  const place = (text: string): string => {
    const [, typed, x, y, toX, toY] = COORDINATES.exec(text.slice(0, 200)) ?? [];
    const whole = x === undefined ? undefined : findArea(`${typed} (all)`, maps, []);
    if (!whole?.ok || whole.value.map !== index) return text;
    const tile = (column?: string, row?: string): string =>
      `(${Number(column) + across}, ${Number(row) + down})`;
    return `${typed} ${tile(x, y)}${toX === undefined ? '' : `:${tile(toX, toY)}`}`.trim();
  };
  const requote = namedPlaces(maps, place);
  const inKnownColumns = followTables(reader, { formula: (text) => requoted(text, requote), place });
  const typed = [
    ...inKnownColumns.filter(({ text }) => !text.startsWith('=')),
    ...followOwn(reader, workbook, requote),
  ];
  const entries: (Place & { entry: Entry })[] = typed.map(({ text, ...at }) => ({ ...at, entry: text }));
  eachCellOf(workbook, (cell, at) => {
    const written = writtenFormula(cell);
    const formula = written && requoted(written, requote);
    const isReal = typeof cell === 'object' && cell?.formula !== undefined;
    if (formula !== written) entries.push({ ...at, entry: isReal ? { formula } : `=${formula}` });
  });
  return entries;
}

/** Outside a column that is meant for places, a text is one only if it is all of one, with its map's name. */
function namedPlaces(maps: readonly WorldMap[], follow: (text: string) => string): Requote {
  return (text) =>
    maps.length > 0 &&
    text.length < 200 &&
    /^[^=(].*(?:!.*\d|\))\s*$/.test(text) &&
    findArea(text, maps, []).ok
      ? follow(text)
      : text;
}

function eachCellOf({ sheets }: Workbook, visit: (cell: Cell, at: Place) => void): void {
  for (const { name: sheet, rows } of sheets)
    rows.forEach((cells, row) => cells.forEach((cell, column) => visit(cell, { sheet, row, column })));
}

/** The places that are kept for formulas to read: in a variable, a maker's own column, or a cell outside the tables. */
function followOwn(reader: TableReader, workbook: Workbook, requote: Requote): Retyped[] {
  const values = [
    ...reader.rows(VARIABLES).map((row) => row.field('start')),
    ...reader.rows(EVENTS).flatMap((row) => (row.values.verb === 'set' ? row.field('value') : [])),
  ];
  const isValue = new Set(values.map(({ at }) => cellOf(at)));
  const tables = [...reader.found.values()];
  const isKnown = ({ sheet: name, row, column }: Place): boolean =>
    tables.some(
      ({ sheet, range, positions }) =>
        sheet.name === name && inRange(range, row, column) && [...positions.values()].includes(column),
    );
  const retyped: Retyped[] = [];
  eachCellOf(workbook, (cell, at) => {
    const value = typeof cell === 'object' ? cell?.formula === undefined && cell?.value : cell;
    const text = typeof value === 'string' ? requote(value) : undefined;
    if (text === undefined || text === value) return;
    if (isValue.has(cellOf(at)) || !isKnown(at)) retyped.push({ ...at, text });
  });
  return retyped;
}

function followPlaces(before: Workbook, shift: Shift): FollowedPlaces {
  const { reader, terrain, maps } = mapsOf(before);
  const words = new Set([
    ...terrain.terrain.keys(),
    ...reader.rows(CREATURES).map(({ values }) => values.id),
  ]);
  const follow = (text: string, home?: string): string =>
    COORDINATES.test(text.slice(0, 200))
      ? followTiles(text, shift, maps)
      : followCells(text, shift, before, maps, home);
  const requote = namedPlaces(maps, follow);
  const inKnownColumns = followTables(reader, {
    formula: (text, { at }) => requoted(followFormula(text, shift, { sheet: at.sheet }), requote),
    place(text, { values }) {
      const name = before.names.find((each) => toId(each.name) === toId(text))?.name;
      if (name !== undefined)
        return followFormula(name, shift, {}) === name ? text : followFormula(name, shift, {});
      if (words.has(toId(text))) return text;
      // A map's Range is on the sheet that its row names.
      const home =
        typeof values.sheet === 'string'
          ? values.sheet
          : maps.length === 1
            ? maps[0]!.origin.sheet
            : undefined;
      return follow(text, home);
    },
  });
  const retyped = [...inKnownColumns, ...followOwn(reader, before, requote)];
  if (shift.kind !== 'sheet' || shift.to === null) return { retyped, requote };
  const listed = reader
    .rows(MAPS)
    .filter((row) => toId(row.values.sheet) === toId(shift.sheet) && !row.field('sheet').cell.formula);
  const renamed = listed.map((row) => ({ ...row.field('sheet').at, text: shift.to! }));
  return { retyped: [...retyped, ...renamed], requote };
}

/** `Fort!K9`, where `Fort` is a sheet or else a map's name. */
function followCells(
  text: string,
  shift: Shift,
  { sheets }: Workbook,
  maps: readonly WorldMap[],
  home: string | undefined,
): string {
  const { sheet: typed, cells } = splitReference(text.slice(0, 200), []);
  const [range, wanted] = [parseRange(cells), toId(typed ?? home ?? '')];
  const bySheet = sheets.find(({ name }) => toId(name) === wanted)?.name;
  const sheet = bySheet ?? maps.find(({ name }) => toId(name) === wanted)?.origin.sheet;
  if (!range || sheet === undefined || (shift.kind === 'sheet' && (typed === undefined || !bySheet)))
    return text;
  const place = followRange(shift, { sheet, range });
  if (!place) return LOST;
  if (place.sheet === sheet && place.range === range) return text;
  return placeOf({
    sheet: place.sheet === sheet ? (typed ?? null) : place.sheet,
    cell: rangeName(place.range),
  });
}

/** `Fort (10, 8)`, which counts from the map's corner. */
function followTiles(text: string, shift: Shift, maps: readonly WorldMap[]): string {
  const [, typed, x] = COORDINATES.exec(text)!;
  const area = findArea(text, maps, []);
  if (!area.ok || maps[area.value.map]!.landmarks) return text;
  const map = maps[area.value.map]!;
  const { sheet } = map.origin;
  if (shift.kind === 'sheet') {
    const isRenamed = shift.sheet === sheet && toId(typed!.replace(/^'|'$/g, '')) === toId(sheet);
    return isRenamed && shift.to !== null ? shift.to + text.slice(typed!.length) : text;
  }
  const { x: left, y: top, width, height } = area.value;
  const whole = cellsOf(map);
  const range = moved(
    { top, left, bottom: top + height - 1, right: left + width - 1 },
    whole.top,
    whole.left,
  );
  const place = followRange(shift, { sheet, range });
  const corner =
    shift.kind === 'block' && !contains(shift.range, whole)
      ? whole
      : followRange(shift, { sheet, range: whole })?.range;
  if (x === undefined) return text;
  if (!place || !corner) return LOST;
  if (place.sheet !== sheet) return placeOf({ sheet: place.sheet, cell: rangeName(place.range) });
  const tiles = moved(place.range, 1 - corner.top, 1 - corner.left);
  if (rangeName(moved(tiles, whole.top - 1, whole.left - 1)) === rangeName(range)) return text;
  const last = width * height > 1 ? `:(${tiles.right}, ${tiles.bottom})` : '';
  return `${typed} (${tiles.left}, ${tiles.top})${last}`.trim();
}
