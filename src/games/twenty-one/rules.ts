import { createRandom } from '../../core/random.ts';

export const LIMIT = 21;
export const HIGHEST_CARD = 10;
export const HAND_SIZE = 3;

/** Where a deal's point can go. */
export const SIDES = ['you', 'computer', 'draws'] as const;
export type Side = (typeof SIDES)[number];
export type Score = Readonly<Record<Side, number>>;

export interface TwentyOneState {
  readonly seed: string;
  /** The cards that come first, before chance takes over. */
  readonly stacked: readonly number[];
  /** Deals since the start. Done leaves it alone, so that the same cards do not come round again. */
  readonly dealt: number;
  /** Empty while the cards are face down. */
  readonly player: readonly number[];
  readonly computer: readonly number[];
  readonly score: Score;
  /** The score as it stood at a thinning sample of deals, oldest first. */
  readonly trail: readonly Score[];
}

export const EMPTY_TABLE = { player: [], computer: [], score: { you: 0, computer: 0, draws: 0 }, trail: [] };

export function totalOf(cards: readonly number[]): number {
  return cards.reduce((total, card) => total + card, 0);
}

export function dealsIn({ you, computer, draws }: Score): number {
  return you + computer + draws;
}

/** Who gets the point for these two totals. */
export function judge(player: number, computer: number): Side {
  const [mine, theirs] = [player > LIMIT ? 0 : player, computer > LIMIT ? 0 : computer];
  return mine === theirs ? 'draws' : mine > theirs ? 'you' : 'computer';
}

export function deal(state: TwentyOneState): TwentyOneState {
  const random = createRandom(state.seed, 'deal', state.dealt);
  const first = state.dealt * 2 * HAND_SIZE;
  const cards = Array.from(
    { length: 2 * HAND_SIZE },
    (_, i) => state.stacked[first + i] ?? random.int(1, HIGHEST_CARD),
  );
  const [player, computer] = [cards.slice(0, HAND_SIZE), cards.slice(HAND_SIZE)];
  const side = judge(totalOf(player), totalOf(computer));
  const score = { ...state.score, [side]: state.score[side] + 1 };
  const trail = isSampled(dealsIn(score)) ? [...state.trail, score] : state.trail;
  return { ...state, dealt: state.dealt + 1, player, computer, score, trail };
}

/** 1, 2 … 20, 22 … 50, 55 … 100, 110 …: 35 deals in each tenfold stretch, near even on a logarithmic axis. */
function isSampled(deals: number): boolean {
  if (deals >= 100) return deals % 10 === 0 && isSampled(deals / 10);
  return deals % (deals < 20 ? 1 : deals < 50 ? 2 : 5) === 0;
}
