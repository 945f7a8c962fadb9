import * as v from 'valibot';
import { UNDRAWN_KINDS } from './drawings.ts';
import { COMPARISONS, SEVERITIES, TEXT_TESTS, THRESHOLD_KINDS, VALIDATION_KINDS } from './rules.ts';
import type { Workbook } from './sheet.ts';
import {
  ANCHOR,
  COLOUR,
  INDEX,
  MARK,
  OPTIONAL_TEXT,
  RANGE,
  SHEET_ENTRIES,
  WORKBOOK_ENTRIES,
} from './stored.ts';
import { ALIGNMENTS, LINE_PATTERNS, SIDES, VERTICAL_ALIGNMENTS } from './style.ts';

const FLAG = v.optional(v.boolean());
const SIZE = v.pipe(v.number(), v.minValue(0));
const RANGES = v.array(RANGE);
const FORMULAS = v.array(v.string());

const STYLE = v.object({
  numberFormat: OPTIONAL_TEXT,
  font: OPTIONAL_TEXT,
  size: v.optional(SIZE),
  bold: FLAG,
  italic: FLAG,
  underline: FLAG,
  strike: FLAG,
  colour: v.optional(COLOUR),
  fill: v.optional(COLOUR),
  borders: v.optional(
    v.record(
      v.picklist(SIDES),
      v.object({ pattern: v.picklist(LINE_PATTERNS), width: SIZE, colour: COLOUR }),
    ),
  ),
  align: v.optional(v.picklist(ALIGNMENTS)),
  verticalAlign: v.optional(v.picklist(VERTICAL_ALIGNMENTS)),
  wrap: FLAG,
  shrink: FLAG,
  indent: v.optional(SIZE),
  rotation: v.optional(v.union([v.number(), v.literal('stacked')])),
  unlocked: FLAG,
  formulaHidden: FLAG,
  checkbox: FLAG,
});

const THRESHOLD = { kind: v.picklist(THRESHOLD_KINDS), formula: OPTIONAL_TEXT, exclusive: MARK };
const RULE = { ranges: RANGES, priority: v.number(), stopIfTrue: MARK };
const STYLED_RULE = { ...RULE, style: STYLE };

const CONDITIONAL_FORMAT = v.variant('kind', [
  v.object({ ...STYLED_RULE, kind: v.literal('formula'), formula: v.string() }),
  v.object({
    ...STYLED_RULE,
    kind: v.literal('value'),
    comparison: v.picklist(COMPARISONS),
    formulas: FORMULAS,
  }),
  v.object({ ...STYLED_RULE, kind: v.literal('text'), test: v.picklist(TEXT_TESTS), text: v.string() }),
  v.object({
    ...STYLED_RULE,
    kind: v.picklist(['blanks', 'no-blanks', 'errors', 'no-errors', 'duplicates', 'unique']),
  }),
  v.object({ ...STYLED_RULE, kind: v.picklist(['top', 'bottom']), count: SIZE, percent: MARK }),
  v.object({
    ...STYLED_RULE,
    kind: v.picklist(['above-average', 'below-average']),
    orEqual: MARK,
    deviations: v.optional(SIZE),
  }),
  v.object({
    ...RULE,
    kind: v.literal('colour-scale'),
    stops: v.array(v.object({ ...THRESHOLD, colour: COLOUR })),
  }),
  v.object({
    ...RULE,
    kind: v.literal('data-bar'),
    low: v.object(THRESHOLD),
    high: v.object(THRESHOLD),
    fromZero: MARK,
    shortest: SIZE,
    longest: SIZE,
    colour: COLOUR,
    negativeColour: v.optional(COLOUR),
    solid: MARK,
    hideValue: MARK,
  }),
  v.object({
    ...RULE,
    kind: v.literal('icons'),
    steps: v.array(v.object({ ...THRESHOLD, icon: v.nullable(v.object({ set: v.string(), index: INDEX })) })),
    hideValue: MARK,
  }),
]);

const NOTICE = { title: OPTIONAL_TEXT, message: OPTIONAL_TEXT };

const VALIDATION = v.object({
  ranges: RANGES,
  kind: v.picklist(VALIDATION_KINDS),
  comparison: v.optional(v.picklist(COMPARISONS)),
  formulas: FORMULAS,
  allowBlank: MARK,
  hideList: MARK,
  prompt: v.optional(v.object(NOTICE)),
  alert: v.optional(v.object({ ...NOTICE, severity: v.picklist(SEVERITIES) })),
});

const SHAPE = v.object({
  anchor: ANCHOR,
  outline: v.string(),
  text: v.string(),
  style: STYLE,
  lineColour: v.optional(COLOUR),
  macro: OPTIONAL_TEXT,
});

const BANDS = v.array(
  v.object({ first: INDEX, last: INDEX, size: v.optional(SIZE), hidden: MARK, style: v.optional(INDEX) }),
);

const FORMATS = v.object({
  cellStyles: v.array(
    v.custom<(number | null)[]>(
      (row) => Array.isArray(row) && row.every((style) => style === null || Number.isInteger(style)),
    ),
  ),
  rows: BANDS,
  columns: BANDS,
  rowHeight: SIZE,
  columnWidth: SIZE,
  conditionalFormats: v.array(CONDITIONAL_FORMAT),
  validations: v.array(VALIDATION),
  shapes: v.array(SHAPE),
  undrawn: v.array(v.object({ row: INDEX, column: INDEX, kind: v.picklist(UNDRAWN_KINDS) })),
  notes: v.optional(v.array(v.object({ row: INDEX, column: INDEX, text: v.string() }))),
  hidden: MARK,
  protected: MARK,
  filtered: MARK,
  hideGridlines: MARK,
  hideZeros: MARK,
  rightToLeft: MARK,
  frozen: v.optional(v.object({ rows: INDEX, columns: INDEX })),
  tabColour: v.optional(COLOUR),
});

/** A stored workbook with its formats. It is apart from `STORED_WORKBOOK` so that a game without formats is smaller. */
export const STORED_FORMATTED_WORKBOOK: v.GenericSchema<unknown, Workbook> = v.object({
  ...WORKBOOK_ENTRIES,
  sheets: v.array(v.object({ ...SHEET_ENTRIES, formats: v.optional(FORMATS) })),
  styles: v.optional(v.array(STYLE)),
  styledTables: v.optional(v.array(v.string())),
  mixedTexts: v.optional(v.array(v.string())),
});
