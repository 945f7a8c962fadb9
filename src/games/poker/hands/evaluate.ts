import type { Card } from './cards.ts';

/** Best first. */
export const HAND_NAMES = [
  'royal flush',
  'straight flush',
  'four of a kind',
  'full house',
  'flush',
  'straight',
  'three of a kind',
  'two pair',
  'pair',
  'high card',
] as const;
export type HandName = (typeof HAND_NAMES)[number];

/** The least strength of each of HAND_NAMES. */
const LEAST_STRENGTHS = [7462, 7453, 7297, 7141, 5864, 5854, 4996, 4138, 1278, 1];
const BEST = 7462;

// Order aside, three ranks come in 455 kinds and two in 91. One look-up for each gives a row and a column of
// STRENGTHS, so a hand needs no sorting. The tables take 107 kB, and are filled at first use.
const ROWS = new Uint16Array(16 * 16 * 16);
const COLUMNS = new Uint8Array(16 * 16);
const STRENGTHS = new Uint16Array(455 * 91);
/** From the strength of five different ranks to their strength in one suit. */
const FLUSHES = new Uint16Array(BEST + 1);
let filled = false;

/** From 1 (worst) to 7462 (a royal flush). For speed, the five cards are not checked: they must differ. */
export function evaluate(a: Card, b: Card, c: Card, d: Card, e: Card): number {
  const strength = strengthOfRanks(a >> 2, b >> 2, c >> 2, d >> 2, e >> 2);
  return ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 ? strength : asFlush(strength);
}

/** The strength of five ranks that are not all of one suit. */
export function strengthOfRanks(a: number, b: number, c: number, d: number, e: number): number {
  if (!filled) fillTables();
  return STRENGTHS[ROWS[(a << 8) | (b << 4) | c]! + COLUMNS[(d << 4) | e]!]!;
}

export function asFlush(strength: number): number {
  return FLUSHES[strength]!;
}

export function handName(strength: number): HandName {
  if (!Number.isInteger(strength) || strength < 1 || strength > BEST) {
    throw new RangeError(`${strength} is not a hand's strength, which is a whole number from 1 to ${BEST}.`);
  }
  return HAND_NAMES[LEAST_STRENGTHS.findIndex((least) => strength >= least)]!;
}

function fillTables(): void {
  const hands = choicesOfRanks(5).filter((ranks) => ranks[0] !== ranks[4]);
  const scores = Int32Array.from([
    ...hands.map((ranks) => score(ranks, false)),
    ...hands.filter(allDiffer).map((ranks) => score(ranks, true)),
  ]);
  const strengthByScore = new Map(Array.from(scores.toSorted(), (value, place) => [value, place + 1]));
  const strengthByKey = new Map<number, number>();
  hands.forEach((ranks, hand) => {
    const strength = strengthByScore.get(scores[hand]!)!;
    strengthByKey.set(keyOf(ranks), strength);
    if (allDiffer(ranks)) FLUSHES[strength] = strengthByScore.get(score(ranks, true))!;
  });

  const rowKeys = choicesOfRanks(3).map(keyOf);
  const columnKeys = choicesOfRanks(2).map(keyOf);
  rowKeys.forEach((rowKey, row) => {
    columnKeys.forEach((columnKey, column) => {
      STRENGTHS[91 * row + column] = strengthByKey.get(rowKey + columnKey) ?? 0;
    });
  });
  for (let a = 0; a < 13; a++) {
    for (let b = 0; b < 13; b++) {
      COLUMNS[(a << 4) | b] = columnKeys.indexOf(keyOf([a, b]));
      for (let c = 0; c < 13; c++) ROWS[(a << 8) | (b << 4) | c] = 91 * rowKeys.indexOf(keyOf([a, b, c]));
    }
  }
  filled = true;
}

/** Every choice of `size` ranks, repeats allowed, each from high to low. */
function choicesOfRanks(size: number): number[][] {
  if (size === 0) return [[]];
  return choicesOfRanks(size - 1).flatMap((ranks) =>
    Array.from({ length: (ranks.at(-1) ?? 12) + 1 }, (_, rank) => [...ranks, rank]),
  );
}

/** The same for any order of the same ranks, and the key of two sets together is the sum of theirs. */
function keyOf(ranks: readonly number[]): number {
  return ranks.reduce((key, rank) => key + 6 ** rank, 0);
}

function allDiffer(ranks: readonly number[]): boolean {
  return ranks.every((rank, place) => rank !== ranks[place + 1]);
}

/** A number that orders hands: the kind of hand, then the ranks that break a tie. `ranks` run high to low. */
function score(ranks: readonly number[], flush: boolean): number {
  const countOf = (rank: number): number => ranks.lastIndexOf(rank) - ranks.indexOf(rank) + 1;
  const aceLow = ranks[0] === 12 && ranks[1] === 3;
  const straight = allDiffer(ranks) && (aceLow || ranks[0]! - ranks[4]! === 4);
  // Each rank counted once for each of its cards gives 5 for no pair, then 7, 9, 11, 13 and 17 for four alike.
  const likeness = ranks.reduce((sum, rank) => sum + countOf(rank), 0);
  const kind = straight && flush ? 40 : flush ? 24 : straight ? 23 : 2 * likeness;
  const deciding = straight && aceLow ? [3, 2, 1, 0, 0] : ranks.toSorted((a, b) => countOf(b) - countOf(a));
  return deciding.reduce((value, rank) => 13 * value + rank, kind);
}
