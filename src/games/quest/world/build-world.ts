import { USUAL_NOW } from '../../../book/now.ts';
import type { Problem } from '../../../core/result.ts';
import { readEvents } from '../../../events/read-events.ts';
import type { Field } from '../../../tables/field.ts';
import type { Origin } from '../../../tables/origin.ts';
import { TableReader } from '../../../tables/read-table.ts';
import { Report } from '../../../tables/report.ts';
import { readSettings } from '../../../tables/settings.ts';
import { readWording } from '../../../wording/read-wording.ts';
import type { Workbook } from '../../../workbook/model/sheet.ts';
import { Mentions } from '../checks/mentions.ts';
import { checkFormulas } from '../formulas/check-formulas.ts';
import { VOCABULARY } from '../narration/vocabulary.ts';
import { EVENTS, TABLES } from './all-tables.ts';
import { WORLD_FORMAT } from './limits.ts';
import { roomCounter } from './maps/generated-map.ts';
import { cellsOf } from './maps/places.ts';
import { readMaps, warnOfUnreadTables } from './maps/read-maps.ts';
import { createPlaceReader } from './maps/read-places.ts';
import { readDialogue } from './reading/read-dialogue.ts';
import { readStart } from './reading/read-start.ts';
import { readTerrain } from './reading/read-terrain.ts';
import { ownColumnsOf, readExits, readPanel, readPlacements, readThings } from './reading/read-things.ts';
import { StartValues, type Decider } from './start-values.ts';
import { CREATURES, GAME, ITEMS, TERRAIN } from './tables.ts';
import type { World, WorldMap } from './world.ts';

export interface WorldReading {
  /** Missing if there are errors. */
  readonly world?: World;
  readonly problems: readonly Problem[];
  /** The maps that were found, even in a world with errors. */
  readonly maps: readonly { readonly name: string; readonly width: number; readonly height: number }[];
  /** The sheets that hold neither a table nor a map. */
  readonly leftOut: readonly string[];
  /** Why `check` could not tell what can be reached, if it could not. */
  readonly unchecked?: string;
}

/** The reading of something that could not be opened at all. */
export function unreadable(problems: readonly Problem[]): WorldReading {
  return { problems, maps: [], leftOut: [] };
}

/**
 * Makes a World of a workbook's sheets, and reports every problem at once. From format 2, maps and cells may come by
 * chance or from the date, and are then made for this seed and moment. A game asks `worldOfGame` for its own.
 */
export function buildWorld(source: Workbook, seed = '0', now = USUAL_NOW): WorldReading {
  const sheetNames = source.sheets.map(({ name }) => name);
  const { format, at } = formatOf(source);
  const report = new Report();
  if (format > WORLD_FORMAT) {
    // The rest may mean something else in that format, so this is the only thing worth saying.
    const message = `This world is in format ${format}, and this Sheetcade reads up to format ${WORLD_FORMAT}. Update Sheetcade to play it.`;
    report.error('newer-format', at, message);
    return unreadable(report.problems(sheetNames));
  }
  const startValues = format >= 2 ? new StartValues(source, seed, now) : undefined;
  if (startValues?.overload) return unreadable([startValues.overload]);
  const reader = new TableReader(startValues?.workbook ?? source, TABLES, report, format);
  const game = readSettings(reader, GAME);
  const wording = readWording(reader, game, VOCABULARY);

  const terrainTable = readTerrain(reader, wording);
  const { terrain, palette } = terrainTable;
  if (terrain.size === 0) {
    const found = reader.found.get(TERRAIN);
    if (!found)
      report.error(
        'no-terrain',
        undefined,
        'There is no Terrain table. Add a sheet called Terrain with the columns ID, Glyph and BlocksMovement.',
      );
    else if (found.whole)
      report.error(
        'no-terrain',
        { sheet: found.sheet.name },
        'The Terrain table has no rows. Add one for each kind of tile.',
      );
  }
  const found =
    terrain.size > 0
      ? readMaps(reader, terrainTable, { seed, palette, directions: game.values.directions })
      : { maps: [], leftOut: [], whole: false };
  if (terrain.size === 0) warnOfUnreadTables(reader, sheetNames);
  const { maps, leftOut } = found;
  const places = createPlaceReader(reader, found);
  const start = readStart(game, { maps, palette }, places, reader);
  const things = readThings(reader);
  const exits = readExits(reader, places);
  const placements = readPlacements(reader, places, things, roomCounter(maps, palette));
  const events = readEvents(reader, EVENTS, { places, things, terrain });
  const dialogue = readDialogue(reader, things, events);
  const panel = readPanel(reader);
  reader.checkReferences();

  const settings = { ...game.values, start: start ?? { map: 0, x: 0, y: 0 } };
  const world: World = {
    source,
    settings,
    wording,
    palette,
    terrain,
    maps,
    exits,
    ...things,
    placements,
    events,
    dialogue,
    panel,
    formulas: reader.formulas,
    ownColumns: {
      creatures: ownColumnsOf(reader, CREATURES),
      items: ownColumnsOf(reader, ITEMS),
      terrain: ownColumnsOf(reader, TERRAIN),
    },
    ...variationIn(startValues, reader, game.fields, maps, { seed, now }),
  };
  checkFormulas(world, reader);

  return {
    ...(!report.hasErrors && { world }),
    problems: report.problems(sheetNames).map((problem) => startValues?.explain(problem) ?? problem),
    maps: maps.map(({ name, width, height }) => ({ name, width, height })),
    // A world with errors gets no checks, which is where the sheets that formulas read are otherwise taken off.
    leftOut: report.hasErrors && leftOut.length > 0 ? new Mentions(world).unread(leftOut) : leftOut,
  };
}

export function formatOf(source: Workbook): { format: number; at: Origin | undefined } {
  const { values, fields } = readSettings(new TableReader(source, [GAME], new Report(), 1), GAME);
  return { format: values.format, at: fields.get('format')?.at };
}

/** What the seed and the date had a say in. The maker's own rows of the Game table are helper cells, and stay live. */
function variationIn(
  startValues: StartValues | undefined,
  { found, formulas }: TableReader,
  settings: ReadonlyMap<string, Field>,
  maps: readonly WorldMap[],
  { seed, now }: { seed: string; now: string },
): Pick<World, 'drawn' | 'seed' | 'usesClock' | 'now' | 'dated'> {
  if (!startValues) return { drawn: [] };
  const settingRows = new Set([...settings.values()].map(({ at }) => at.row));
  const inTables = (by: Decider): World['drawn'] =>
    [...found].flatMap(([table, { sheet, range, positions }]) => {
      const live = [...positions].flatMap(([key, column]) =>
        table.columns[key]!.kind.calculated ? [column] : [],
      );
      const isRead = ({ row, column }: Origin): boolean =>
        table === GAME ? settingRows.has(row) : !live.includes(column);
      return [...startValues.decidedIn(sheet.name, range, by)].filter(isRead);
    });
  const firstOn = (map: WorldMap, by: Decider): Origin | undefined => {
    const [first] = startValues.decidedIn(map.origin.sheet, cellsOf(map), by);
    return first;
  };
  const drawn = inTables('chance');
  const varies = drawn.length > 0 || maps.some((map) => map.landmarks ?? firstOn(map, 'chance'));
  const byChance = varies ? { drawn, seed } : { drawn };
  if (!startValues.readsClock(formulas)) return byChance;
  const [dated] = [...inTables('clock'), ...maps.flatMap((map) => firstOn(map, 'clock') ?? [])];
  return { ...byChance, usesClock: true, now, ...(dated && { dated }) };
}
