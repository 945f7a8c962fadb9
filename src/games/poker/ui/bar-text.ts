import { cellName } from '../../../core/address.ts';
import { formatCard } from '../hands/cards.ts';
import { describeShowdown } from '../showdown.ts';
import { DEALS, HAND_SIZE, standingIfEmpty, type Hold } from '../table.ts';
import type { View } from '../view.ts';
import { cardLabel, cardName } from './card-text.tsx';
import type { Place } from './felt.tsx';

/** The table as one row of a sheet: player 1 in B2:F2, Deal in G2 and player 2 in H2:L2. */
export function barText(
  view: View,
  holds: readonly Hold[],
  place: Place | undefined,
): { name: string; title: string; text: string } {
  const card = place && view.hands[place.player - 1]![place.card - 1];
  if (!place || card === undefined)
    return { name: cellName(1, HAND_SIZE + 1), title: 'Deal', text: nextDeal(view, holds) };
  const hold = holds[place.player - 1]!;
  const fate = hold[place.card - 1]
    ? 'is held'
    : hold.includes(true)
      ? 'will be replaced'
      : 'stays, as nothing is held';
  return {
    name: cellName(1, (place.player - 1) * (HAND_SIZE + 1) + place.card),
    title: cardLabel(formatCard(card)),
    text: `Player ${place.player}’s ${cardName(formatCard(card))} ${fate}.`,
  };
}

function nextDeal({ hand, deals, showdown }: View, holds: readonly Hold[]): string {
  if (hand === 0) return 'gives each player five cards.';
  if (showdown) return `starts another hand. ${describeShowdown(showdown)}`;
  const drawn = holds.flatMap(standingIfEmpty).filter((held) => !held).length;
  if (drawn === 0) return 'ends the hand, as both players stand. To draw, hold some cards.';
  return `replaces ${drawn} ${drawn === 1 ? 'card' : 'cards'}${deals === DEALS - 1 ? ' and ends the hand' : ''}.`;
}

/** What a screen reader hears after a deal that leaves the hand in play. */
export function spokenHands({ hands }: View): string {
  return hands
    .map((cards, side) => `Player ${side + 1}: ${cards.map(formatCard).map(cardName).join(', ')}.`)
    .join(' ');
}
