import { parseRange } from '../../core/address.ts';
import { compact, mark } from '../model/compact.ts';
import { columnNames, type Sheet, type SheetTable } from '../model/sheet.ts';
import type { Archive } from './archive.ts';
import type { XmlElement } from './element.ts';
import { unescapeText } from './strings.ts';
import { damaged } from './unreadable.ts';
import { readXml } from './xml.ts';

export const OWN_TABLE_STYLE = 'TableStyleLight1';

export function nameOfTable(root: XmlElement): string {
  return unescapeText(root.attribute('displayName') ?? root.attribute('name') ?? '');
}

export function readTable(archive: Archive, path: string, sheet: Sheet): SheetTable {
  const root = readXml(archive, path);
  const name = nameOfTable(root);
  const whole = parseRange(root.attribute('ref') ?? '');
  if (!name || !whole) throw damaged(`the Table in its part ${path} has no name or no range`);
  const hasTotals = (root.number('totalsRowCount') ?? 0) > 0;
  const table = compact({
    name,
    range: { ...whole, bottom: Math.max(whole.top, whole.bottom - Number(hasTotals)) },
    totals: mark(hasTotals),
    headerless: mark(root.number('headerRowCount') === 0),
  });

  const columns = root.child('tableColumns')?.childrenNamed('tableColumn') ?? [];
  if (columns.length !== whole.right - whole.left + 1) return table;
  const names = columns.map((column) => unescapeText(column.attribute('name') ?? ''));
  const areShown = !table.headerless && columnNames(sheet, table).every((shown, i) => shown === names[i]);
  const calculated = columns.map(
    (column) => unescapeText(column.child('calculatedColumnFormula')?.text ?? '').replace(/^=/, '') || null,
  );
  return compact({
    ...table,
    columns: areShown ? undefined : names,
    calculated: calculated.some(Boolean) ? calculated : undefined,
  });
}
