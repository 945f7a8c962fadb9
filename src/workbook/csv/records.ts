import { MAX_CELLS } from '../limits.ts';
import { commonest } from './delimiter.ts';

/** One row of a CSV file. */
export interface CsvRecord {
  readonly fields: string[];
  /** Where the next one starts. */
  end: number;
  /** A field whose quote is never closed, or that can be read in two ways with nothing to choose between them. */
  fault?: { readonly kind: 'unclosed' | 'ambiguous'; readonly column: number };
}

interface Reading extends CsvRecord {
  /** The first quoted field whose opening quote might instead be a glyph: `",.,"`. */
  doubt?: { readonly column: number; readonly spansLines: boolean };
  /** Read as glyphs, some quoted field would leave its closing quote stuck to other text. */
  hasAttachedCloser?: true;
  hasLoneQuote?: true;
  hasEscapedQuote?: true;
}

/** How the file is written, as shown by the rows that leave no doubt. */
interface Habits {
  readonly width: number | undefined;
  readonly leavesQuotesAlone: boolean;
  readonly escapesQuotes: boolean;
}

const QUOTE = 34;
const SPACE = 32;
const CR = 13;
const LF = 10;
const SAMPLE_ROWS = 2000;

/**
 * Splits CSV as RFC 4180 does, except that a `"` typed alone in a cell is that character. Grass is often
 * drawn so, and a standard parser takes everything up to the next patch of grass for one quoted cell.
 */
export function* readRecords(text: string, delimiter: string | undefined): Generator<CsvRecord, void> {
  const separator = delimiter?.charCodeAt(0) ?? LF;
  let habits: Habits | undefined;
  for (let at = 0; at < text.length;) {
    let record = readRecord(text, at, separator, 'quotes');
    if (record.doubt) {
      habits ??= studyHabits(text, separator);
      record = choose(record, readRecord(text, at, separator, 'glyphs'), habits);
    }
    yield record;
    at = record.end;
  }
}

function studyHabits(text: string, separator: number): Habits {
  const widths: number[] = [];
  let leavesQuotesAlone = false;
  let escapesQuotes = false;
  for (let at = 0, rows = 0; at < text.length && rows < SAMPLE_ROWS; rows++) {
    const { fields, end, doubt, hasLoneQuote, hasEscapedQuote } = readRecord(text, at, separator, 'quotes');
    if (!doubt && fields.length > 1) widths.push(fields.length);
    if (hasLoneQuote) leavesQuotesAlone = true;
    if (hasEscapedQuote) escapesQuotes = true;
    at = end;
  }
  return { width: commonest(widths), leavesQuotesAlone, escapesQuotes };
}

function choose(
  asQuotes: Reading,
  asGlyphs: Reading,
  { width, leavesQuotesAlone, escapesQuotes }: Habits,
): CsvRecord {
  const { column, spansLines } = asQuotes.doubt!;
  const [quotesFit, glyphsFit] = [asQuotes, asGlyphs].map(({ fields }) => fields.length === width);
  const ambiguous: CsvRecord = { ...asQuotes, fault: { kind: 'ambiguous', column } };
  if (!leavesQuotesAlone && (escapesQuotes || asQuotes.hasAttachedCloser)) return asQuotes;
  if (spansLines) {
    const swallowsCells = !/^[\r\n]/.test(asQuotes.fields[column]!);
    if (!quotesFit || glyphsFit || leavesQuotesAlone) return asGlyphs;
    return swallowsCells ? ambiguous : asQuotes;
  }
  if (glyphsFit) return asGlyphs;
  return quotesFit || !leavesQuotesAlone ? asQuotes : ambiguous;
}

function readRecord(text: string, start: number, separator: number, doubtful: 'quotes' | 'glyphs'): Reading {
  const record: Reading = { fields: [], end: start };
  for (let at = start; ; at++) {
    // People type a space after each comma, also before a quoted cell.
    const first = skipSpaces(text, at);
    const quotedEnd =
      text.charCodeAt(first) === QUOTE ? readQuoted(text, first, separator, doubtful, record) : -1;
    if (quotedEnd >= 0) at = quotedEnd;
    else {
      const from = at;
      while (!endsField(text, at, separator)) at++;
      // One field past the limit is enough to refuse the row.
      if (record.fields.length <= MAX_CELLS) record.fields.push(text.slice(from, at));
      else if (at > from) record.fields[MAX_CELLS] = text.slice(from, at);
    }
    const code = text.charCodeAt(at);
    if (code === separator && code !== LF) continue;
    record.end = at + (code === CR && text.charCodeAt(at + 1) === LF ? 2 : 1);
    return record;
  }
}

/** Adds the quoted field at `open` and gives the place after it, or -1 if that quote is only a character. */
function readQuoted(
  text: string,
  open: number,
  separator: number,
  doubtful: 'quotes' | 'glyphs',
  record: Reading,
): number {
  const column = record.fields.length;
  const standsAlone = endsField(text, skipSpaces(text, open + 1), separator);
  if (standsAlone && doubtful === 'glyphs') return -1;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
  const end = skipSpaces(text, close + 1);
  const inside = text.slice(open + 1, close);

  if (close < 0 || !endsField(text, end, separator)) {
    let fieldEnd = open;
    while (!endsField(text, fieldEnd, separator)) fieldEnd++;
    if (standsAlone) record.hasLoneQuote = true;
    // `"Halt!" he cries` is whole as it stands; `"Halt, friend` is not.
    else if (!text.slice(open + 1, fieldEnd).includes('"')) record.fault ??= { kind: 'unclosed', column };
    return -1;
  }
  if (standsAlone) {
    const closerStandsAlone = endsField(text, open + inside.replace(/(?<! ) +$/, '').length, separator);
    const spansLines = /[\r\n]/.test(inside);
    record.doubt ??= { column, spansLines };
    if (!closerStandsAlone) record.hasAttachedCloser = true;
  } else if (inside === '""') record.hasEscapedQuote = true;
  record.fields.push(inside.replaceAll('""', '"').replace(/\r\n?/g, '\n'));
  return end;
}

function endsField(text: string, at: number, separator: number): boolean {
  if (at >= text.length) return true;
  const code = text.charCodeAt(at);
  return code === separator || code === LF || code === CR;
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === SPACE) at++;
  return at;
}
