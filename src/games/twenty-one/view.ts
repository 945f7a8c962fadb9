import { dealsIn, judge, LIMIT, SIDES, totalOf, type Side, type TwentyOneState } from './rules.ts';

export const NAMES = { you: 'You', computer: 'Computer', draws: 'Draws' } as const;
const MESSAGES = { you: 'You won!', computer: 'Computer won!', draws: "It's a draw!" } as const;

export interface TwentyOneView extends Pick<TwentyOneState, 'player' | 'computer' | 'score' | 'trail'> {
  /** The player's total, then the computer's. */
  readonly totals: readonly [number, number];
  /** Who got the point for the cards in view. It is null while they are face down. */
  readonly point: Side | null;
  /** Empty while the cards are face down. */
  readonly message: string;
  /** How many deals the score counts. */
  readonly deals: number;
}

export function viewOf({ player, computer, score, trail }: TwentyOneState): TwentyOneView {
  const totals = [totalOf(player), totalOf(computer)] as const;
  const point = player.length > 0 ? judge(...totals) : null;
  const message = point ? MESSAGES[point] : '';
  return { player, computer, totals, point, message, score, deals: dealsIn(score), trail };
}

/** Why the deal in view came out as it did. */
export function reasonOf({ totals }: TwentyOneView): string {
  const [low, high] = [Math.min(...totals), Math.max(...totals)];
  if (low > LIMIT) return `Both are over ${LIMIT}`;
  if (high > LIMIT) return `${high} is over ${LIMIT}`;
  return low === high ? `Both have ${low}` : `${high} beats ${low}`;
}

export function scoreSentence({ score }: TwentyOneView): string {
  return `${SIDES.map((side) => `${NAMES[side]} ${score[side].toLocaleString('en')}`).join(', ')}.`;
}

export function linesOf(view: TwentyOneView): string[] {
  const hand = (name: string, cards: readonly number[]): string =>
    name.padEnd(10) +
    (view.point
      ? `${cards.map((card) => `[${String(card).padStart(2)}]`).join(' ')} = ${totalOf(cards)}`
      : '[##] [##] [##]');
  return [
    hand(NAMES.you, view.player),
    hand(NAMES.computer, view.computer),
    ...(view.point ? [`${view.message} ${reasonOf(view)}.`] : []),
    scoreSentence(view),
  ];
}
