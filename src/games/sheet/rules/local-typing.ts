import type { Book } from '../../../book/book.ts';
import type { Place } from '../../../book/places.ts';
import { marksOf } from '../../../wording/cell-text.ts';
import { typedAt } from '../../../workings/typing.ts';

/** The number that an entry is, if it is one as only this language writes it: `2,5`, `1.234,5` or `1.234`. */
export function numberIn(typed: string, language: string): number | undefined {
  const [, whole, fraction, percent] =
    /^([+-]?(?:\d+|\d{1,3}(?:[.\s]\d{3})+))(?:,(\d+))?\s*(%?)$/.exec(typed.trim()) ?? [];
  const { decimal, group } = marksOf(language);
  if (whole === undefined || decimal !== ',') return undefined;
  // With no comma, a point may be a decimal one, as in 0.125.
  if (fraction === undefined && !(group === '.' ? /^[+-]?[1-9]\d*[.\s]/ : /^[^.]*\s[^.]*$/).test(whole))
    return undefined;
  return Number(`${whole.replace(/[.\s]/g, '')}.${fraction ?? 0}${percent && 'e-2'}`);
}

/** What to type to get a cell as it is, with the language's decimal comma if that reads back the same. */
export function typedIn(book: Book, place: Place, language: string): string {
  const typed = typedAt(book, place);
  const local = typed.replace('.', ',');
  return typeof book.value(place) === 'number' && numberIn(local, language) === Number(typed) ? local : typed;
}
