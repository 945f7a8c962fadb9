import { inRange } from '../../core/address.ts';
import { storedFormula } from '../../formula/stored-formula.ts';
import type { Picture } from '../model/drawings.ts';
import type { SheetFormats } from '../model/formats.ts';
import type { ConditionalFormat, Threshold, Validation } from '../model/rules.ts';
import type { Cell, Sheet, SheetTable, Workbook } from '../model/sheet.ts';
import { mapShared, withFields } from './difference.ts';
import { followFormula, followRule } from './follow-formula.ts';
import { requoted, type Requote } from './quotes.ts';
import { followAnchor, followCell, followOnSheet, followPoint, sheetAfter, type Shift } from './shift.ts';

/**
 * The workbook with every reference following a shift, and with all that lies on its cells in its new place. The
 * edit that made the shift moves the cells themselves, and their merges and Tables.
 */
export function followShift(workbook: Workbook, shift: Shift, requote?: Requote): Workbook {
  const withQuotes = (formula: string): string => (requote ? requoted(formula, requote) : formula);
  const sheets = mapShared(workbook.sheets, (sheet) => {
    const pictures =
      sheet.pictures && mapShared(sheet.pictures, (each) => followPicture(shift, sheet.name, each));
    return withFields(sheet, {
      rows: followCells(shift, sheet, withQuotes),
      tables: mapShared(sheet.tables, (table) => followCalculated(shift, sheet.name, table)),
      pictures: pictures?.length ? pictures : undefined,
      formats: sheet.formats && followFormats(shift, sheet.name, sheet.formats),
    });
  });
  const names = mapShared(workbook.names, (name) =>
    withFields(name, { formula: withQuotes(followDefinition(name.formula, shift, name.sheet)) }),
  );
  return withFields(workbook, { sheets, names });
}

/** What a defined name stands for after a shift. */
export function followDefinition(formula: string, shift: Shift, sheet: string | undefined): string {
  return followFormula(formula, shift, { sheet: shift.kind === 'name' ? sheet : undefined });
}

/** A real formula, or text that starts with `=`, which games take for one. */
export function writtenFormula(cell: Cell): string | undefined {
  if (typeof cell === 'object' && cell?.formula !== undefined) return cell.formula;
  const value = typeof cell === 'object' ? cell?.value : cell;
  return typeof value === 'string' && value.startsWith('=') ? value.slice(1) : undefined;
}

function followCells(
  shift: Shift,
  { name, rows, tables }: Sheet,
  finish: (formula: string) => string,
): Sheet['rows'] {
  return mapShared(rows, (cells, row) =>
    mapShared(cells, (cell, column) => {
      const written = writtenFormula(cell);
      if (written === undefined) return cell;
      const table = tables.find(({ range }) =>
        inRange({ ...range, bottom: range.bottom + 1 }, row, column),
      )?.name;
      // A formula that leaves its Table must name it.
      const leaves =
        table &&
        shift.kind === 'block' &&
        shift.sheet === name &&
        inRange(shift.range, row, column) &&
        written.includes('[');
      const followed = followFormula(leaves ? storedFormula(written, table) : written, shift, {
        sheet: name,
        movedTo: sheetAfter(shift, name, row, column),
        table,
      });
      const formula = finish(followed);
      if (formula === written) return cell;
      if (typeof cell !== 'object') return `=${formula}`;
      return cell!.formula === undefined ? { ...cell, value: `=${formula}` } : { ...cell!, formula };
    }),
  );
}

/** A column's formula is written for its first row of data, as a rule's is. */
function followCalculated(shift: Shift, sheet: string, table: SheetTable): SheetTable {
  const { range, headerless, calculated } = table;
  const follow = (formula: string, left: number): string =>
    shift.kind === 'lines'
      ? followRule(shift, sheet, [
          { ...range, top: range.top + (headerless ? 0 : 1), left, right: left },
        ]).follow(formula)
      : followFormula(formula, shift, { sheet, table: table.name, staysPut: true });
  return withFields(table, {
    calculated:
      calculated && mapShared(calculated, (formula, i) => formula && follow(formula, range.left + i)),
  });
}

function followPicture(shift: Shift, sheet: string, picture: Picture): Picture | undefined {
  if (!picture.anchor) return followCell(shift, sheet, picture);
  const anchor = followAnchor(shift, sheet, picture.anchor);
  return withFields(picture, { anchor, row: anchor.from.row, column: anchor.from.column });
}

function followFormats(shift: Shift, sheet: string, formats: SheetFormats): SheetFormats {
  const notes = formats.notes && mapShared(formats.notes, (note) => followCell(shift, sheet, note));
  const pinned =
    formats.pinned &&
    mapShared(formats.pinned, (pin) =>
      withFields(pin, { range: followOnSheet(shift, sheet, pin.range) ?? pin.range }),
    );
  return withFields(formats, {
    conditionalFormats: mapShared(formats.conditionalFormats, (rule) => followedRule(shift, sheet, rule)),
    validations: mapShared(formats.validations, (rule) => followedRule(shift, sheet, rule)),
    shapes: mapShared(formats.shapes, (shape) =>
      withFields(shape, { anchor: followAnchor(shift, sheet, shape.anchor) }),
    ),
    undrawn: mapShared(formats.undrawn, (each) =>
      (each.kind === 'sparkline' ? followCell : followPoint)(shift, sheet, each),
    ),
    notes: notes?.length ? notes : undefined,
    pinned,
  });
}

function followedRule<Rule extends ConditionalFormat | Validation>(
  shift: Shift,
  sheet: string,
  rule: Rule,
): Rule | undefined {
  const { ranges, follow } = followRule(shift, sheet, rule.ranges);
  return ranges.length === 0
    ? undefined
    : withFields(withFormulas(rule, follow), { ranges } as Partial<Rule>);
}

interface WithFormulas {
  readonly formula?: string;
  readonly formulas?: readonly string[];
  readonly stops?: readonly Threshold[];
  readonly steps?: readonly Threshold[];
  readonly low?: Threshold;
  readonly high?: Threshold;
}

/** A rule or a validation with each of its formulas changed. */
export function withFormulas<Rule extends object>(rule: Rule, change: (formula: string) => string): Rule {
  const { formula, formulas, stops, steps, low, high }: WithFormulas = rule;
  const inside = (threshold: Threshold): Threshold => withFormulas(threshold, change);
  return withFields(rule, {
    formula: formula && change(formula),
    formulas: formulas && mapShared(formulas, change),
    stops: stops && mapShared(stops, inside),
    steps: steps && mapShared(steps, inside),
    low: low && inside(low),
    high: high && inside(high),
  } as unknown as Partial<Rule>);
}
