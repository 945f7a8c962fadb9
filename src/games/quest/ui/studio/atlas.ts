import type { Area, Place } from '../../../../book/places.ts';
import { inRange, parseRange, rangeBetween, rangeFrom, type CellRange } from '../../../../core/address.ts';
import type { ThingLook, TileLook } from '../../../../pictures/picture.ts';
import type { Atlas, Marker, Swatch } from '../../../../studio/atlas.ts';
import type { Outline } from '../../../../studio/tables/outline.ts';
import { toId } from '../../../../tables/names.ts';
import { TableReader } from '../../../../tables/read-table.ts';
import { Report } from '../../../../tables/report.ts';
import { readSettings } from '../../../../tables/settings.ts';
import { capitalised } from '../../../../wording/articles.ts';
import { ENGLISH } from '../../../../wording/wording.ts';
import type { Sheet } from '../../../../workbook/model/sheet.ts';
import { survey, terrainBlocks, trimMargins } from '../../world/maps/find-map.ts';
import { createLegend, type Legend } from '../../world/maps/legend.ts';
import { findArea } from '../../world/maps/places.ts';
import { splitReference } from '../../world/maps/references.ts';
import { mayBeMap } from '../../world/maps/read-maps.ts';
import { readTerrain, type TerrainTable } from '../../world/reading/read-terrain.ts';
import { CREATURES, EXITS, GAME, ITEMS, MAPS, PLACEMENTS, TERRAIN } from '../../world/tables.ts';
import type { WorldMap } from '../../world/world.ts';
import { rulerOf } from './rulers.ts';

/** A sheet is known for a map by this many of its first rows and columns. */
const SAMPLE = 64;
/** The key of the swatch that places the player. */
export const START = 'start';
const READ = [GAME, TERRAIN, MAPS, CREATURES, ITEMS, PLACEMENTS, EXITS];

/** A map's sheet, name and corner. It is taken to go on for ever, so that a thing beyond its edge still shows. */
export interface MapSheet extends Pick<WorldMap, 'name' | 'origin'> {
  /** The cells of its rulers, whose numbers are no terrain. */
  readonly rulers: readonly CellRange[];
}

/** The last that was made. Painting changes none of what it was made from, so it and all that shows it are kept. */
let last:
  | {
      readonly from: readonly unknown[];
      readonly legend: Legend;
      readonly maps: string;
      readonly atlas: Atlas;
    }
  | undefined;

export function atlasOf(outline: Outline): Atlas {
  const { workbook, found } = outline;
  const art = workbook.sheets.filter((sheet) => !last?.atlas.maps.includes(sheet.name));
  const from = [workbook.names, ...art, ...READ.map((table) => found.get(table)?.sheet)];
  const isSame = last?.from.length === from.length && last.from.every((part, i) => part === from[i]);
  if (last && isSame && JSON.stringify(mapsOf(outline, last.legend)) === last.maps) return last.atlas;

  const reader = new TableReader(workbook, READ, new Report(), outline.format);
  const table = readTerrain(reader, ENGLISH);
  const legend = createLegend(table);
  const maps = mapsOf(outline, legend);
  const terrain = table.palette.slice(1).map((each): Swatch<TileLook> => ({
    key: each.id,
    id: each.id,
    name: capitalised(each.name),
    look: each,
    row: each.origin,
  }));
  const [creatures, items] = [CREATURES, ITEMS].map((things) =>
    reader
      .rows<typeof CREATURES.columns | typeof ITEMS.columns>(things)
      .map(({ values, origin }): Swatch<ThingLook> => {
        const { id, name = id } = values;
        return {
          key: `${things.name} ${origin.row}`,
          id,
          name: capitalised(name),
          look: values,
          row: origin,
        };
      }),
  ) as [Swatch<ThingLook>[], Swatch<ThingLook>[]];
  const settings = readSettings(reader, GAME);
  const game = found.get(GAME);
  const settingsRow = {
    sheet: game?.sheet.name ?? '',
    row: (game?.range.top ?? 0) + 1,
    column: game?.range.left ?? 0,
  };
  const start = { key: START, id: '', name: 'Start', look: settings.values, row: settingsRow };

  const areaOf = areaFinder(outline, maps);
  const marker = (
    text: string | undefined,
    cell: Place | undefined,
    rest: Omit<Marker, 'area' | 'cell'>,
  ): Marker[] => {
    const area = areaOf(text);
    return area && cell ? [{ ...rest, area, cell }] : [];
  };
  const things = new Map([...creatures, ...items].map((thing) => [thing.id, thing]));
  const markers = [
    ...reader.rows(EXITS).flatMap((row) =>
      marker(row.values.from, row.field('from').at, {
        name: 'The exit',
        row: row.origin,
        leadsTo: row.values.to ?? '?',
      }),
    ),
    ...reader.rows(PLACEMENTS).flatMap((row) => {
      const { thing, at, count } = row.values;
      const {
        name = thing,
        look = { glyph: '?', colour: '#ffffff' },
        row: own = row.origin,
      } = things.get(thing) ?? {};
      return marker(at, row.field('at').at, { name, look, count, row: own });
    }),
    ...marker(settings.values.start, settings.fields.get('start')?.at, start),
  ];

  const ruled = maps.filter(({ rulers }) => rulers.length > 0);
  const isRuler = (sheet: string, row: number, column: number): boolean =>
    ruled.some(
      ({ origin, rulers }) => origin.sheet === sheet && rulers.some((ruler) => inRange(ruler, row, column)),
    );

  const atlas: Atlas = {
    maps: [...new Set(maps.map(({ origin }) => origin.sheet))],
    shelves: [
      { title: 'Terrain', table: TERRAIN, paints: true, swatches: terrain },
      { title: 'Creatures', table: CREATURES, paints: false, swatches: [start, ...creatures] },
      { title: 'Items', table: ITEMS, paints: false, firstIcon: 'broadsword', swatches: items },
    ],
    markers,
    terrainSet: 'terrain',
    terrainAt: ({ name, rows }, row, column) =>
      ruled.length > 0 && isRuler(name, row, column)
        ? undefined
        : terrain[legend.tileOf(rows[row]?.[column]) - 1],
    cornerOf: (sheet) => maps.find(({ origin }) => origin.sheet === sheet)?.origin ?? { row: 0, column: 0 },
  };
  last = { from, legend, maps: JSON.stringify(maps), atlas };
  return atlas;
}

