import { eachCell, inRange, type CellRange } from '../../core/address.ts';
import { bandAt, NO_FORMATS, type SheetFormats } from '../model/formats.ts';
import type { Cell, Sheet, Workbook } from '../model/sheet.ts';
import type { CellStyle } from '../model/style.ts';
import { isSame, mapShared, withFields } from './difference.ts';
import type { EditHooks, StyleChange } from './edit.ts';
import { followShift } from './follow.ts';
import { RowsDraft, widthOf } from './rows.ts';
import { common } from './ranges.ts';
import { refuse } from './refusal.ts';
import { isSameName, type Shift } from './shift.ts';
import { changedStyle, dresserOf, withStyle } from './styles.ts';

const NO_STYLES: readonly CellStyle[] = [{}];

/** The next workbook, while an edit is making it. */
export class Draft {
  workbook: Workbook;
  readonly shifts: Shift[] = [];
  readonly #hooks: EditHooks;

  constructor(workbook: Workbook, hooks: EditHooks = {}) {
    this.workbook = workbook;
    this.#hooks = hooks;
  }

  get styles(): readonly CellStyle[] {
    return this.workbook.styles ?? NO_STYLES;
  }

  sheet(name: string): Sheet {
    const sheet = this.workbook.sheets.find((each) => isSameName(each.name, name));
    return sheet ?? refuse('unknown-sheet', `There is no sheet called "${name}".`);
  }

  formats(sheet: string): SheetFormats {
    return this.sheet(sheet).formats ?? NO_FORMATS;
  }

  update(name: string, fields: Partial<Sheet>): void {
    const sheet = this.sheet(name);
    const sheets = mapShared(this.workbook.sheets, (each) =>
      each === sheet ? withFields(sheet, fields) : each,
    );
    this.workbook = withFields(this.workbook, { sheets });
  }

  updateFormats(sheet: string, fields: Partial<SheetFormats>): void {
    const formats = withFields(this.formats(sheet), fields);
    if (formats !== NO_FORMATS) this.update(sheet, { formats });
  }

  /** The place of a style after a change to it. */
  restyled(place: number, change: StyleChange): number {
    const [styles, next] = withStyle(
      this.styles,
      changedStyle(this.styles[place] ?? {}, change, this.styles[0]!),
    );
    if (styles !== this.styles) this.workbook = { ...this.workbook, styles };
    return next;
  }

  /** Has references follow, and then the edit moves what they name. */
  shift(shift: Shift): void {
    const { retyped = [], requote } = this.#hooks.followPlaces?.(this.workbook, shift) ?? {};
    this.workbook = followShift(this.workbook, shift, requote);
    for (const sheet of new Set(retyped.map((each) => each.sheet))) {
      this.editCells(sheet, (cells) => {
        for (const each of retyped) if (each.sheet === sheet) cells.set(each.row, each.column, each.text);
      });
    }
    this.shifts.push(shift);
  }

  editCells(sheet: string, edit: (cells: CellDraft) => void): void {
    const cells = new CellDraft(this, this.sheet(sheet));
    edit(cells);
    cells.finish();
  }
}

/** A cell without the paint and the shown text that its style gives it. */
export function contentOf(cell: Cell): Cell {
  if (typeof cell !== 'object' || cell === null) return cell;
  const { value, formula, error, array } = cell;
  if (formula === undefined) return error === undefined ? value : { value, error };
  return { value, formula, ...(error !== undefined && { error }), ...(array && { array }) };
}

/** One sheet's cells and their styles, which it keeps in step. */
export class CellDraft {
  readonly #draft: Draft;
  readonly #sheet: Sheet;
  readonly #formats: SheetFormats;
  readonly #cells: RowsDraft<Cell>;
  readonly #styles: RowsDraft<number>;

  constructor(draft: Draft, sheet: Sheet) {
    this.#draft = draft;
    this.#sheet = sheet;
    this.#formats = sheet.formats ?? NO_FORMATS;
    this.#cells = new RowsDraft(sheet.rows);
    this.#styles = new RowsDraft(this.#formats.cellStyles);
  }

  /** The part of a range in which the sheet had cells or styles. */
  usedPart(range: CellRange): CellRange {
    const [{ rows }, { cellStyles }] = [this.#sheet, this.#formats];
    const bottom = Math.max(rows.length, cellStyles.length) - 1;
    return common(range, {
      top: 0,
      left: 0,
      bottom,
      right: Math.max(widthOf(rows), widthOf(cellStyles)) - 1,
    });
  }

  content(row: number, column: number): Cell {
    return contentOf(this.#cells.get(row, column));
  }

  /** Null if it has the style of its row or column. */
  ownStyle(row: number, column: number): number | null {
    return this.#styles.get(row, column);
  }

  style(row: number, column: number): number {
    return this.ownStyle(row, column) ?? this.#beneath(row, column);
  }

  set(row: number, column: number, content: Cell, style = this.style(row, column)): void {
    this.#styles.set(row, column, style === this.#beneath(row, column) ? null : style);
    // A merged block has its first cell's paint.
    const merge = this.#sheet.merges?.find((range) => inRange(range, row, column));
    const shown = this.#draft.styles[merge ? this.style(merge.top, merge.left) : style] ?? {};
    const cell = dresserOf(shown, this.#draft.workbook.from1904).dress(content);
    if (!isSame(cell, this.#cells.get(row, column))) this.#cells.set(row, column, cell);
  }

  /** Gives cells the paint and text of the styles that they now have. */
  refresh(range: CellRange): void {
    eachCell(range, (row, column) => this.set(row, column, this.content(row, column)));
  }

  finish(): void {
    this.#draft.update(this.#sheet.name, { rows: this.#cells.finish() });
    this.#draft.updateFormats(this.#sheet.name, { cellStyles: this.#styles.finish() });
  }

  #beneath(row: number, column: number): number {
    return bandAt(this.#formats.rows, row)?.style ?? bandAt(this.#formats.columns, column)?.style ?? 0;
  }
}
