import { PACK, rankOf, type Card } from './cards.ts';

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
// STRENGTHS, so a hand needs no sorting. The tables take 114 kB, and are filled at first use. Three share a
// buffer, because the engine checks for each hand that every buffer is still there.
const TABLES = new Uint16Array(4096 + 4096 + 455 * 91);
const ROWS = TABLES.subarray(0, 4096);
const COLUMNS = TABLES.subarray(4096, 8192);
const STRENGTHS = TABLES.subarray(8192);
/** From the strength of five different ranks to their strength in one suit. */
const FLUSHES = new Uint16Array(BEST + 1);

/** From 1 (worst) to 7462 (a royal flush). For speed, the five cards are not checked: they must differ. */
export function evaluate(a: Card, b: Card, c: Card, d: Card, e: Card): number {
  const strength = STRENGTHS[ROWS[(a & 60) * 64 + (b & 60) * 4 + (c >> 2)]! + COLUMNS[(d << 6) | e]!]!;
  if (strength === 0 && fillTables()) return evaluate(a, b, c, d, e);
  return ((a ^ b) | (a ^ c) | (a ^ d) | (a ^ e)) & 3 ? strength : FLUSHES[strength]!;
}

/** The strength of five ranks, all in one suit or not. */
export function strengthOfRanks(
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  flush: boolean,
): number {
  return evaluate(a << 2, b << 2, c << 2, d << 2, (e << 2) | (flush ? 0 : 1));
}

export function handName(strength: number): HandName {
  if (!Number.isInteger(strength) || strength < 1 || strength > BEST) {
    throw new RangeError(`${strength} is not a hand's strength, which is a whole number from 1 to ${BEST}.`);
  }
  return HAND_NAMES[LEAST_STRENGTHS.findIndex((least) => strength >= least)]!;
}

/** False if they were full already. */
function fillTables(): boolean {
  if (FLUSHES[1] !== 0) return false;
  for (let ranks = 0; ranks < ROWS.length; ranks++)
    ROWS[ranks] = rowOf(ranks >> 8, (ranks >> 4) & 15, ranks & 15);
  for (const d of PACK) for (const e of PACK) COLUMNS[(d << 6) | e] = columnOf(rankOf(d), rankOf(e));

  let strength = 0;
  const add = (ranks: number[]): number => enter(ranks, ++strength);
  const addGroups = (groupCount: number, groupSize: number, kickerCount: number, kickerSize = 1): void => {
    const kickers = choicesOfRanks(kickerCount).map((ranks) => repeat(ranks, kickerSize));
    for (const groups of choicesOfRanks(groupCount)) {
      const grouped = repeat(groups, groupSize);
      for (const rest of kickers) if (!groups.some((rank) => rest.includes(rank))) add(grouped.concat(rest));
    }
  };
  const fives = choicesOfRanks(5);
  const straights = [[12, 3, 2, 1, 0], ...fives.filter(isRun)];
  const unconnected = fives.filter((ranks) => !isRun(ranks) && !(ranks[0] === 12 && ranks[1] === 3));

  // The hands from worst to best.
  const highCardStrengths = unconnected.map(add);
  addGroups(1, 2, 3);
  addGroups(2, 2, 1);
  addGroups(1, 3, 2);
  const straightStrengths = straights.map(add);
  for (const plain of highCardStrengths) FLUSHES[plain] = ++strength;
  addGroups(1, 3, 1, 2);
  addGroups(1, 4, 1);
  for (const plain of straightStrengths) FLUSHES[plain] = ++strength;
  return true;
}

/** Writes a strength under each of the ten ways to part five ranks into a row and a column. */
function enter(ranks: number[], strength: number): number {
  for (let turn = 0; turn < 5; turn++) {
    STRENGTHS[rowOf(ranks[0]!, ranks[1]!, ranks[2]!) + columnOf(ranks[3]!, ranks[4]!)] = strength;
    STRENGTHS[rowOf(ranks[0]!, ranks[1]!, ranks[3]!) + columnOf(ranks[2]!, ranks[4]!)] = strength;
    ranks.push(ranks.shift()!);
  }
  return strength;
}

function columnOf(a: number, b: number): number {
  const high = Math.max(a, b);
  return (high * (high + 1)) / 2 + Math.min(a, b);
}

function rowOf(a: number, b: number, c: number): number {
  const high = Math.max(a, b, c);
  const low = Math.min(a, b, c);
  return 91 * ((high * (high + 1) * (high + 2)) / 6 + columnOf(a + b + c - high - low, low));
}

/** Every choice of `size` different ranks, from worst to best, each from high to low. */
function choicesOfRanks(size: number): number[][] {
  if (size === 0) return [[]];
  const choices: number[][] = [];
  for (const ranks of choicesOfRanks(size - 1)) {
    for (let rank = 0; rank < (ranks.at(-1) ?? 13); rank++) choices.push([...ranks, rank]);
  }
  return choices;
}

function repeat(ranks: number[], times: number): number[] {
  return ranks.flatMap((rank) => Array<number>(times).fill(rank));
}

function isRun(ranks: number[]): boolean {
  return ranks[0]! - ranks[4]! === 4;
}
