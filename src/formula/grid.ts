import type { CellRange } from '../core/address.ts';
import { spend } from './budget.ts';
import { NA, type Scalar } from './values.ts';

/** The cells behind a grid. Past `rows` and `columns`, the last row and column repeat for ever. */
export interface Source {
  readonly rows: number;
  readonly columns: number;
  /** Present for a sheet, absent for an array. */
  readonly sheet?: { readonly name: string | undefined; readonly cells: object };
  cell(row: number, column: number): Scalar;
}

export type Value = Scalar | Grid;

/** Keeping a cell costs more than reading it, which bounds the memory of one evaluation. */
const STEPS_TO_KEEP = 4;

/**
 * A range or an array. `A:A` has its full million rows, but all those below the sheet's last are alike, so
 * only its distinct rows are ever visited and the last of them counts for all the rest.
 */
export class Grid {
  readonly source: Source;
  readonly top: number;
  readonly left: number;
  readonly rows: number;
  readonly columns: number;

  constructor(source: Source, top: number, left: number, rows: number, columns: number) {
    this.source = source;
    this.top = top;
    this.left = left;
    this.rows = rows;
    this.columns = columns;
  }

  get distinctRows(): number {
    return Math.max(1, Math.min(this.rows, this.source.rows - this.top));
  }

  get distinctColumns(): number {
    return Math.max(1, Math.min(this.columns, this.source.columns - this.left));
  }

  get range(): CellRange {
    const { top, left } = this;
    return { top, left, bottom: top + this.rows - 1, right: left + this.columns - 1 };
  }

  at(row: number, column: number): Scalar {
    spend(1);
    return this.source.cell(this.top + row, this.left + column);
  }

  part(row: number, column: number, rows: number, columns: number): Grid {
    return new Grid(this.source, this.top + row, this.left + column, rows, columns);
  }
}

export function gridOver(source: Source, { top, left, bottom, right }: CellRange): Grid {
  return new Grid(source, top, left, bottom - top + 1, right - left + 1);
}

/** Works out and keeps each distinct cell of an array. */
export function tabulate(
  rows: number,
  columns: number,
  cellAt: (row: number, column: number) => Scalar,
  height = rows,
  width = columns,
): Grid {
  spend(height * width * STEPS_TO_KEEP);
  const cells: Scalar[] = [];
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) cells.push(cellAt(row, column));
  }
  const cell = (row: number, column: number): Scalar =>
    cells[Math.min(row, height - 1) * width + Math.min(column, width - 1)] ?? null;
  return new Grid({ rows: height, columns: width, cell }, 0, 0, rows, columns);
}

export function toGrid(value: Value): Grid {
  return value instanceof Grid ? value : tabulate(1, 1, () => value);
}

export function isMany(value: Value): value is Grid {
  return value instanceof Grid && value.rows * value.columns > 1;
}

export function isReference(value: Value | undefined): value is Grid {
  return value instanceof Grid && value.source.sheet !== undefined;
}

export function firstOf(value: Value): Scalar {
  return value instanceof Grid ? value.at(0, 0) : value;
}

export function sameShape(a: Grid, b: Grid): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

/** How many rows (or columns) the distinct one at `index` stands for. */
export function repeats(index: number, distinct: number, all: number): number {
  return index === distinct - 1 ? all - index : 1;
}

/** Visits the distinct places of grids of one shape, with how many places each stands for. */
export function eachPlace(
  grids: readonly Grid[],
  visit: (row: number, column: number, times: number) => void,
): void {
  const { rows, columns } = grids[0]!;
  const height = Math.max(...grids.map((grid) => grid.distinctRows));
  const width = Math.max(...grids.map((grid) => grid.distinctColumns));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      visit(row, column, repeats(row, height, rows) * repeats(column, width, columns));
    }
  }
}

/**
 * Applies a function of single values across arrays. A single row or column is stretched to fit the others,
 * and any other array that is too small is padded with #N/A.
 */
export function lift(values: readonly Value[], apply: (items: readonly Scalar[]) => Value): Value {
  if (!values.some(isMany)) return apply(values.map(firstOf));
  const grids = values.map(toGrid);
  const rows = Math.max(...grids.map((grid) => grid.rows));
  const columns = Math.max(...grids.map((grid) => grid.columns));
  const needed = (size: number, distinct: number, all: number): number =>
    size === 1 || size === all ? distinct : size + 1;
  const items: Scalar[] = [];
  const cellAt = (row: number, column: number): Scalar => {
    for (let i = 0; i < grids.length; i++) items[i] = stretched(grids[i]!, row, column);
    return firstOf(apply(items));
  };
  const height = Math.max(...grids.map((grid) => needed(grid.rows, grid.distinctRows, rows)));
  const width = Math.max(...grids.map((grid) => needed(grid.columns, grid.distinctColumns, columns)));
  return tabulate(rows, columns, cellAt, height, width);
}

function stretched(grid: Grid, row: number, column: number): Scalar {
  const down = grid.rows === 1 ? 0 : row;
  const across = grid.columns === 1 ? 0 : column;
  return down < grid.rows && across < grid.columns ? grid.at(down, across) : NA;
}
