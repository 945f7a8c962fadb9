import { withFreshResults } from '../book/fresh-results.ts';
import { nowAt } from '../book/now.ts';
import { ok, type Result } from '../core/result.ts';
import { applyEdits } from '../workbook/edit/apply.ts';
import type { Edit, EditHooks } from '../workbook/edit/edit.ts';
import type { Shift } from '../workbook/edit/shift.ts';
import type { Workbook } from '../workbook/model/sheet.ts';
import { patchWorkbook } from '../workbook/xlsx/patch/patch.ts';
import { readWorkbook } from '../workbook/xlsx/read.ts';
import { UnreadableFile } from '../workbook/xlsx/unreadable.ts';
import { refuseSheetNames, writeWorkbook } from '../workbook/xlsx/write/write.ts';
import type { WorkbookKind } from './kind.ts';

/** A file, and the workbook that its edits start from. */
export interface Editable {
  readonly original: Uint8Array;
  readonly workbook: Workbook;
}

/** Cells that came from no .xlsx file, such as a CSV world's, are made into one first. */
export async function openForEditing(
  source: Uint8Array | Workbook,
  kind: Pick<WorkbookKind, 'template'>,
): Promise<Result<Editable>> {
  const original = ArrayBuffer.isView(source) ? ok(source) : await fileOf(source, kind);
  if (!original.ok) return original;
  const workbook = await readWorkbook(original.value, { formats: true });
  return workbook.ok ? ok({ original: original.value, workbook: workbook.value }) : workbook;
}

/** Cells with mistakes get no template, so they are written as they are, to be mended. */
async function fileOf(cells: Workbook, kind: Pick<WorkbookKind, 'template'>): Promise<Result<Uint8Array>> {
  const refusal = refuseSheetNames(cells);
  const template = await kind.template(cells);
  return template.ok ? template : (refusal ?? ok(writeWorkbook(cells)));
}

/** The original file with these edits made to it, and with the results that they change. */
export async function saveEdits(
  original: Uint8Array,
  edits: readonly Edit[],
  hooks?: EditHooks,
): Promise<Result<Uint8Array>> {
  const before = await readWorkbook(original, { formats: true });
  if (!before.ok) return before;
  const edited = applyEdits(before.value, edits, hooks);
  if (!edited.ok) return edited;
  const { workbook, shifts } = edited.value;
  const finished = applyEdits(
    workbook,
    workbook === before.value ? [] : (hooks?.beforeSave?.(workbook) ?? []),
  );
  return savedAs(
    { original, workbook: before.value },
    finished.ok ? finished.value.workbook : workbook,
    shifts,
  );
}

/** The same for edits that have been made, with the workbook and the shifts that they gave. */
export function savedAs(
  { original, workbook: before }: Editable,
  edited: Workbook,
  shifts: readonly Shift[],
): Result<Uint8Array> {
  const { workbook: after, needsCalculation } = withFreshResults(before, edited, shifts, {
    now: nowAt(new Date()),
  });
  try {
    return ok(patchWorkbook(original, { before, after, shifts, needsCalculation }));
  } catch (error) {
    // A part that reading passes over, such as a chart, may be damaged.
    if (error instanceof UnreadableFile) return error.failure;
    throw error;
  }
}
