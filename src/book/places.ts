import { cellName, rangeName, type CellAt, type CellRange } from '../core/address.ts';
import { placeOf } from '../core/result.ts';

export { eachCell, isOneCell, overlaps, rangeFrom } from '../core/address.ts';

/** One cell of a book. Rows and columns count from 0. */
export interface Place extends CellAt {
  readonly sheet: string;
}

/** A range of a book. */
export interface Area {
  readonly sheet: string;
  readonly range: CellRange;
}

/** Cells of a book. Text is read as a formula's reference is: `Board!A1:B2`, `Score`, `Cards[Suit]` or `Deck#`. */
export type Where = string | Place | Area;

export function sizeOf({ top, left, bottom, right }: CellRange): number {
  return (bottom - top + 1) * (right - left + 1);
}

export function firstPlace({ sheet, range }: Area): Place {
  return { sheet, row: range.top, column: range.left };
}

export function placeName({ sheet, row, column }: Place): string {
  return placeOf({ sheet, cell: cellName(row, column) });
}

export function areaName({ sheet, range }: Area): string {
  return placeOf({ sheet, cell: rangeName(range) });
}
