import { createRandom } from '../../core/random.ts';
import { SUMS } from './odds.ts';

export type Pair<T = number> = readonly [T, T];
/** A player's number, or 0 for neither. */
export type Winner = 0 | 1 | 2;

/** How many of the latest rolls are remembered one by one. */
export const RECENT = 20;

export interface DiceState {
  readonly seed: string;
  /** How many rolls make a game. */
  readonly rolls: number;
  /** Which game of the sitting this is, from 1. */
  readonly game: number;
  readonly rolled: number;
  /** Each player's two dice. They are 0 until the first roll. */
  readonly dice: Pair<Pair>;
  readonly wins: Pair;
  readonly totals: Pair;
  /** How often each sum from 2 to 12 has come in this game, for both players together. */
  readonly tally: readonly number[];
  /** Who won the latest rolls, oldest first. */
  readonly recent: readonly Winner[];
}

export function newGame(seed: string, rolls: number, game: number): DiceState {
  const zeros: Pair = [0, 0];
  const tally = SUMS.map(() => 0);
  return {
    seed,
    rolls,
    game,
    rolled: 0,
    dice: [zeros, zeros],
    wins: zeros,
    totals: zeros,
    tally,
    recent: [],
  };
}

export function isOver({ rolled, rolls }: DiceState): boolean {
  return rolled === rolls;
}

export function sumsOf([[a, b], [c, d]]: Pair<Pair>): Pair {
  return [a + b, c + d];
}

export function higher([first, second]: Pair): Winner {
  return first === second ? 0 : first > second ? 1 : 2;
}

export function gameWinner({ wins, totals }: Pick<DiceState, 'wins' | 'totals'>): Winner {
  return higher(wins) || higher(totals);
}

/** Rolls all four dice. After a finished game it is the first roll of the next. */
export function roll(before: DiceState): DiceState {
  const state = isOver(before) ? newGame(before.seed, before.rolls, before.game + 1) : before;
  const random = createRandom(state.seed, 'roll', state.game, state.rolled);
  const throwTwo = (): Pair => [random.int(1, 6), random.int(1, 6)];
  const dice = [throwTwo(), throwTwo()] as const;
  const sums = sumsOf(dice);
  const winner = higher(sums);
  return {
    ...state,
    rolled: state.rolled + 1,
    dice,
    wins: [state.wins[0] + Number(winner === 1), state.wins[1] + Number(winner === 2)],
    totals: [state.totals[0] + sums[0], state.totals[1] + sums[1]],
    tally: SUMS.map(({ sum }, i) => state.tally[i]! + sums.filter((each) => each === sum).length),
    recent: [...state.recent, winner].slice(-RECENT),
  };
}

/** Rolls to the end of the game. */
export function finish(state: DiceState): DiceState {
  let next = roll(state);
  while (!isOver(next)) next = roll(next);
  return next;
}
