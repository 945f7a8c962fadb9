import { readNow } from '../../book/now.ts';
import { applied, type Game, type GivenOptions, type Refusal } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import { readSaved } from '../../core/save.ts';
import { STORED_WORKBOOK } from '../../workbook/model/stored.ts';
import { messagesOf, type QuestEvent } from './narration/narrate.ts';
import { refusal } from './narration/words.ts';
import type { QuestFact } from './rules/facts.ts';
import { explore, travel } from './rules/movement/travel.ts';
import { approach, roam } from './rules/movement/wary-walks.ts';
import { formatMove, offeredMoves, parseMove, type QuestMove } from './rules/moves.ts';
import { play, type Made } from './rules/play.ts';
import { toJson, toText } from './rules/sight/printing.ts';
import { viewOf, type QuestView } from './rules/sight/view.ts';
import { CARRY, type Carry } from './rules/state/carry.ts';
import { countOf } from './rules/state/layer.ts';
import { start } from './rules/state/start.ts';
import type { QuestState } from './rules/state/state.ts';
import { readState } from './saves/read-state.ts';
import { writeState } from './saves/write-state.ts';
import { buildWorld } from './world/build-world.ts';
import type { World } from './world/world.ts';

export interface QuestOptions {
  readonly world: World;
  /** What NOW gives throughout the game, as in `2026-01-31T09:00`. */
  readonly now?: string;
  /** What the player brings to a fresh start from an earlier version of the world. */
  readonly carry?: Carry;
  /** The state to start from, for a game that was carried over an edit. It is given as a save holds one. */
  readonly from?: QuestState;
}

/** A creature that has moved is a new object in the next state. */
const BYTES_A_CREATURE = 200;
/** A tile that has been repainted may be again at every turn. */
const BYTES_A_TILE = 40;

const quest: Game<QuestOptions, QuestState, QuestMove, QuestView, QuestEvent, QuestFact> = {
  id: 'quest',
  readOptions,
  start: ({ world, now, carry, from }, seed) => from ?? start(world, seed, carry, now),
  parseMove,
  formatMove,
  apply(state, move) {
    if (state.status !== 'playing') return refusal(state.world, 'game-over');
    const made = make(state, move);
    return made.refused
      ? made
      : { ...applied(made.state, messagesOf(made.events), made.events), facts: made.facts };
  },
  view: viewOf,
  offers: offeredMoves,
  toJson,
  toText,
  readState: (saved, { world }) => readState(saved, world),
  writeState,
  writeOptions: ({ world, now, carry, from }) => ({
    workbook: world.source,
    ...(now !== undefined && { now }),
    ...(carry && { carry }),
    ...(from && { from: writeState(from) }),
  }),
  opening: ({ opening }) => opening,
  weigh({ maps, player }) {
    const { creatures, terrain } = maps[player.map]!;
    return creatures.length * BYTES_A_CREATURE + countOf(terrain) * BYTES_A_TILE;
  },
  allowsUndo: ({ world }) => world.settings.undo,
};

export default quest;

function make(state: QuestState, move: QuestMove): Made | Refusal {
  switch (move.type) {
    case 'travel':
      return travel(state, { x: move.x - 1, y: move.y - 1 });
    case 'approach':
      return approach(state, { x: move.x - 1, y: move.y - 1 });
    case 'explore':
      return explore(state);
    case 'roam':
      return roam(state);
    default:
      return play(state, move);
  }
}

/** A program gives `world`. A save gives `workbook`, the cells to read it from. */
function readOptions({ world, workbook, now, carry, from, ...others }: GivenOptions): Result<QuestOptions> {
  const [stranger] = Object.keys(others);
  if (stranger !== undefined)
    return fail(
      'unknown-option',
      `There is no option "${stranger}". Quest has "now", and takes its settings from the workbook.`,
    );
  const moment = readNow(now);
  if (!moment.ok) return moment;
  const read = workbook === undefined ? givenWorld(world) : storedWorld(workbook);
  if (!read.ok) return read;
  const options = { world: read.value, ...(now !== undefined && { now: moment.value }) };
  if (from !== undefined) {
    const state = readState(from, read.value);
    return state.ok ? ok({ ...options, from: state.value }) : state;
  }
  if (carry === undefined) return ok(options);
  const kept = readSaved(CARRY, carry);
  return kept.ok ? ok({ ...options, carry: kept.value }) : kept;
}

function givenWorld(world: unknown): Result<World> {
  const isWorld =
    typeof world === 'object' && world !== null && 'terrain' in world && world.terrain instanceof Map;
  return isWorld
    ? ok(world as World)
    : fail('no-world', 'Quest needs the option "world", as readWorld gives it.');
}

function storedWorld(workbook: unknown): Result<World> {
  const source = readSaved(STORED_WORKBOOK, workbook);
  if (!source.ok) return source;
  const { world, problems } = buildWorld(source.value);
  return world ? ok(world) : { ok: false, problems };
}
