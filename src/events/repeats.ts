import type { Book } from '../book/book.ts';
import type { LooseFormula, Use } from '../book/loose.ts';
import { firstPlace, type Area } from '../book/places.ts';
import { isError, NA, type FormulaError, type Scalar } from '../formula/values.ts';
import type { Calculation } from '../tables/calculation.ts';
import type { Origin } from '../tables/origin.ts';
/** What `Each` is at one repeat: a value, or a cell if For was a range. */
export type Each = { readonly value: Scalar } | { readonly cell: Origin };

/** A lone cell or name, as against a range that happens to be one cell long. */
const ONE_CELL = /^\s*(?:'[^']*'!)?[\p{L}\p{N}_.$!]+\s*$/u;

/**
 * The repeats of a For, or its error. A number N counts from 1 to N, and so does a lone cell that holds one. A range or
 * an array goes through its cells, row by row, and an empty array has none. They come on demand, since a For may be
 * far longer than a move is allowed to be.
 */
export function repeatsOf(
  book: Book,
  list: Calculation,
  formula: LooseFormula | undefined,
  use?: Use,
): Iterable<Each> | FormulaError {
  if ('value' in list) return counting(list.value);
  const result = formula!.evaluate(use);
  if (result.kind === 'value') return counting(result.value);
  if (result.kind === 'array') return result.rows.flat().map((value) => ({ value }));
  const [{ sheet, range }] = result.areas as [Area];
  const isLone = range.top === range.bottom && range.left === range.right && ONE_CELL.test(list.formula);
  const first = book.value(firstPlace({ sheet, range }));
  if (isError(first) && first.error === '#CALC!') return [];
  return isLone && typeof first === 'number' && formula!.reads.names.length === 0
    ? counting(first)
    : cellsOf(result.areas);
}

/** `Each` as the host of a book gives a name that may be a reference. */
export function meaningOf(each: Each | undefined): Area | Scalar {
  if (!each) return NA;
  if ('value' in each) return each.value;
  const { sheet, row, column } = each.cell;
  return { sheet, range: { top: row, bottom: row, left: column, right: column } };
}

function counting(value: Scalar): Iterable<Each> | FormulaError {
  if (isError(value)) return value.error === '#CALC!' ? [] : value;
  if (typeof value === 'number') return upTo(value);
  return value === null || value === false || value === '' ? [] : [{ value }];
}

function* upTo(last: number): Generator<Each> {
  for (let value = 1; value <= last; value++) yield { value };
}

function* cellsOf(areas: readonly Area[]): Generator<Each> {
  for (const { sheet, range } of areas)
    for (let row = range.top; row <= range.bottom; row++)
      for (let column = range.left; column <= range.right; column++) yield { cell: { sheet, row, column } };
}

export const NO_EACH_IN_CONDITION =
  'On an event’s first row, If is the event’s condition and cannot read Each. Put the For and its If in a row below.';
