import { cellName, parseCell, parseRange, type CellAt, type CellRange } from '../../core/address.ts';
import { tooManyCells, tooManyFormulas } from '../limits.ts';
import { RowBuilder } from '../model/row-builder.ts';
import type { ArrayMark, Cell, RichCell, Value } from '../model/sheet.ts';
import type { Archive } from './archive.ts';
import type { XmlElement } from './element.ts';
import { rangesIn } from './formats/rule-parts.ts';
import type { RichValue } from './rich-values.ts';
import { shareFormula, SHEET_COLUMNS, SHEET_ROWS, type SharedFormula } from './shared-formula.ts';
import { readString, unescapeText } from './strings.ts';
import { StyledCells } from './styled-cells.ts';
import { DAYS_FROM_1900_TO_1904, PLAIN, showsAsItIs, type Style } from './styles.ts';
import { damaged, UnreadableFile } from './unreadable.ts';
import { readXml } from './xml.ts';

/** What the sheets of a workbook share. */
export interface SharedParts {
  readonly archive: Archive;
  readonly strings: readonly string[];
  /** Gathers the texts that are in more than one font, if formats are wanted. */
  readonly mixedTexts: Set<string> | undefined;
  readonly styles: readonly Style[];
  readonly from1904: boolean;
  /** Each sheet is left once it has been seen to be long. */
  readonly readsOnlyStarts: boolean;
  /** Counted down as they are read. */
  formulasLeft: number;
  /** The value with this number in the metadata, which a cell holds in place of the error that it names. */
  readonly richValue: (number: number) => RichValue | undefined;
}

/** A sheet's values, with its formatting still beside them. */
export interface Worksheet {
  readonly name: string;
  readonly grid: RowBuilder;
  /** False if only its start was read. */
  isWhole: boolean;
  /** Cells with a value whose style shows. */
  readonly styled: StyledCells;
  /** Empty cells that are painted, or are left clear in a painted row or column. */
  readonly blanks: StyledCells;
  /** The style of a whole row wins over that of a whole column, even if it has no paint. */
  readonly rowStyles: Map<number, Style>;
  readonly columnFills: Map<number, Style>;
  readonly merges: CellRange[];
  /** The cells that hold a picture. */
  readonly pictured: (CellAt & RichValue)[];
  /** The results of what-if tables. */
  readonly dataTables: CellRange[];
}

/** Is shown a sheet's rows and cells, which are not kept in its tree, and then that tree. */
export interface SheetWatcher {
  row(row: number, element: XmlElement): void;
  cell(row: number, column: number, styleNumber: number): void;
  end(root: XmlElement): void;
}

/**
 * A whole number or a shared text as spreadsheets write it, which nearly every cell of a large map is. Through saxen,
 * such a map takes twice as long. The break before a cell is passed too if its row sets nothing.
 */
const PLAIN_CELL =
  /(?:<\/row><row(?: (?:r|spans|x14ac:dyDescent)="[\d:.]+"){0,3}>)?<c r="(\w+)"(?: s="(\d+)")?(?: t="([ns])")?><v>(\d+)<\/v><\/c>/g;
const ROW_DEPTH = 3;
/** In characters of markup: some thousands of cells. */
const START = 100_000;
const MOST_MERGES = 2 ** 20;
const DAY = 86_400_000;
const DAYS_FROM_1900_TO_1970 = 25_569;

/** `room` is how many cells the workbook has left. */
export function readWorksheet(
  book: SharedParts,
  { name, path }: { readonly name: string; readonly path: string },
  room: number,
  watcher?: SheetWatcher,
): Worksheet {
  return new WorksheetReader(book, name, room, watcher).read(path);
}

class WorksheetReader {
  readonly #book: SharedParts;
  readonly #watcher: SheetWatcher | undefined;
  readonly #room: number;
  readonly #sheet: Worksheet;
  readonly #shared = new Map<string, SharedFormula>();
  /** Cells that came before the one which holds their formula. */
  readonly #early: { row: number; column: number; id: string }[] = [];
  #section = '';
  #row = -1;
  #column = -1;
  #columnsStyled = 0;

