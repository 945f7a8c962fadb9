import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readWorkbook } from './read.ts';
import { read } from './testing/files.ts';
import { FULL_PLAN, FULL_PLAN_ROWS } from './testing/plans.ts';
import { writeWorkbook } from './write.ts';

/** The planned workbook, opened by LibreOffice and saved in another format. */
async function savedAs(extension) {
  const folder = mkdtempSync(join(tmpdir(), 'sheetcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'plan.xlsx'), await writeWorkbook(FULL_PLAN));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
  execFileSync(
    'soffice',
    [profile, '--headless', '--convert-to', extension, '--outdir', 'saved', 'plan.xlsx'],
    { cwd: folder },
  );
  return readFileSync(join(folder, 'saved', `plan.${extension}`));
}

test('LibreOffice opens a written workbook and saves the same cells, Tables and names', async () => {
  const { sheets, names } = await read(await savedAs('xlsx'));
  expect(sheets.map(({ rows }) => rows)).toEqual(FULL_PLAN_ROWS);
  expect(sheets[0].tables).toEqual(FULL_PLAN.sheets[0].tables);
  expect(names).toEqual(FULL_PLAN.names);
});

test("LibreOffice's .xls is named as such", async () => {
  expect((await readWorkbook(await savedAs('xls'))).problems[0].message).toContain('(.xls)');
});
