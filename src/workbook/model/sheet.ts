import type { CellRange } from '../../core/address.ts';
import type { Picture } from './drawings.ts';
import type { SheetFormats } from './formats.ts';
import type { CellStyle } from './style.ts';

// Saves carry workbooks in this shape, as JSON. Add to it; never change what is here.

export type Value = string | number | boolean;

/** A cell with more to it than a bare value. Equal ones may be one shared object. */
export interface RichCell {
  /** What is typed there, or a formula's saved result. Null if it is empty, an error, or was never saved. */
  readonly value: Value | null;
  /** In A1 style, without the leading `=`. A filled-down formula is spelled out for its own cell. */
  readonly formula?: string;
  /** How the spreadsheet shows a number or date, where that differs from `String(value)`. */
  readonly text?: string;
  /** A saved error, such as `#NAME?`. */
  readonly error?: string;
  /** The value is a date or time, as a serial number. */
  readonly date?: true;
  /** The cell's paint, as `#rrggbb`. */
  readonly fill?: string;
  /** The formula gives an array. A file's formula without this mark is old-style, and intersects implicitly. */
  readonly array?: ArrayMark;
}

export interface ArrayMark {
  /** The cells that the result filled when it was saved, from the formula's own. The others hold saved values only. */
  readonly range: CellRange;
  /** It spills as far as its result reaches. Otherwise it was entered with Ctrl+Shift+Enter, and its range is fixed. */
  readonly spills?: true;
}

export type Cell = Value | RichCell | null;

export interface SheetTable {
  readonly name: string;
  /** From its header row, if it has one, to its last row of data, without a totals row. */
  readonly range: CellRange;
  /** A totals row follows. */
  readonly totals?: true;
  /** It has no header row, so `range` starts with data. */
  readonly headerless?: true;
  /** Its columns' names, only where the header row does not show them. Ask `columnNames`. */
  readonly columns?: readonly string[];
  /** For each column, the formula that a new row is given, or null. Absent if no column has one. */
  readonly calculated?: readonly (string | null)[];
}

export interface Sheet {
  readonly name: string;
  /** From A1. Each row ends at its own last cell, and an empty row is `[]`. */
  readonly rows: readonly (readonly Cell[])[];
  readonly tables: readonly SheetTable[];
  /** Merged blocks, if there are any. Each has its value in its first cell, and its paint in all. */
  readonly merges?: readonly CellRange[];
  /** Only if pictures or formats were asked for, and it has any. */
  readonly pictures?: readonly Picture[];
  /** Only if formats were asked for. */
  readonly formats?: SheetFormats;
}

export interface DefinedName {
  readonly name: string;
  /** What it stands for, without the leading `=`: `Tuning!$A$2:$B$9`, `0.5`. */
  readonly formula: string;
  /** The sheet that it belongs to, unless it is for the whole workbook. */
  readonly sheet?: string;
}

export interface Workbook {
  readonly sheets: readonly Sheet[];
  readonly names: readonly DefinedName[];
  /** Serial number 0 is 1 January 1904, as on old Macs. Cells hold the numbers as the file does. */
  readonly from1904?: true;
  /** Its array formulas have their marks. Saves from version 0.1 hold none, so there any formula may be one. */
  readonly marksArrays?: true;
  /** What the sheets' pictures show, each as a `data:` URL. */
  readonly images?: readonly string[];
  /** What the sheets' formats refer to by number, if formats were asked for. The first is the default. Ask `styleAt`. */
  readonly styles?: readonly CellStyle[];
  /** The names of its chart, dialog and macro sheets, if formats were asked for. */
  readonly otherTabs?: readonly string[];
  /** Likewise, looks that the model cannot hold: the Tables that have a style, and the texts in more than one font. */
  readonly styledTables?: readonly string[];
  readonly mixedTexts?: readonly string[];
}

const EMPTY: RichCell = { value: null };

/** Any cell of a sheet in its full form, also one beyond the last. */
export function cellAt(sheet: Sheet, row: number, column: number): RichCell {
  const cell = sheet.rows[row]?.[column] ?? EMPTY;
  return typeof cell === 'object' ? cell : { value: cell };
}

/** A cell as the spreadsheet shows it. */
export function shownText({ value, text, error }: RichCell): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return text ?? error ?? String(value ?? '');
}

/** The names by which formulas know a Table's columns. */
export function columnNames(sheet: Sheet, { range, columns }: SheetTable): readonly string[] {
  return (
    columns ??
    Array.from({ length: range.right - range.left + 1 }, (_, index) =>
      shownText(cellAt(sheet, range.top, range.left + index)),
    )
  );
}
