import { cellName, rangeName } from '../../../core/address.ts';
import { storedFormula } from '../../../formula/stored-formula.ts';
import { cellAt, columnNames, type Sheet, type SheetTable } from '../../model/sheet.ts';
import { escapeText } from '../strings.ts';
import { OWN_TABLE_STYLE } from '../tables.ts';
import { listTag, MAIN, tag, textTag } from './markup.ts';

/** `id` is its number among all the workbook's Tables. */
export function tableXml(sheet: Sheet, table: SheetTable, id: number): string {
  const { name, totals, headerless } = table;
  // Excel refuses a Table that is only a header.
  const range = {
    ...table.range,
    bottom: Math.max(table.range.bottom, table.range.top + (headerless ? 0 : 1)),
  };
  const columns = checkedNames(sheet, table).map((column, i) =>
    columnTag(sheet, { ...table, range }, column, i),
  );
  const ref = rangeName({ ...range, bottom: range.bottom + (totals ? 1 : 0) });
  return tag(
    'table',
    {
      ...MAIN,
      id,
      name,
      displayName: name,
      ref,
      headerRowCount: headerless && 0,
      totalsRowCount: totals && 1,
    },
    !headerless && tag('autoFilter', { ref: rangeName(range) }),
    listTag('tableColumns', columns),
    tag('tableStyleInfo', { name: OWN_TABLE_STYLE, showRowStripes: true }),
  );
}

export function columnTag(sheet: Sheet, table: SheetTable, name: string, index: number): string {
  const { range, totals, calculated } = table;
  const { value = null, formula: total } =
    (totals && cellAt(sheet, range.bottom + 1, range.left + index)) ?? {};
  const formula = calculated?.[index];
  const attributes = {
    id: index + 1,
    name: escapeText(name).replaceAll('\n', '_x000a_'),
    totalsRowFunction: total && 'custom',
    totalsRowLabel: total || value === null ? undefined : escapeText(String(value)),
  };
  return tag(
    'tableColumn',
    attributes,
    formula ? textTag('calculatedColumnFormula', storedFormula(formula, table.name)) : undefined,
    total && textTag('totalsRowFormula', storedFormula(total, table.name)),
  );
}

function checkedNames(sheet: Sheet, table: SheetTable): readonly string[] {
  const { top, left } = table.range;
  const names = columnNames(sheet, table);
  const taken = new Set(['']);
  names.forEach((name, i) => {
    const isText = table.columns !== undefined || typeof cellAt(sheet, top, left + i).value === 'string';
    if (!isText || taken.has(name.toLowerCase()))
      throw new Error(`Table ${table.name} needs a header of its own in ${cellName(top, left + i)}.`);
    taken.add(name.toLowerCase());
  });
  return names;
}
