import { formatCard, PACK, type Card } from './hands/cards.ts';
import type { Position } from './hands/odds.ts';
import { showdownOf, type Showdown } from './showdown.ts';
import { DEALS, type Hold, type Table } from './table.ts';

/** The table without the order of the deck. */
export interface View extends Omit<Table, 'seed' | 'stacked'> {
  /** The cards not yet dealt, in pack order. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** Nothing until the hand ends. */
  readonly showdown: Showdown | null;
}

export function viewOf({ hand, deals, hands, holds, dealt, over }: Table): View {
  return {
    hand,
    deals,
    hands,
    holds,
    dealt,
    over,
    deck: PACK.filter((card) => !dealt.includes(card)),
    discards: dealt.filter((card) => !hands.flat().includes(card)),
    showdown: over ? showdownOf(hands) : null,
  };
}

/** The table as the odds are counted from it, given these holds. */
export function positionOf({ hands, discards }: View, holds: readonly Hold[]): Position {
  return {
    hands,
    discards,
    holds: hands.map((cards, side) => cards.filter((_, place) => holds[side]![place])),
  };
}

export function toJson({ hand, deals, hands, holds, over, showdown, dealt }: View): object {
  return {
    hands: hands.map((cards) => cards.map(formatCard)),
    holds,
    over,
    headers: showdown?.headers ?? ['', ''],
    winner: showdown?.winner ?? null,
    hand,
    deals,
    dealt: dealt.map(formatCard),
  };
}

export function toText({ hand, deals, hands, holds, showdown }: View): string[] {
  if (hand === 0) return ['The table is empty. Deal to start.'];
  const rows = hands.map((cards, side) => {
    const shown = cards.map((card, place) =>
      holds[side]![place] ? `[${formatCard(card)}]` : ` ${formatCard(card)} `,
    );
    return `Player ${side + 1}  ${shown.join(' ')}  ${showdown?.headers[side] ?? ''}`.trimEnd();
  });
  const stage = showdown ? 'is over' : `has had ${deals} of ${DEALS} deals. Held cards are in brackets`;
  return [`Hand ${hand} ${stage}.`, ...rows];
}
