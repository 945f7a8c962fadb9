// Has LibreOffice calculate the formulas of the fixture, and lists those where the engine's answer differs.
// Given a text file with one formula to a line, it compares those too and adds the agreed ones to the fixture.
//
//   npx tsx scripts/compare-formulas.ts [more-formulas.txt]

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import ExcelJS from 'exceljs';
import { format, resolveConfig } from 'prettier';
import { fileText } from '../src/formula/file-text.ts';
import { calculate, isError, type Scalar } from '../src/formula/index.ts';

type Answer = { value: number | string | boolean } | { error: string };

interface Fixture {
  cells: Record<string, Scalar>;
  cases: ({ formula: string } & Answer)[];
}

const FIXTURE = fileURLToPath(new URL('../src/formula/fixtures/edge-cases.json', import.meta.url));

/** Clear of the rows and columns that the formulas read. */
const formulaCell = (index: number): string => `Z${index + 101}`;

function answerOf(value: Scalar): Answer {
  if (isError(value)) return { error: value.error };
  return { value: typeof value === 'number' ? Number(value.toPrecision(15)) : (value ?? '') };
}

async function askLibreOffice(cells: Fixture['cells'], formulas: readonly string[]): Promise<Answer[]> {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('Cases');
  for (const [address, value] of Object.entries(cells)) {
    sheet.getCell(address).value = isError(value) ? { formula: value.error } : value;
  }
  for (const [index, formula] of formulas.entries()) {
    sheet.getCell(formulaCell(index)).value = { formula: fileText(formula) };
  }
  const folder = mkdtempSync(join(tmpdir(), 'sheetcade-formulas-'));
  try {
    const file = join(folder, 'cases.xlsx');
    await book.xlsx.writeFile(file);
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
    execFileSync('soffice', [
      profile,
      '--headless',
      '--convert-to',
      'xlsx',
      '--outdir',
      join(folder, 'out'),
      file,
    ]);
    const calculated = await new ExcelJS.Workbook().xlsx.readFile(join(folder, 'out', 'cases.xlsx'));
    return formulas.map((_, index) => {
      const result = calculated.worksheets[0]!.getCell(formulaCell(index)).result as Scalar | undefined;
      return answerOf(result ?? null);
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const fixture = JSON.parse(readFileSync(FIXTURE, 'utf8')) as Fixture;
const known = new Set(fixture.cases.map(({ formula }) => formula));
const more = process.argv[2] === undefined ? [] : readFileSync(process.argv[2], 'utf8').split(/\r?\n/);
const formulas = [...new Set([...known, ...more.filter((line) => line.startsWith('='))])];
const answers = await askLibreOffice(fixture.cells, formulas);

let agreed = 0;
for (const [index, formula] of formulas.entries()) {
  const theirs = answers[index]!;
  const ours = JSON.stringify(answerOf(calculate(formula, { cells: fixture.cells })));
  if (ours === JSON.stringify(theirs)) {
    agreed++;
    if (!known.has(formula)) fixture.cases.push({ formula, ...theirs });
  } else {
    console.log(`${formula}\tours ${ours}\tLibreOffice ${JSON.stringify(theirs)}`);
    process.exitCode = 1;
  }
}
console.log(`${agreed} of ${formulas.length} formulas agree.`);
if (fixture.cases.length > known.size) {
  writeFileSync(
    FIXTURE,
    await format(JSON.stringify(fixture), { ...(await resolveConfig(FIXTURE)), filepath: FIXTURE }),
  );
}
