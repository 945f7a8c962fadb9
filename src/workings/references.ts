import { columnName, parseCell, parseRange, type CellRange } from '../core/address.ts';

/** A stretch of a formula or a sentence. `reference` is its place among the formula's references, if it names one. */
export interface Stretch {
  readonly text: string;
  readonly reference?: number;
}

const CELL = String.raw`\$?[a-z]{1,3}\$?\d+`;
/** Texts are matched only to be passed over. What a bracket follows is a function, such as LOG10. */
const TEXT_OR_REFERENCE = new RegExp(String.raw`("[^"]*"?|(?<![\w.$])${CELL}(?::${CELL})?(?![\w.(]))`, 'i');

/** A formula cut at its references, and the different ones among them in order. */
export function readReferences(formula: string): { stretches: Stretch[]; ranges: CellRange[] } {
  const seen: string[] = [];
  const stretches = formula.split(TEXT_OR_REFERENCE).map((text, i): Stretch => {
    if (i % 2 === 0 || !parseRange(text)) return { text };
    if (!seen.includes(text.toUpperCase())) seen.push(text.toUpperCase());
    return { text, reference: seen.indexOf(text.toUpperCase()) };
  });
  return { stretches, ranges: seen.map((text) => parseRange(text)!) };
}

/** Gives the formula as it reads when it is filled down and across: the parts without a `$` move with it. */
export function filling(formula: string): (down: number, across: number) => string {
  const parts = readReferences(formula).stretches.map(({ text, reference }) => {
    if (reference === undefined) return () => text;
    const corners = text.split(':').map(movingCorner);
    return (down: number, across: number) => corners.map((corner) => corner(down, across)).join(':');
  });
  return (down, across) => parts.map((part) => part(down, across)).join('');
}

function movingCorner(text: string): (down: number, across: number) => string {
  const { row, column } = parseCell(text)!;
  const [fixedColumn, fixedRow] = [text.startsWith('$'), text.includes('$', 1)];
  return (down, across) =>
    (fixedColumn ? `$${columnName(column)}` : columnName(column + across)) +
    (fixedRow ? `$${row + 1}` : String(row + down + 1));
}

/** A formula's sentence, cut at the phrases that name its references. */
export function readSentence(about: string): Stretch[] {
  let next = 0;
  return about.split(/\[(.*?)\]/).map((text, i) => {
    if (i % 2 === 0) return { text };
    const [, place, phrase = text] = /^(\d+)\|(.*)$/.exec(text) ?? [];
    if (place) next = Number(place) - 1;
    return { text: phrase, reference: next++ };
  });
}