  constructor(book: SharedParts, name: string, room: number, watcher: SheetWatcher | undefined) {
    this.#book = book;
    this.#watcher = watcher;
    this.#room = room;
    this.#sheet = {
      name,
      grid: new RowBuilder(),
      isWhole: true,
      styled: new StyledCells(book.styles),
      blanks: new StyledCells(book.styles),
      rowStyles: new Map(),
      columnFills: new Map(),
      merges: [],
      pictured: [],
      dataTables: [],
    };
  }

  read(path: string): Worksheet {
    const { grid } = this.#sheet;
    const root = readXml(this.#book.archive, path, {
      open: (element, depth) => {
        if (depth === 2) this.#section = element.name;
        else if (element.name === 'row' && this.#section === 'sheetData') this.#startRow(element);
      },
      take: (element, depth) => this.#take(element, depth),
      shortCut: { pattern: PLAIN_CELL, take: (match, depth) => this.#takePlainCell(match, depth) },
      goesOn: (characters) => (this.#sheet.isWhole = !this.#book.readsOnlyStarts || characters < START),
    });
    this.#watcher?.end(root);
    for (const { row, column, id } of this.#early) {
      const formula = this.#spellOut(id, row, column);
      if (formula) grid.set(row, column, { ...(grid.get(row, column) as RichCell), formula });
    }
    return this.#sheet;
  }

  /** Reads an element if it is one of those that come in great numbers. True if it need not be kept. */
  #take(element: XmlElement, depth: number): boolean {
    const { name } = element;
    if (depth === 1) return false;
    if (this.#section === 'sheetData') {
      if (name === 'c') this.#readCell(element);
      return name === 'c' || name === 'row';
    }
    if (name === 'mergeCell') {
      const { merges } = this.#sheet;
      const range = merges.length < MOST_MERGES && parseRange(element.attribute('ref') ?? '');
      if (range) merges.push(range);
      return true;
    }
    if (name === 'col' && this.#section === 'cols') this.#readColumns(element);
    return !this.#watcher;
  }

  #readColumns(element: XmlElement): void {
    const style = this.#book.styles[Number(element.attribute('style'))];
    if (style?.fill === undefined) return;
    const last = Math.min(Number(element.attribute('max')), SHEET_COLUMNS);
    for (let column = Math.max(0, Number(element.attribute('min')) - 1); column < last; column++) {
      // Spans never overlap in a sound file, so counting them bounds the work on an unsound one.
      if (this.#columnsStyled++ >= SHEET_COLUMNS) return;
      this.#sheet.columnFills.set(column, style);
    }
  }

  #startRow(element: XmlElement): void {
    const { rowStyles, columnFills } = this.#sheet;
    const number = element.raw.r;
    this.#row = number === undefined ? this.#row + 1 : Number(number) - 1;
    this.#column = -1;
    if (!Number.isInteger(this.#row) || this.#row < 0) throw this.#damaged('has a row with no proper number');
    if (this.#row >= SHEET_ROWS) return;
    this.#watcher?.row(this.#row, element);
    if (!element.raw.customFormat || !element.flag('customFormat')) return;
    const style = this.#book.styles[Number(element.attribute('s') ?? 0)] ?? PLAIN;
    if (style.fill !== undefined || columnFills.size > 0) rowStyles.set(this.#row, style);
  }

  #takePlainCell(match: RegExpExecArray, depth: number): boolean {
    if (depth !== ROW_DEPTH || this.#section !== 'sheetData') return false;
    this.#moveTo(match[1]);
    const styleNumber = Number(match[2] ?? 0);
    const value = this.#valueOf(match[4]!, match[3]);
    this.#watcher?.cell(this.#row, this.#column, styleNumber);
    this.#keep(value === '' && !this.#watcher ? null : value, styleNumber);
    return true;
  }

  #readCell(element: XmlElement): void {
    const { r: address, s: style } = element.raw;
    this.#moveTo(address);
    const styleNumber = style === undefined ? 0 : Number(style);
    this.#watcher?.cell(this.#row, this.#column, styleNumber);
    this.#keep(this.#readContent(element), styleNumber);
  }

  #keep(cell: Cell, styleNumber: number): void {
    const { grid, styled, blanks, rowStyles, columnFills, name } = this.#sheet;
    const row = this.#row;
    const column = this.#column;
    const style = this.#book.styles[styleNumber] ?? PLAIN;
    if (cell === null) {
      const beneath = rowStyles.get(row) ?? columnFills.get(column);
      if (style.fill !== undefined || beneath?.fill !== undefined) blanks.add(row, column, styleNumber);
      return;
    }
    if (grid.areaWith(row, column) > this.#room) throw new UnreadableFile(tooManyCells(name, row, column));
    grid.set(row, column, cell);
    const value = typeof cell === 'object' ? cell.value : cell;
    if (!style.isPlain || (typeof value === 'number' && !showsAsItIs(value)))
      styled.add(row, column, styleNumber);
  }

  /** A cell without an address follows the one before. */
  #moveTo(address: string | undefined): void {
    if (address === undefined) this.#column++;
    else if (!this.#moveToPlain(address)) {
      const cell = parseCell(address);
      if (!cell) throw this.#damaged('has a cell with no proper address');
      this.#row = cell.row;
      this.#column = cell.column;
    }
    if (this.#row < 0 || this.#row >= SHEET_ROWS || this.#column >= SHEET_COLUMNS) {
      throw this.#damaged('has a cell beyond the edge of any sheet');
    }
  }

  /** `parseCell` for the usual `K9`, without its allocations. */
  #moveToPlain(address: string): boolean {
    let column = 0;
    let row = 0;
    for (let at = 0; at < address.length; at++) {
      const code = address.charCodeAt(at);
      if (code >= 65 && code <= 90 && row === 0) column = column * 26 + code - 64;
      else if (code >= 48 && code <= 57) row = row * 10 + code - 48;
      else return false;
    }
    this.#row = row - 1;
    this.#column = column - 1;
    return column > 0;
  }

  #readContent(element: XmlElement): Cell {
    const type = element.raw.t;
    let saved: string | undefined;
    let inline: string | undefined;
    let formula: string | undefined;
    let array: ArrayMark | undefined;
    for (const part of element.children) {
      if (part.name === 'v') saved = part.text;
      else if (part.name === 'is') inline = readString(part, this.#book.mixedTexts);
      else if (part.name === 'f') {
        formula = this.#readFormula(part);
        array = this.#arrayMark(part, element);
        if (part.raw.t === 'dataTable') this.#sheet.dataTables.push(...rangesIn(part.attribute('ref') ?? ''));
      }
    }
    const error = type === 'e' && saved ? this.#errorOf(saved, element) : undefined;
    const value = error ? null : (inline ?? (saved === undefined ? null : this.#valueOf(saved, type)));
    // Only a live workbook, which is read with its formats, tells empty text from a blank.
    if (formula === undefined && !error) return value === '' && !this.#watcher ? null : value;
    if (formula !== undefined && this.#book.formulasLeft-- === 0)
      throw new UnreadableFile(tooManyFormulas(this.#sheet.name, this.#row, this.#column));
    return {
      value,
      ...(formula && { formula }),
      ...(error && { error }),
      ...(formula && array && { array }),
    };
  }

  /** A picture, and an error that older spreadsheets lack, are saved as `#VALUE!` with a pointer to the truth. */
  #errorOf(saved: string, cell: XmlElement): string {
    const number = cell.number('vm');
    const rich = number === undefined ? undefined : this.#book.richValue(number);
    if (rich?.image !== undefined)
      this.#sheet.pictured.push({ row: this.#row, column: this.#column, ...rich });
    return rich?.error ?? saved;
  }

  #arrayMark(formula: XmlElement, cell: XmlElement): ArrayMark | undefined {
    if (formula.attribute('t') !== 'array') return undefined;
    const [top, left] = [this.#row, this.#column];
    const saved = parseRange(formula.attribute('ref') ?? '');
    const range = saved?.top === top && saved.left === left ? saved : { top, left, bottom: top, right: left };
    // Spilling is the only thing that a cell's own metadata ever says.
    return cell.number('cm') ? { range, spills: true } : { range };
  }

  /** Gives '' for a shared formula that has not been met yet. */
  #readFormula(element: XmlElement): string | undefined {
    const id = element.attribute('t') === 'shared' ? element.attribute('si') : undefined;
    const formula = unescapeText(element.text).replace(/^=/, '');
    if (id === undefined) return formula || undefined;
    if (formula) {
      this.#shared.set(id, shareFormula(formula, this.#row, this.#column));
      return formula;
    }
    if (!this.#shared.has(id)) this.#early.push({ row: this.#row, column: this.#column, id });
    return this.#spellOut(id, this.#row, this.#column);
  }

  #spellOut(id: string, row: number, column: number): string {
    const formula = this.#shared.get(id)?.(row, column) ?? '';
    this.#book.archive.spend(formula.length);
    return formula;
  }

  #valueOf(saved: string, type: string | undefined): Value | null {
    if (type === 'str' || type === 'inlineStr') return unescapeText(saved);
    const text = saved.trim();
    if (text === '') return null;
    if (type === 'b') return text === '1' || text.toLowerCase() === 'true';
    if (type === 's') {
      const shared = this.#book.strings[Number(text)];
      if (shared === undefined)
        throw this.#damaged('has lost the text of a cell', cellName(this.#row, this.#column));
      return shared;
    }
    const number = type === 'd' ? this.#serialOf(text) : Number(text);
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return Number.isFinite(number) ? number + 0 : saved;
  }

  /** Strict files hold dates and times in ISO 8601. */
  #serialOf(text: string): number {
    const [, date, time] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:[\d:.]+)?Z?$/.exec(text) ?? [];
    if (!date && !time) return NaN;
    const days = Date.parse(`${date ?? '1970-01-01'}T${time ?? '00:00'}Z`) / DAY;
    return date ? days + DAYS_FROM_1900_TO_1970 - (this.#book.from1904 ? DAYS_FROM_1900_TO_1904 : 0) : days;
  }

  #damaged(fault: string, cell?: string): UnreadableFile {
    const sheet = this.#sheet.name;
    return damaged(`sheet "${sheet}" ${fault}`, { sheet, cell });
  }
}
