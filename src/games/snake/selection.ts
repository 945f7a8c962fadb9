import { cellName, rangeBetween, type CellAt, type CellRange } from '../../core/address.ts';

export const DIRECTIONS = ['left', 'up', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** As in a spreadsheet: the anchor stays put while the corner moves. */
export interface Selection {
  readonly anchor: CellAt;
  readonly corner: CellAt;
}

const STEPS = { left: [0, -1], up: [-1, 0], right: [0, 1], down: [1, 0] } as const;

export function rangeOf({ anchor, corner }: Selection): CellRange {
  return rangeBetween(anchor, corner);
}

export function cellsOf({ top, left, bottom, right }: CellRange): CellAt[] {
  const cells: CellAt[] = [];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) cells.push({ row, column });
  }
  return cells;
}

/** The anchor, then the corner if it is elsewhere: `C3` or `E4:C3`. */
export function selectionName({ anchor, corner }: Selection): string {
  return [...new Set([anchor, corner].map(({ row, column }) => cellName(row, column)))].join(':');
}

/** The next cell that way, or the same one at the edge of the range. */
export function step({ row, column }: CellAt, direction: Direction, range: CellRange): CellAt {
  const [down, across] = STEPS[direction];
  return nearestIn(range, { row: row + down, column: column + across });
}

export function nearestIn({ top, left, bottom, right }: CellRange, { row, column }: CellAt): CellAt {
  return { row: Math.min(Math.max(row, top), bottom), column: Math.min(Math.max(column, left), right) };
}

/** The way the corner went, or the anchor if that alone moved. It is null if nothing did. */
export function wayBetween(from: Selection, to: Selection): Direction | null {
  return heading(from.corner, to.corner) ?? heading(from.anchor, to.anchor);
}

function heading(from: CellAt, to: CellAt): Direction | null {
  const [down, across] = [to.row - from.row, to.column - from.column];
  if (Math.abs(down) > Math.abs(across)) return down > 0 ? 'down' : 'up';
  return across === 0 ? null : across > 0 ? 'right' : 'left';
}
