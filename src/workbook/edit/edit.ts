import type { CellRange } from '../../core/address.ts';
import type { Note, SheetFormats } from '../model/formats.ts';
import type { ConditionalFormat, Validation } from '../model/rules.ts';
import type { DefinedName, Value, Workbook } from '../model/sheet.ts';
import type { BorderLine, CellStyle, Side } from '../model/style.ts';
import type { SheetPlan } from '../xlsx/write/plan.ts';
import type { Difference } from './difference.ts';
import type { Requote } from './quotes.ts';
import type { Axis } from './ranges.ts';
import type { Shift } from './shift.ts';

// Edits are stored as JSON until they are saved. Add to these shapes; never change what is here.

/** What is left out stays as it is, and null takes a setting away. */
export type StyleChange = {
  readonly [Key in Exclude<keyof CellStyle, 'borders'>]?: CellStyle[Key] | null;
} & {
  readonly borders?: Readonly<Partial<Record<Side, BorderLine | null>>> | null;
  /** The cell's other formats are cleared first. */
  readonly clear?: true;
};

/** What goes into a cell. A string is text, whatever it starts with, and null empties the cell. */
export type Entry =
  | Value
  | null
  | {
      readonly value?: Value | null;
      /** As it is typed or as a file has it, without its `=`. */
      readonly formula?: string;
      readonly error?: string;
      readonly format?: StyleChange;
    };

/** A rule without its priority, which is its place in the list. */
export type NewRule = ConditionalFormat extends infer Rule
  ? Rule extends ConditionalFormat
    ? Omit<Rule, 'priority'>
    : never
  : never;

interface OnSheet {
  readonly sheet: string;
}

interface Lines extends OnSheet {
  readonly axis: Axis;
  readonly at: number;
  readonly count: number;
}

/** The fields of each kind of edit. Rows and columns count from 0. */
export interface EditFields {
  /** A block, from its top left cell. */
  'set-cells': OnSheet & { row: number; column: number; rows: readonly (readonly Entry[])[] };
  /** One entry in every cell. A formula is written for the first cell, and its references move with the others. */
  'fill-cells': OnSheet & { ranges: readonly CellRange[]; entry: Entry };
  /** Cut and paste. */
  'move-cells': OnSheet & { range: CellRange; to: OnSheet & { row: number; column: number } };
  /** A range may be whole rows or columns. */
  'set-format': OnSheet & { ranges: readonly CellRange[]; format: StyleChange };
  merge: OnSheet & { range: CellRange };
  /** Undoes every merge that the range touches. */
  unmerge: OnSheet & { range: CellRange };
  /** Heights are in points and widths in characters. Null gives the sheet's usual size. */
  'set-size': Lines & { size?: number | null; hidden?: boolean };
  'insert-lines': Lines;
  'delete-lines': Lines;
  /** `at` is its place among the sheets, by default the last. */
  'add-sheet': { name: string; at?: number; plan?: Omit<SheetPlan, 'name' | 'pictures'> };
  'rename-sheet': OnSheet & { name: string };
  'delete-sheet': OnSheet;
  'move-sheet': OnSheet & { at: number };
  'set-sheet': OnSheet & {
    frozen?: SheetFormats['frozen'];
    hideGridlines?: boolean;
    protected?: boolean;
    tabColour?: string;
  };
  /** Adds a note to a cell that has none. */
  'add-note': OnSheet & Note;
  /** Defines a name or changes it. With `was`, that name is renamed, and its uses follow. */
  'set-name': DefinedName & { was?: string };
  'delete-name': Omit<DefinedName, 'formula'>;
  /** All of the sheet's conditional formats, from the one that wins. */
  'set-rules': OnSheet & { rules: readonly NewRule[] };
  /** Replaces whatever validation these cells had. */
  'set-validation': OnSheet & { ranges: readonly CellRange[]; validation: Omit<Validation, 'ranges'> | null };
  /** The range's first row is the header. */
  'add-table': OnSheet & { name: string; range: CellRange };
  /** Adds an empty row. A Table also grows when something is typed beneath it, or beside its header. */
  'grow-table': { table: string };
  /** Several edits as one. If any is refused, none is made. */
  all: { edits: readonly Edit[] };
  /** An edit's inverse. It is only for the workbook which that edit gave. */
  undo: { of: Edit; difference?: Difference };
}

export type EditOf<Kind extends keyof EditFields> = { readonly kind: Kind } & Readonly<EditFields[Kind]>;
export type Edit = { [Kind in keyof EditFields]: EditOf<Kind> }[keyof EditFields];

/** A cell's new text, at the place that the cell has before a shift. */
export interface Retyped extends OnSheet {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** How the places that a workbook has as text, such as `Fort!B3`, must read after a shift. */
export interface FollowedPlaces {
  /** These have the last word. */
  readonly retyped: readonly Retyped[];
  /** For those in the quotes of any formula. */
  readonly requote?: Requote;
}

/** What a kind of game adds to editing. */
export interface EditHooks {
  followPlaces?(before: Workbook, shift: Shift): FollowedPlaces;
  /** Edits that are added whenever the workbook is saved. */
  beforeSave?(workbook: Workbook): readonly Edit[];
}

export interface Applied {
  /** It shares every sheet and row that the edit left alone. */
  readonly workbook: Workbook;
  readonly inverse: Edit;
  /** What the edit moved or renamed, in order. An undo lists nothing. */
  readonly shifts: readonly Shift[];
}
