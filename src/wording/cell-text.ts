import { isDateFormat } from 'numfmt';
import type { Book } from '../book/book.ts';
import type { Place } from '../book/places.ts';
import { applyFormat, truthText } from '../formula/number-format.ts';
import { isError } from '../formula/values.ts';
import { isEnglish } from './wording.ts';

interface Marks {
  readonly decimal: string;
  readonly group: string;
}

const known = new Map<string, Marks>();

export function marksOf(language: string): Marks {
  if (!known.has(language)) {
    const parts = new Intl.NumberFormat(language).formatToParts(1234567.5);
    const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
    known.set(language, { decimal: mark('decimal'), group: mark('group') });
  }
  return known.get(language)!;
}

/** What a cell shows to a player of this language: its marks between digits, its months and days, its TRUE and FALSE. */
export function textIn(book: Book, place: Place, language: string): string {
  const shown = book.text(place);
  if (isEnglish(language) || shown === '') return shown;
  const value = book.value(place);
  if (typeof value === 'boolean') return truthText(value, language);
  if (typeof value !== 'number') return shown;
  const format = book.appearance(place).numberFormat ?? '';
  if (isDateFormat(format)) {
    const date = applyFormat(value, format, book.workbook.from1904, language);
    return isError(date) ? shown : date;
  }
  const { decimal, group } = marksOf(language);
  return shown.replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? decimal : group));
}
