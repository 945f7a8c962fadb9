import { graphemes } from '../../core/graphemes.ts';
import { folded } from './characters.ts';
import { layOut } from './columns.ts';
import type { Draft } from './draft.ts';
import { worded, wordingOf, type Letter } from './wording.ts';

/** Each word with its rarity, from 0 for the commonest. */
export type Dictionary = ReadonlyMap<string, number>;

export interface Piece {
  readonly text: string;
  /** How many letters it has. */
  readonly size: number;
  /** Letters that make no word. */
  readonly leftOver: boolean;
}

/** One way to read a palindrome from the input's last word to the end. That word may run on past the pivot. */
export type Split = readonly Piece[];

const MOST_SPLITS = 8;
export const LONGEST_WORD = 24;
/** A split costs less for few and common words, and a letter left over costs more than any word. */
const COST = { word: 4, rarity: 1, leftOver: 6, leftOverLetter: 5 };

/** The words in tiers, commonest first. */
export function createDictionary(tiers: readonly (readonly string[])[]): Dictionary {
  const dictionary = new Map([
    ['a', 0],
    ['i', 0],
  ]);
  for (const [rarity, words] of tiers.entries()) {
    for (const word of words) {
      // The lists have some letters and their plurals, which read as no word at all.
      if (word.length > 1 && !/^[^aiu]s$/.test(word) && !dictionary.has(word)) dictionary.set(word, rarity);
    }
  }
  return dictionary;
}

export function lastWordOf(input: string): string {
  return input.slice(input.lastIndexOf(' ') + 1);
}

interface Reading {
  readonly cost: number;
  readonly size: number;
  readonly leftOver: boolean;
  readonly rest?: Reading;
}

/** The best ways to split the reflection into words. Each place keeps its few best readings, so time is linear. */
export function findSplits({ input, pivot }: Draft, dictionary: Dictionary): Split[] {
  const lastWord = graphemes(lastWordOf(input));
  const reflection = graphemes(input)
    .filter((character) => character !== ' ')
    .reverse()
    .slice(1 - pivot);
  if (reflection.length === 0) return [];
  const letters = [...lastWord, ...reflection].map(folded);
  const from: Reading[][] = [];
  from[letters.length] = [{ cost: 0, size: 0, leftOver: false }];

  const startingWithWords = (start: number, shortest: number): Reading[] => {
    const readings: Reading[] = [];
    let word = '';
    for (let size = 1; size <= LONGEST_WORD && start + size <= letters.length; size++) {
      word += letters[start + size - 1]!;
      const rarity = size < shortest ? undefined : dictionary.get(word);
      if (rarity === undefined) continue;
      const cost = COST.word + rarity * COST.rarity;
      readings.push(
        ...from[start + size]!.map((rest) => ({ cost: cost + rest.cost, size, leftOver: false, rest })),
      );
    }
    return readings;
  };
  const best = (readings: Reading[]): Reading[] =>
    readings.sort((a, b) => a.cost - b.cost).slice(0, MOST_SPLITS);

  for (let start = letters.length - 1; start >= lastWord.length; start--) {
    const stranded = from[start + 1]!.map((next) =>
      next.leftOver
        ? { ...next, cost: next.cost + COST.leftOverLetter, size: next.size + 1 }
        : { cost: next.cost + COST.leftOver + COST.leftOverLetter, size: 1, leftOver: true, rest: next },
    );
    from[start] = best([...startingWithWords(start, 1), ...stranded]);
  }

  // The input's last word is the user's own, such as a name, so it may stand even if it is not in the list.
  const ownCost = dictionary.has(folded(lastWord.join(''))) ? COST.word : COST.word + COST.leftOver;
  const apart = from[lastWord.length]!.map((rest) => ({
    cost: ownCost + rest.cost,
    size: lastWord.length,
    leftOver: false,
    rest,
  }));
  const splits = best([...apart, ...startingWithWords(0, lastWord.length + 1)]).map((first) => {
    const pieces: Piece[] = [];
    for (let [reading, start] = [first, 0]; reading.rest; reading = reading.rest) {
      const { size, leftOver } = reading;
      pieces.push({ text: letters.slice(start, (start += size)).join(''), size, leftOver });
    }
    return pieces;
  });
  // Left-overs are only noise if the best split has none, or if they are a word themselves.
  const whole = !splits[0]!.some(({ leftOver }) => leftOver);
  return splits.filter(
    (split) => !split.some(({ text, leftOver }) => leftOver && (whole || dictionary.has(text))),
  );
}

/** Spaces letters so that they end in words of these sizes. Marks stay with their letters and their gaps. */
function spacedAs(letters: readonly Letter[], sizes: readonly number[]): Letter[] {
  const startsWord = sizes.flatMap((size) => Array.from({ length: size }, (_, i) => i === 0));
  const first = letters.length - startsWord.length;
  return letters.map((letter, i) => {
    if (i <= first) return letter;
    return { ...letter, gap: !startsWord[i - first] ? [] : letter.gap.length > 0 ? letter.gap : [' '] };
  });
}

export function applySplit(draft: Draft, split: Split): Draft {
  const { letters, ending } = wordingOf(layOut(draft));
  const sizes = split.map(({ size }) => size);
  return worded(draft, { letters: spacedAs(letters, sizes), ending });
}
