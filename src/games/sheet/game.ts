import { readNow } from '../../book/now.ts';
import { weightOf } from '../../book/state.ts';
import type { Game, GivenOptions } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { readSaved } from '../../core/save.ts';
import type { RowFact } from '../../events/event.ts';
import { STORED_FORMATTED_WORKBOOK } from '../../workbook/model/stored-formats.ts';
import { formatMove, parseMove, type SheetMove } from './rules/moves.ts';
import { offeredMoves } from './rules/offers.ts';
import { play, start } from './rules/play.ts';
import { toJson, toText } from './rules/printing.ts';
import { readState, writeState } from './rules/saves.ts';
import type { SheetEvent, SheetState } from './rules/state.ts';
import { SheetView } from './rules/view.ts';
import { buildWorld } from './world/build-world.ts';
import type { SheetWorld } from './world/world.ts';

export interface SheetOptions {
  readonly world: SheetWorld;
  /** What NOW gives throughout the game, as in `2026-01-31T09:00`. */
  readonly now: string;
  /** The state to start from, for a game that was carried over an edit. It is given as a save holds one. */
  readonly from?: SheetState;
}

const sheetGame: Game<SheetOptions, SheetState, SheetMove, SheetView, SheetEvent, RowFact> = {
  id: 'sheet',
  readOptions,
  start: ({ world, now, from }, seed) => from ?? start(world, seed, now).state,
  parseMove,
  formatMove,
  apply: play,
  view: (state) => new SheetView(state),
  offers: offeredMoves,
  toJson,
  toText,
  readState: (saved, { world }) => readState(saved, world),
  writeState,
  writeOptions: ({ world, now, from }) => ({
    workbook: world.source,
    now,
    ...(from && { from: writeState(from) }),
  }),
  opening: ({ opening }, { world: { intro } }) => [...(intro === undefined ? [] : [intro]), ...opening],
  weigh: ({ book }) => weightOf(book),
  allowsUndo: ({ world }) => world.undo,
};

export default sheetGame;

/** A program gives `world`. A save gives `workbook`, the cells to read it from. */
function readOptions({ world, workbook, now: given, from, ...others }: GivenOptions): Result<SheetOptions> {
  const [stranger] = Object.keys(others);
  if (stranger !== undefined)
    return fail(
      'unknown-option',
      `There is no option "${stranger}". A sheet game has "now", and takes its settings from the workbook.`,
    );
  const moment = readNow(given);
  if (!moment.ok) return moment;
  const now = moment.value;
  const read = workbook === undefined ? givenWorld(world) : storedWorld(workbook);
  if (!read.ok) return read;
  if (from === undefined) return ok({ world: read.value, now });
  const state = readState(from, read.value);
  return state.ok ? ok({ world: read.value, now, from: state.value }) : state;
}

function givenWorld(world: unknown): Result<SheetWorld> {
  return typeof world === 'object' && world !== null && 'screen' in world && 'source' in world
    ? ok(world as SheetWorld)
    : fail('no-world', 'A sheet game needs the option "world", as readSheetGame gives it.');
}

function storedWorld(workbook: unknown): Result<SheetWorld> {
  const source = readSaved(STORED_FORMATTED_WORKBOOK, workbook);
  if (!source.ok) return source;
  const { world, problems } = buildWorld(source.value);
  return world ? ok(world) : { ok: false, problems };
}
