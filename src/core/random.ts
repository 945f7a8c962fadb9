import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from `least` to `most`, both included, each as likely as the others. */
  int(least: number, most: number): number;
  /** At least 0 and less than 1. */
  fraction(): number;
  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/**
 * The stream of chance for one purpose, such as `createRandom(seed, 'hand', 3)`. The same seed and keys give
 * the same stream everywhere, so a state needs no generator in it and one draw cannot shift another.
 */
export function createRandom(seed: string, ...keys: readonly (string | number)[]): Random {
  const generator = xoroshiro128plusFromState(hash([seed, ...keys]));
  const int = (least: number, most: number): number => uniformInt(generator, least, most);
  return {
    int,
    fraction: () => uniformFloat64(generator),
    pick: (items) => items[int(0, items.length - 1)]!,
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = int(0, last);
        [result[last], result[other]] = [result[other]!, result[last]!];
      }
      return result;
    },
  };
}

/**
 * 128 well-mixed bits for a list of texts and numbers. The generator's first draws from neighbouring states
 * are neighbours, so seeds such as "1" and "2" must be spread out first. Not for security.
 */
export function hash(parts: readonly (string | number)[]): [number, number, number, number] {
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (const part of parts) {
    const text = String(part);
    // The step past the last character adds a value that no character has, to keep "ab","c" from "a","bc".
    for (let i = 0; i <= text.length; i++) {
      a = scramble(a ^ (i < text.length ? text.charCodeAt(i) : 0x10000)) + d;
      b = Math.imul(b ^ a, 0x2c1b3c6d);
      c = Math.imul(c + (b >>> 15), 0x297a2d39) ^ a;
      d = ((d << 7) | (d >>> 25)) ^ c;
    }
  }
  return [scramble(a ^ c), scramble(b ^ d), scramble(c + b), scramble(d + a) | 1];
}

function scramble(bits: number): number {
  const first = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
