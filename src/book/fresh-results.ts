import { eachCell, rangeFrom } from '../core/address.ts';
import { isError, type Scalar } from '../formula/values.ts';
import { isSame } from '../workbook/edit/difference.ts';
import { Draft, type CellDraft } from '../workbook/edit/draft.ts';
import { cellCount } from '../workbook/edit/ranges.ts';
import { followRange, type SheetRange, type Shift } from '../workbook/edit/shift.ts';
import type { RichCell, Workbook } from '../workbook/model/sheet.ts';
import { Book } from './book.ts';
import type { BookOptions } from './engine.ts';
import { placeName, type Place } from './places.ts';

interface SavedFormula extends Place {
  readonly cell: RichCell;
}

export interface FreshResults {
  readonly workbook: Workbook;
  /** Some formula is beyond the engine, so a result may be stale. */
  readonly needsCalculation: boolean;
}

function formulasOf({ sheets }: Workbook): SavedFormula[] {
  const found: SavedFormula[] = [];
  for (const { name: sheet, rows } of sheets) {
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (typeof cell === 'object' && cell?.formula !== undefined) found.push({ sheet, row, column, cell });
      }),
    );
  }
  return found;
}

function resultOf(book: Book, { sheet, row, column }: Place): Scalar[][] {
  const place = { sheet, row, column };
  const area = book.spill(place);
  return area ? book.values(area) : [[book.value(place)]];
}

/**
 * An edited workbook with the results that its edits have changed. A formula that gives what it gave before them keeps
 * its saved result, so that a die is not rolled again, and a sheet that no edit reaches is not touched.
 */
export function withFreshResults(
  before: Workbook,
  after: Workbook,
  shifts: readonly Shift[],
  options?: BookOptions,
): FreshResults {
  const formulas = formulasOf(after);
  if (formulas.length === 0 || after === before) return { workbook: after, needsCalculation: false };
  let earlier: ReadonlyMap<string, unknown> | undefined;
  const book = new Book(after, options);
  const stale = new Map<string, [SavedFormula, Scalar[][]][]>();
  for (const formula of formulas) {
    const [result, { cell }] = [resultOf(book, formula), formula];
    const isSaved = cell.value !== null || cell.error !== undefined;
    if (isSaved && !cell.array && isSame(result, [[cell.value]])) continue;
    const old = isSaved && (earlier ??= earlierResults(before, shifts, options)).get(placeName(formula));
    if (isSame(old, { result, saved: savedOf(formula) })) continue;
    if (!stale.has(formula.sheet)) stale.set(formula.sheet, []);
    stale.get(formula.sheet)!.push([formula, result]);
  }
  const draft = new Draft(after);
  for (const [sheet, results] of stale) {
    draft.editCells(sheet, (cells) => {
      for (const [{ cell }] of results)
        if (cell.array)
          eachCell(
            cells.usedPart(cell.array.range),
            (row, column) => isFilled(cells, row, column) && cells.set(row, column, null),
          );
      for (const [formula, result] of results) writeResult(cells, formula, result);
    });
  }
  return { workbook: draft.workbook, needsCalculation: book.problems().length > 0 };
}

/** What a file holds of a formula's result. */
function savedOf({ cell: { value, error, array } }: SavedFormula): unknown {
  return [value, error, array ? cellCount(array.range) : 1];
}

/** What each formula gave before the edits, by the place that it has now. */
function earlierResults(
  before: Workbook,
  shifts: readonly Shift[],
  options: BookOptions | undefined,
): Map<string, unknown> {
  const results = new Map<string, unknown>();
  let book: Book | undefined;
  for (const formula of formulasOf(before)) {
    const start: SheetRange = { sheet: formula.sheet, range: rangeFrom(formula) };
    const place = shifts.reduce<SheetRange | undefined>((at, shift) => at && followRange(shift, at), start);
    if (!place) continue;
    const name = placeName({ sheet: place.sheet, row: place.range.top, column: place.range.left });
    results.set(name, {
      result: resultOf((book ??= new Book(before, options)), formula),
      saved: savedOf(formula),
    });
  }
  return results;
}

function isFilled(cells: CellDraft, row: number, column: number): boolean {
  const content = cells.content(row, column);
  return typeof content !== 'object' || content?.formula === undefined;
}

/** `#NAME?` may only mean that the engine lacks a function, so it is left for the spreadsheet to work out. */
function writeResult(
  cells: CellDraft,
  { row, column, cell: { formula, array } }: SavedFormula,
  result: Scalar[][],
): void {
  const range = rangeFrom({ row, column }, result.length, result[0]!.length);
  eachCell(range, (down, across) => {
    const value = result[down - row]![across - column]!;
    const saved = isError(value)
      ? { value: null, ...(value.error !== '#NAME?' && { error: value.error }) }
      : { value };
    if (down === row && across === column)
      cells.set(row, column, { ...saved, formula, ...(array && { array: { ...array, range } }) });
    else cells.set(down, across, 'error' in saved ? saved : saved.value);
  });
}
