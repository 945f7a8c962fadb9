import { Book } from '../../../book/book.ts';
import { inRange, parseCell, type CellRange } from '../../../core/address.ts';
import type { Problem } from '../../../core/result.ts';
import { isError, type Scalar } from '../../../formula/values.ts';
import type { LiveFormula } from '../../../tables/calculation.ts';
import { formulaIn } from '../../../tables/field.ts';
import type { Origin } from '../../../tables/origin.ts';
import {
  cellAt,
  type Cell,
  type RichCell,
  type Sheet,
  type Value,
  type Workbook,
} from '../../../workbook/model/sheet.ts';

export type Decider = 'chance' | 'clock';

/** A workbook of format 2 as one game finds it at its start, with every formula worked out from its seed and date. */
export class StartValues {
  /** The same cells, in which each formula has its result. Text that starts with `=` has become a formula. */
  readonly workbook: Workbook;
  readonly #book: Book;
  /** By sheet, the cells that a formula fills. */
  readonly #calculated = new Map<string, Origin[]>();

  constructor(source: Workbook, seed: string, now: string) {
    this.#book = new Book(source, { seed, now, textFormulas: true });
    this.workbook = { ...source, sheets: source.sheets.map((sheet) => this.#calculate(sheet)) };
  }

  /** The limit on formulas that the workbook has passed, if any. Its values then mean nothing. */
  get overload(): Problem | undefined {
    return this.#book.overload();
  }

  /** Whether a cell, a defined name or one of these ƒ formulas has TODAY or NOW. */
  readsClock(live: readonly LiveFormula[]): boolean {
    const texts = [...live, ...this.workbook.names].map(({ formula }) => formula);
    return this.#book.influences().clock || texts.some((text) => /\b(?:TODAY|NOW)\s*\(/i.test(text));
  }

  /** The cells of a range whose values came by chance, or from the date. */
  *decidedIn(sheet: string, range: CellRange, by: Decider): Generator<Origin & { value: Value }> {
    for (const cell of this.#calculated.get(sheet) ?? []) {
      if (!inRange(range, cell.row, cell.column)) continue;
      const value = this.#book.value(cell);
      if (value !== null && !isError(value) && this.#book.influences(cell)[by]) yield { ...cell, value };
    }
  }

  /** The readers know only that a cell shows an error. This adds why. */
  explain(problem: Problem): Problem {
    const { code, sheet, cell } = problem;
    const at =
      code === 'saved-error' && sheet !== null && cell !== null ? { sheet, ...parseCell(cell)! } : undefined;
    if (!at || this.#book.formula(at) === undefined) return problem;
    const [cause] = this.#book.problemsAt(at);
    const names =
      cause?.code === 'unknown-name'
        ? ' The game’s own names work only in ƒ columns and the cells that they read.'
        : '';
    const message = `This formula is worked out once, as a game starts, and gives ${this.#book.text(at)}. ${cause?.message ?? 'Mend it, or type a value.'}${names}`;
    return { ...problem, message };
  }

  #calculate(sheet: Sheet): Sheet {
    const rows = [...sheet.rows] as Cell[][];
    const cells: Origin[] = [];
    const refresh = (row: number, column: number): void => {
      const at = { sheet: sheet.name, row, column };
      while (rows.length <= row) rows.push([]);
      if (rows[row] === sheet.rows[row]) rows[row] = [...rows[row]!];
      while (rows[row]!.length < column) rows[row]!.push(null);
      rows[row]![column] = withResult(cellAt(sheet, row, column), this.#book.value(at));
      cells.push(at);
    };
    sheet.rows.forEach((line, row) => {
      if (this.overload) return;
      line.forEach((cell, column) => {
        if (cell === null || (typeof cell !== 'object' && typeof cell !== 'string')) return;
        const whole = typeof cell === 'string' ? { value: cell } : cell;
        if (formulaIn(whole) === undefined) return;
        if (!whole.array) return refresh(row, column);
        // It may reach further than when it was saved, or less far.
        const saved = whole.array.range;
        const { bottom, right } = this.#book.spill({ sheet: sheet.name, row, column })?.range ?? saved;
        for (let y = row; y <= Math.max(bottom, saved.bottom); y++)
          for (let x = column; x <= Math.max(right, saved.right); x++) refresh(y, x);
      });
    });
    this.#calculated.set(sheet.name, cells);
    return cells.length > 0 ? { ...sheet, rows } : sheet;
  }
}

function withResult(cell: RichCell, result: Scalar): RichCell {
  const [formula, { fill }] = [formulaIn(cell), cell];
  if (isError(result)) return { value: null, error: result.error, formula, fill };
  // How the cell showed its saved value holds good only for that value.
  return result === cell.value ? { ...cell, error: undefined } : { value: result, formula, fill };
}
