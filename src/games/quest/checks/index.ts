import { parseCell } from '../../../core/address.ts';
import { placeOf, type Problem } from '../../../core/result.ts';
import { cellOf } from '../../../tables/origin.ts';
import { TableReader } from '../../../tables/read-table.ts';
import { Report } from '../../../tables/report.ts';
import { isLive, liveBookOf } from '../formulas/live-book.ts';
import { TABLES } from '../world/all-tables.ts';
import { buildWorld, type WorldReading } from '../world/build-world.ts';
import { findArea } from '../world/maps/places.ts';
import type { World } from '../world/world.ts';
import { warnOfFrozenCells } from './frozen-cells.ts';
import { Mentions } from './mentions.ts';
import { warnOfUnreachable } from './unreachable.ts';
import { warnOfUnreadCells } from './unread-cells.ts';
import { warnOfUnseenGlyphs } from './unseen-glyphs.ts';
import { warnOfUnusedValues } from './unused-values.ts';

/** A world that differs from game to game is also read with these. */
const OTHER_SEEDS = ['1', '2', '3', '4', '5', '6', '7'];
/** Past this many tiles, making its maps again takes too long for a check that runs at every save. */
const MOST_TILES = 500_000;

/** Adds warnings about a world that loads: what cannot be reached or seen, and what has no effect. */
export function withChecks(reading: WorldReading): WorldReading {
  const { world, problems } = reading;
  if (!world) return reading;
  const { source, settings } = world;
  const report = new Report();
  const reader = new TableReader(source, TABLES, new Report(), settings.format);
  const mentions = new Mentions(world);
  const beyond = warnOfUnreachable(world, report);
  warnOfUnseenGlyphs(world, report);
  warnOfFrozenCells(world, reader, report);
  warnOfUnusedValues(world, reader, mentions, report);
  warnOfUnreadCells(world, reader, mentions, report);
  warnOfHelperCells(world, report);
  const found = [...problems, ...report.problems(source.sheets.map(({ name }) => name))];
  return {
    ...reading,
    problems: [...found, ...problemsOfOtherSeeds(world, found)],
    leftOut: mentions.unread(reading.leftOut),
    ...(beyond && {
      unchecked: `What can be reached is not checked: ${cellOf(beyond)} ${world.dated ? 'depends on the date' : 'may open a way at a place that is known only in play'}. A playtest can show that the world can be won.`,
    }),
  };
}

/** A helper cell that cannot be worked out shows only as an error in the ƒ formula that reads it, in the middle of a game. */
function warnOfHelperCells(world: World, report: Report): void {
  if (!isLive(world)) return;
  const { book } = liveBookOf(world);
  const own = new Set(world.formulas.flatMap(({ origin }) => (origin ? cellOf(origin) : [])));
  for (const { code, sheet, cell, message } of book.problems()) {
    if (sheet === null || cell === null || own.has(placeOf({ sheet, cell }))) continue;
    const at = { sheet, ...parseCell(cell)! };
    if (
      !findArea(book.formula(at) ?? '', world.maps, world.source.names).ok &&
      !/^here$/i.test(book.formula(at) ?? '')
    )
      report.warn(code, at, message);
  }
}

function problemsOfOtherSeeds(world: World, known: readonly Problem[]): Problem[] {
  const tiles = world.maps.reduce((sum, map) => sum + map.tiles.length, 0);
  const seeds = world.seed === undefined ? [] : OTHER_SEEDS.slice(0, Math.floor(MOST_TILES / tiles));
  const told = new Set(known.map((problem) => `${problem.code} ${placeOf(problem)}`));
  return seeds.flatMap((seed) => {
    const other = buildWorld(world.source, seed);
    const report = new Report();
    if (other.world) warnOfUnreachable(other.world, report);
    return [...other.problems, ...report.problems([])].flatMap((problem): Problem[] => {
      const key = `${problem.code} ${placeOf(problem)}`;
      if (told.has(key)) return [];
      told.add(key);
      return [{ ...problem, severity: 'warning', message: `With the seed ${seed}: ${problem.message}` }];
    });
  });
}
