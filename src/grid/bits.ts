// Sets of small numbers, 32 to a word, so that a run of tiles is read or written at once.

export function hasBit(words: Int32Array, bit: number): boolean {
  return (words[bit >> 5]! & (1 << bit)) !== 0;
}

export function putBit(words: Int32Array, bit: number, on: boolean): void {
  if (on) words[bit >> 5]! |= 1 << bit;
  else words[bit >> 5]! &= ~(1 << bit);
}

/** Turns on `first` to `last`, both included. */
export function setBits(words: Int32Array, first: number, last: number): void {
  let mask = -1 << first;
  for (let word = first >> 5; word < last >> 5; word++) {
    words[word]! |= mask;
    mask = -1;
  }
  words[last >> 5]! |= mask & (-1 >>> ~last);
}

export const ON = 0;
export const OFF = -1;

/** The first bit from `first` on that is ON or OFF as wanted. More than `last` if there is none up to it. */
export function findBit(
  words: Int32Array,
  wanted: typeof ON | typeof OFF,
  first: number,
  last: number,
): number {
  let word = first >> 5;
  let found = (words[word]! ^ wanted) & (-1 << first);
  while (found === 0) {
    if (word >= last >> 5) return last + 1;
    found = words[++word]! ^ wanted;
  }
  return (word << 5) + 31 - Math.clz32(found & -found);
}
