/** A tie goes to the earlier one, which is the less likely to be part of the text. */
const DELIMITERS = ['\t', ';', ','];
const SAMPLE_LENGTH = 256 * 1024;
const SAMPLE_LINES = 200;
const QUOTED = /(^|[,;\t\r\n]) ?"([^"]*(?:""[^"]*)*)"(?=$|[,;\t\r\n])/g;

/**
 * What separates the cells, judged line by line so that titles and ragged rows cannot outvote the table.
 * Undefined for a sheet of one column, whose commas and semicolons are only punctuation.
 */
export function detectDelimiter(text: string): string | undefined {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(QUOTED, (whole, before: string, inside: string) =>
      mayBeTwoGlyphs(inside) ? whole : `${before}q`,
    )
    .split(/[\r\n]+/, SAMPLE_LINES)
    .filter((line) => line !== '');
  const scores = DELIMITERS.map((delimiter) => score(lines, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** The quotation marks around this text may each stand alone in a cell. */
function mayBeTwoGlyphs(inside: string): boolean {
  const [first = '', last = ''] = [inside[0], inside.at(-1)];
  return /^[,;\t\r\n]{2}$/.test(first + last) && (first === last || /[\r\n]/.test(first + last));
}

function score(lines: readonly string[], delimiter: string): number {
  const rows = lines.map((line) => line.split(delimiter)).filter((fields) => fields.length > 1);
  const usual = commonest(rows.map((fields) => fields.length));
  const regular = rows.filter((fields) => fields.length === usual).length;
  const readsAsProse = (fields: string[]): boolean =>
    delimiter !== '\t' && fields.slice(1).every((field) => /^ +\S/.test(field));
  const splitsFirstLine = lines[0]?.includes(delimiter);
  if (rows.every(readsAsProse)) {
    const isTable = regular > lines.length / 2 && (splitsFirstLine || (regular > 1 && usual! > 2));
    if (!isTable) return 0;
  }
  if (delimiter !== ',' && !splitsFirstLine && rows.length === 1 && lines.length > 2) return 0;

  // `#,;,#` cut at its semicolon leaves pieces that end in a comma.
  const cutsBadly = (fields: string[]): boolean =>
    fields.some((field) => field.length > 1 && /^[,;\t]|[,;\t]$/.test(field));
  return rows.reduce(
    (sum, fields) =>
      sum +
      (fields.length === usual ? 1 : 0.9) * (readsAsProse(fields) ? 0.6 : 1) * (cutsBadly(fields) ? 0.5 : 1),
    0,
  );
}

export function commonest(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0];
}
