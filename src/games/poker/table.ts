import * as v from 'valibot';
import type { Card } from './hands/cards.ts';

export type Player = 1 | 2;
export const PLAYERS: readonly Player[] = [1, 2];
export const HAND_SIZE = 5;
export const DEALS = 3;

/** For each card of a hand, whether it is held. */
export type Hold = readonly boolean[];
export const HOLD_NONE: Hold = Array<boolean>(HAND_SIZE).fill(false);
export const HOLD_ALL: Hold = Array<boolean>(HAND_SIZE).fill(true);

export interface Table {
  readonly seed: string;
  /** The cards that the first hand starts with. */
  readonly stacked: readonly Card[];
  /** Which hand this is, from 1. It is 0 while the table is empty. */
  readonly hand: number;
  /** How many deals have given cards in this hand. */
  readonly deals: number;
  readonly hands: readonly (readonly Card[])[];
  readonly holds: readonly Hold[];
  /** Every card dealt in this hand, discards included, in the order dealt. */
  readonly dealt: readonly Card[];
  readonly over: boolean;
}

/** A player who holds nothing stands. */
export function standingIfEmpty(hold: Hold): Hold {
  return hold.includes(true) ? hold : HOLD_ALL;
}

const CARDS = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(51))),
  v.check((cards) => new Set(cards).size === cards.length),
);
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const TABLE: v.GenericSchema<unknown, Table> = v.pipe(
  v.object({
    seed: v.string(),
    stacked: CARDS,
    hand: COUNT,
    deals: v.pipe(COUNT, v.maxValue(DEALS)),
    hands: v.pipe(v.array(CARDS), v.length(2)),
    holds: v.pipe(v.array(v.pipe(v.array(v.boolean()), v.length(HAND_SIZE))), v.length(2)),
    dealt: CARDS,
    over: v.boolean(),
  }),
  v.check(({ hand, deals, hands, dealt, over }) => {
    const inHands = new Set(hands.flat());
    if (hand === 0) return deals === 0 && inHands.size === 0 && dealt.length === 0 && !over;
    return (
      hands.every((cards) => cards.length === HAND_SIZE) &&
      dealt.filter((card) => inHands.has(card)).length === 2 * HAND_SIZE &&
      dealt.length <= 2 * HAND_SIZE * deals &&
      (deals < DEALS || over)
    );
  }),
);
