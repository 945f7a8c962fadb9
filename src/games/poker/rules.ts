import { applied, refuse, type Outcome } from '../../core/game.ts';
import { packFor } from './deck.ts';
import type { Move } from './moves.ts';
import { describeShowdown, showdownOf } from './showdown.ts';
import { DEALS, HAND_SIZE, HOLD_ALL, HOLD_NONE, standingIfEmpty, type Hold, type Table } from './table.ts';

export type Event = 'ended';

export function apply(table: Table, move: Move): Outcome<Table, Event> {
  const inPlay = table.hand > 0 && !table.over;
  if (move.kind === 'deal' && !move.answer) return inPlay ? draw(table, table.holds) : startHand(table);
  if (table.hand === 0) return refuse('no-cards', 'There are no cards to hold yet. Deal first.');
  if (table.over) return refuse('hand-over', 'This hand is over. Deal to start another.');
  if (move.kind === 'deal') return draw(table, table.holds.with(1, move.answer!));

  const old = table.holds[move.player - 1]!;
  const hold = move.kind === 'holds' ? move.hold : old.with(move.card - 1, !old[move.card - 1]);
  if (hold.every((held, place) => held === old[place])) return applied(table);
  return applied({ ...table, holds: table.holds.with(move.player - 1, hold) });
}

function startHand(table: Table): Outcome<Table, Event> {
  const hand = table.hand + 1;
  const dealt = packFor(table.seed, hand, table.stacked).slice(0, 2 * HAND_SIZE);
  const hands = [0, 1].map((side) => dealt.filter((_, turn) => turn % 2 === side));
  return applied({ ...table, hand, deals: 1, hands, holds: [HOLD_NONE, HOLD_NONE], dealt, over: false });
}

function draw(table: Table, asked: readonly Hold[]): Outcome<Table, Event> {
  const holds = asked.map(standingIfEmpty);
  if (holds.flat().every(Boolean)) return endHand(table);

  const deck = packFor(table.seed, table.hand, table.stacked).filter((card) => !table.dealt.includes(card));
  let taken = 0;
  const hands = table.hands.map((cards, side) =>
    cards.map((card, place) => (holds[side]![place] ? card : deck[taken++]!)),
  );
  const next = {
    ...table,
    deals: table.deals + 1,
    hands,
    holds,
    dealt: [...table.dealt, ...deck.slice(0, taken)],
  };
  return next.deals === DEALS ? endHand(next) : applied(next);
}

function endHand(table: Table): Outcome<Table, Event> {
  const message = describeShowdown(showdownOf(table.hands));
  return applied({ ...table, holds: [HOLD_ALL, HOLD_ALL], over: true }, [message], ['ended']);
}
