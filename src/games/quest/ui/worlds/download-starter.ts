import { explain } from '../../../../core/result.ts';
import { download } from '../../../../ui/download.ts';
import { bundledWorkbook, type BundledName } from '../../bundled/index.ts';
import { workbookFor } from '../../templates/index.ts';

/** Downloads a bundled world as a workbook to edit. Load this on demand: it brings the .xlsx writer with it. */
export async function downloadStarter(name: BundledName = 'starter'): Promise<void> {
  const bytes = await workbookFor(await bundledWorkbook(name));
  if (!bytes.ok) throw new Error(explain(bytes));
  download(`${name}.xlsx`, bytes.value, 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet');
}