export function terrainOf({ workbook, format }: Outline): TerrainTable {
  return readTerrain(new TableReader(workbook, [TERRAIN], new Report(), format), ENGLISH);
}

export function tablesOn({ found }: Outline, name: string): CellRange[] {
  return [...found.values()].flatMap(({ sheet, range }) => (sheet.name === name ? [range] : []));
}

/** The cells that are read as a sheet's map if no Range says otherwise, and whether they would be found unlisted. */
export function blockOf(
  outline: Outline,
  sheet: Sheet,
  legend: Legend,
): (CellRange & { readonly isPlain: boolean }) | undefined {
  const surveyed = survey(sheet, legend, tablesOn(outline, sheet.name));
  const [main] = terrainBlocks(surveyed);
  return main && { ...trimMargins(surveyed, main), isPlain: surveyed.terrainCells * 2 > surveyed.usedCells };
}

const samples = new WeakMap<Sheet, { readonly legend: Legend; readonly block: ReturnType<typeof blockOf> }>();

function mapsOf(outline: Outline, legend: Legend): MapSheet[] {
  const { sheets, names } = outline.workbook;
  const sampled = (sheet: Sheet): ReturnType<typeof blockOf> => {
    if (samples.get(sheet)?.legend !== legend) {
      const rows = sheet.rows.slice(0, SAMPLE).map((cells) => cells.slice(0, SAMPLE));
      samples.set(sheet, { legend, block: blockOf(outline, { ...sheet, rows }, legend) });
    }
    return samples.get(sheet)!.block;
  };
  const mapOn = (sheet: Sheet, name: string, range: CellRange | undefined = sampled(sheet)): MapSheet => {
    const origin = { sheet: sheet.name, row: range?.top ?? 0, column: range?.left ?? 0 };
    const rulers = (['rows', 'columns'] as const).flatMap((axis) => {
      const ruler = rulerOf(sheet, origin, axis);
      return ruler ? [rangeBetween(ruler.cellAt(0), ruler.cellAt(ruler.length - 1))] : [];
    });
    return { name, origin, rulers };
  };
  const listed = outline.rowsOf(MAPS);
  if (listed.length === 0) {
    const plain = sheets.filter(
      (sheet) => mayBeMap(sheet) && tablesOn(outline, sheet.name).length === 0 && sampled(sheet)?.isPlain,
    );
    return plain.map((sheet) => mapOn(sheet, sheet.name));
  }
  return listed.flatMap((row) => {
    const sheet = sheets.find(({ name }) => toId(name) === toId(outline.textOf(row, 'sheet')));
    const range = parseRange(splitReference(outline.textOf(row, 'range'), names).cells);
    return sheet && outline.textOf(row, 'generate') === ''
      ? [mapOn(sheet, outline.textOf(row, 'name') || sheet.name, range)]
      : [];
  });
}

const FAR = 4096;

/** Gives the cells that the text of a place names. */
function areaFinder(
  { workbook }: Outline,
  sheets: readonly MapSheet[],
): (text: string | undefined) => Area | undefined {
  const maps = sheets.map((map) => ({ ...map, width: FAR, height: FAR, tiles: new Uint16Array() }));
  return (text) => {
    if (text === undefined || sheets.length === 0) return undefined;
    const found = findArea(text, maps, workbook.names);
    if (!found.ok || found.value.width === FAR) return undefined;
    const { map, x, y, width, height } = found.value;
    const { sheet, row, column } = maps[map]!.origin;
    return { sheet, range: rangeFrom({ row: row + y, column: column + x }, height, width) };
  };
}
