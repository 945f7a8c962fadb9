import { tokensOf } from '../../formula/tokens.ts';

/** Gives a text that stands in quotes in a formula, as it is to read. */
export type Requote = (text: string) => string;

/** A formula, without its `=`, with each text in quotes changed. What INDIRECT is given stays, as it does in Excel. */
export function requoted(formula: string, change: Requote): string {
  if (!formula.includes('"')) return formula;
  let pieces = '';
  try {
    for (const { type, value, unterminated } of tokensOf(formula, { allowTernary: true })) {
      const isChanged = type === 'string' && !unterminated && !/INDIRECT\(\s*$/i.test(pieces.slice(-20));
      pieces += isChanged
        ? `"${change(value.slice(1, -1).replaceAll('""', '"')).replaceAll('"', '""')}"`
        : value;
    }
  } catch {
    return formula;
  }
  return pieces;
}
