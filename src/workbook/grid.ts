import type { Cell } from './sheet.ts';

const NO_CELLS: Cell[] = [];

/** A sheet's rows while they are being read. Cells may come in any order. */
export class Grid {
  readonly rows: Cell[][] = [];
  #width = 0;

  get width(): number {
    return this.#width;
  }

  /** The rectangle from A1 that holds every cell. */
  get area(): number {
    return this.rows.length * this.#width;
  }

  /** What the area would be with one more cell, so that a far one can be refused before room is made for it. */
  areaWith(row: number, column: number): number {
    return Math.max(this.rows.length, row + 1) * Math.max(this.#width, column + 1);
  }

  get(row: number, column: number): Cell {
    return this.rows[row]?.[column] ?? null;
  }

  set(row: number, column: number, cell: Cell): void {
    const { rows } = this;
    if (row >= rows.length) {
      // A growing array keeps spare room, which in a million short rows is most of the memory.
      const last = rows.at(-1);
      if (last && last.length > 1) rows[rows.length - 1] = last.slice();
      while (rows.length <= row) rows.push(NO_CELLS);
    }
    if (rows[row] === NO_CELLS) rows[row] = [null];
    const cells = rows[row]!;
    while (cells.length < column) cells.push(null);
    cells[column] = cell;
    if (column >= this.#width) this.#width = column + 1;
  }

  clear(row: number, column: number): void {
    if (this.get(row, column) === null) return;
    const cells = this.rows[row]!;
    cells[column] = null;
    while (cells.at(-1) === null) cells.pop();
    while (this.rows.at(-1)?.length === 0) this.rows.pop();
  }
}
