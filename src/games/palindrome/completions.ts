import { graphemes } from '../../core/graphemes.ts';
import { folded } from './characters.ts';
import { layOut } from './columns.ts';
import type { Draft } from './draft.ts';
import { applySplit, lastWordOf, type Dictionary, type Split } from './word-help.ts';
import { worded, wordingOf, type Letter } from './wording.ts';

export interface Completion {
  readonly word: string;
  /** The input that makes the word. Letters in the midst of the reflection have none: it would break a word. */
  readonly input?: string;
}

/** Letters that a split leaves over, and words that would use them. */
export interface LeftOver {
  readonly letters: string;
  /** By the pivot, a word has to end in the letters. Elsewhere it starts with them. */
  readonly place: 'pivot' | 'midst' | 'end';
  readonly split: Split;
  readonly completions: readonly Completion[];
}

const MOST_LEFT_OVERS = 3;
const MOST_COMPLETIONS = 8;

/** The first few left-overs of these splits that some word would complete. */
export function findLeftOvers(draft: Draft, splits: readonly Split[], dictionary: Dictionary): LeftOver[] {
  const found: LeftOver[] = [];
  const tried = new Set<string>();
  for (const split of splits) {
    for (const [i, { text, leftOver }] of split.entries()) {
      if (!leftOver) continue;
      const byPivot = i === 1 && split[0]!.text === folded(lastWordOf(draft.input));
      const places: LeftOver['place'][] = byPivot ? ['pivot'] : [];
      if (i === split.length - 1) places.push('end');
      for (const place of places.length > 0 ? places : ['midst' as const]) {
        // Typing on moves the pivot along, and so reflects the letter that it was on.
        const letters =
          place === 'pivot' && draft.pivot === 0 ? folded(graphemes(draft.input).at(-1)!) + text : text;
        if (tried.has(place + letters)) continue;
        tried.add(place + letters);
        const completions = complete(draft.input, letters, place, dictionary);
        if (completions.length > 0) found.push({ letters, place, split, completions });
        if (found.length === MOST_LEFT_OVERS || tried.size === MOST_LEFT_OVERS * 3) return found;
      }
    }
  }
  return found;
}

/** Words whose missing letters also make a word in the input come first, then the short and common. */
function complete(
  input: string,
  letters: string,
  place: LeftOver['place'],
  dictionary: Dictionary,
): Completion[] {
  const lastWord = folded(lastWordOf(input));
  const ranked: { word: string; added: string; joins: boolean; cost: number }[] = [];
  for (const [word, rarity] of dictionary) {
    if (!(place === 'pivot' ? word.endsWith(letters) : word.startsWith(letters))) continue;
    const missing = place === 'pivot' ? word.slice(0, -letters.length) : word.slice(letters.length);
    const added = [...missing].reverse().join('');
    const joins = place === 'pivot' && dictionary.has(lastWord + added);
    const reads = joins || added === '' || dictionary.has(added);
    ranked.push({ word, added, joins, cost: (reads ? 0 : 100) + added.length + rarity });
  }
  return ranked
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_COMPLETIONS)
    .map(({ word, added, joins }) => {
      if (place === 'midst') return { word };
      return {
        word,
        input: (place === 'end' ? `${added} ${input}` : `${input}${joins ? '' : ' '}${added}`).trim(),
      };
    });
}

/** Takes the longer input of a completion, spaced so that the completed word shows. */
export function applyCompletion(draft: Draft, { place, split }: LeftOver, input: string): Draft {
  const { letters, ending } = wordingOf(layOut(applySplit(draft, split)));
  const count = (text: string): number => graphemes(text.replaceAll(' ', '')).length;
  const [half, added] = [count(draft.input), count(input) - count(draft.input)];
  const run = (size: number, gap: readonly string[]): Letter[] =>
    Array.from({ length: size }, (_, i) => ({ gap: i === 0 ? gap : [] }));

  if (place === 'end') {
    const [first, ...others] = letters;
    const grown = [...run(added, first!.gap), { ...first!, gap: [' '] }, ...others, ...run(added, [])];
    return worded({ ...draft, input }, { letters: grown, ending });
  }
  const [joined, ...others] = letters.slice(half);
  const grown = [
    ...letters.slice(0, half),
    ...run(added, input[draft.input.length] === ' ' ? [' '] : []),
    ...run(added + 1 - draft.pivot, [' ']),
    { ...joined!, gap: [] },
    ...others,
  ];
  return worded({ ...draft, input, pivot: 1 }, { letters: grown, ending });
}
