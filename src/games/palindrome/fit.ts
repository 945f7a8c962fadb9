import { fail, ok, type Result } from '../../core/result.ts';
import { folded, inCase, isPunctuation, readCharacters, readInput } from './characters.ts';
import { BLANK, type Draft } from './draft.ts';
import { worded } from './wording.ts';

/** Works out the input, pivot and entries that make a finished palindrome. */
export function fit(text: string, pairs: readonly string[]): Result<Draft> {
  const characters = readCharacters(text.replace(/\s+/g, ' ').trim());
  if (!characters.ok) return characters;

  const letters: { character: string; gap: string[] }[] = [];
  let gap: string[] = [];
  for (const character of characters.value) {
    if (character !== ' ' && !isPunctuation(character)) {
      letters.push({ character, gap });
      gap = [];
    } else if (pairs.includes(character)) {
      return fail(
        'mark-taken',
        `"${character}" is a case mark, so it cannot be punctuation too. Leave it out, or change the case pairs.`,
      );
    } else gap.push(character);
  }
  if (letters.length === 0)
    return fail('empty-input', 'Type a whole palindrome, with at least one letter in it.');

  const mirror = (i: number): string => letters.at(-1 - i)!.character;
  const odd = letters.findIndex(({ character }, i) => folded(character) !== folded(mirror(i)));
  if (odd >= 0) {
    return fail(
      'not-a-palindrome',
      `That does not read the same both ways: letter ${odd + 1} is "${letters[odd]!.character}" from the start, but "${mirror(odd)}" from the end.`,
    );
  }

  const half = readInput(
    letters
      .slice(0, Math.ceil(letters.length / 2))
      .map(({ character, gap }) => (gap.length > 0 ? ' ' : '') + inCase(character, 'lower'))
      .join(''),
  );
  if (!half.ok) return half;
  return ok(
    worded(
      { ...BLANK, input: half.value.input, pivot: letters.length % 2 === 0 ? 1 : 0, pairs },
      {
        letters: letters.map(({ character, gap }) => ({
          gap,
          caseMark: character === inCase(character, 'lower') ? undefined : pairs[0],
        })),
        ending: gap,
      },
    ),
  );
}
