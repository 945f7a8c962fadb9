import { interruption } from '../core/interruption.ts';
import { Block, blockOver, type CellSource, type Folding } from '../formula/block.ts';
import type { Scalar } from '../formula/values.ts';
import { bandAt } from '../workbook/model/formats.ts';
import type { Calculator } from './calculator.ts';
import { CIRCULAR } from './cell.ts';
import { SHEET_COLUMNS, SHEET_ROWS } from './limits.ts';
import type { ColumnSpan, RangeWatch } from './range-index.ts';
import { RunningTotals } from './running-totals.ts';
import type { LiveSheet } from './sheet.ts';

/** Ends a formula that is in no cell when it reads a circle, as the calculator ends one that is. */
export const LOOSE_CIRCLE = interruption('A loose formula has met a circle.');

/** A smaller range is read as quickly as notes on it are found. */
const WORTH_NOTES = 24;

/** The ranges from one top row that have been totalled in one way. */
interface Family {
  readonly firstHeight: number;
  totals?: RunningTotals<unknown>;
}

/** A live sheet as formulas read it. */
export class SheetSource implements CellSource {
  readonly sheet: { readonly name: string; readonly cells: LiveSheet };
  readonly #cells: LiveSheet;
  readonly #calculator: Calculator;
  readonly #families = new Map<object, Map<number, Family>>();

  constructor(cells: LiveSheet, calculator: Calculator) {
    this.sheet = { name: cells.name, cells };
    this.#cells = cells;
    this.#calculator = calculator;
  }

  // One blank row and column stand for all that lie beyond.
  get rows(): number {
    return this.#cells.rows + 1;
  }

  get columns(): number {
    return this.#cells.columns + 1;
  }

  cell(row: number, column: number): Scalar {
    return this.#checked(this.#calculator.valueAt(this.#cells, row, column));
  }

  read(row: number, column: number): Scalar {
    return this.#checked(this.#calculator.read(this.#cells, row, column));
  }

  #checked(value: Scalar): Scalar {
    if (value === CIRCULAR && !this.#calculator.isWorking) throw LOOSE_CIRCLE;
    return value;
  }

  watch(block: Block): void {
    if (!this.#calculator.isWorking) return;
    const isOneCell = block.rows === 1 && block.columns === 1;
    this.#calculator.note(isOneCell ? this.#cells.watch(block.top, block.left) : this.#rangeOf(block));
  }

  spill(row: number, column: number): Block | undefined {
    this.read(row, column);
    const cell = this.#cells.formulaAt(row, column);
    if (!cell || this.#cells.blocked.has(cell)) return undefined;
    return cell.area ? blockOver(this, cell.area) : new Block(this, row, column, 1, 1);
  }

  formulaAt(row: number, column: number): string | undefined {
    return this.#cells.formulaAt(row, column)?.text;
  }

  get isFiltered(): boolean {
    return this.#cells.saved.formats?.filtered ?? false;
  }

  isHidden(row: number): boolean {
    return bandAt(this.#cells.saved.formats?.rows ?? [], row)?.hidden ?? false;
  }

  /** Notes are kept from the second time that they are asked for, as one reader gains nothing by them. */
  kept<T>(block: Block, make: () => T): T | undefined {
    const notes = this.#notesOn(block);
    if (notes && !notes.has(make)) notes.set(make, make());
    return notes?.get(make) as T | undefined;
  }

  fold<T>(block: Block, folding: Folding<T>): T {
    block.watch();
    const totals = this.#runningTotals(block, folding);
    if (totals) return totals.totalOf(block);
    const notes = this.#notesOn(block);
    if (notes?.has(folding)) return folding.copy(notes.get(folding) as T);
    const total = folding.start();
    folding.add(total, block);
    notes?.set(folding, folding.copy(total));
    return total;
  }

  /** The host's cells change without a range hearing of it. */
  #isWorthNotes(block: Block): boolean {
    return block.distinctRows * block.distinctColumns >= WORTH_NOTES && !this.#cells.supplied;
  }

  #notesOn(block: Block): Map<object, unknown> | undefined {
    if (!this.#isWorthNotes(block)) return undefined;
    block.watch();
    const range = this.#rangeOf(block);
    return range.asked++ === 0 ? undefined : (range.notes ??= new Map<object, unknown>());
  }

  /** Running totals are begun when a second range from the same top row is totalled. */
  #runningTotals<T>(block: Block, folding: Folding<T>): RunningTotals<T> | undefined {
    if (!this.#isWorthNotes(block)) return undefined;
    let families = this.#families.get(folding);
    if (!families) this.#families.set(folding, (families = new Map<number, Family>()));
    const key = (block.columns * SHEET_COLUMNS + block.left) * SHEET_ROWS + block.top;
    const family = families.get(key);
    if (!family) families.set(key, { firstHeight: block.rows });
    else if (family.firstHeight !== block.rows) {
      family.totals ??= new RunningTotals<unknown>(this.#spanOf(block), block.top, folding);
    }
    return family?.totals as RunningTotals<T> | undefined;
  }

  #spanOf({ left, columns }: Block): ColumnSpan {
    return this.#cells.ranges.span(left, Math.min(left + columns, SHEET_COLUMNS) - 1);
  }

  #rangeOf(block: Block): RangeWatch {
    return this.#spanOf(block).watch(block.top, Math.min(block.top + block.rows, SHEET_ROWS) - 1);
  }
}
