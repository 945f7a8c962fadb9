import { explain, fail, type Failure } from '../../../core/result.ts';
import { storedFormula } from '../../../formula/stored-formula.ts';
import type { DefinedName, Sheet, Workbook } from '../../model/sheet.ts';
import { escapeText } from '../strings.ts';
import { CellWriter, stringTags } from './cells.ts';
import { withFormats } from './copy.ts';
import { LINKING, MAIN, tag, textTag } from './markup.ts';
import { Package, type Part } from './package.ts';
import { isSheetName } from './plan.ts';
import { CHECKBOX_PART } from './style-sheet.ts';
import { worksheetXml } from './worksheet.ts';

/**
 * Makes an .xlsx file of all that the model holds but what cannot be drawn. Formulas may be given as they are typed
 * or as a file has them. A workbook that a spreadsheet would call corrupt is a bug, and throws with the reason.
 */
export function writeWorkbook(workbook: Workbook): Uint8Array {
  checkSheets(workbook.sheets);
  const file = new Package(workbook.images ?? []);
  file.add(undefined, 'officeDocument', (part) => workbookXml(withFormats(workbook), file, part));
  return file.zip();
}

/** Says why a file cannot have sheets of these names, if it cannot. */
export function refuseSheetNames({ sheets }: Pick<Workbook, 'sheets'>): Failure | undefined {
  const names = sheets.map(({ name }) => name.toLowerCase());
  const sheet = sheets.find(({ name }, i) => !isSheetName(name) || names.indexOf(names[i]!) < i)?.name;
  const rule = 'Give it a name of its own, of up to 31 characters and without \\ / ? * : [ or ].';
  return sheet === undefined
    ? undefined
    : fail('bad-sheet-name', `A sheet cannot be named "${sheet}". ${rule}`, { sheet });
}

function checkSheets(sheets: readonly Sheet[]): void {
  const refusal = refuseSheetNames({ sheets });
  if (refusal) throw new Error(explain(refusal));
  if (sheets.every(({ formats }) => formats?.hidden))
    throw new Error('A workbook needs a sheet that is not hidden.');
}

function workbookXml(workbook: Workbook, file: Package, part: Part): string {
  const { sheets, names, from1904 } = workbook;
  const cells = new CellWriter(workbook);
  let blocks = 0;
  const writing = { file, cells, takeBlock: () => ++blocks };
  const activeTab = sheets.findIndex(({ formats }) => !formats?.hidden);
  const tabs = sheets.map((sheet, index) => {
    const { id, number } = file.add(part, 'worksheet', (own) =>
      worksheetXml(writing, sheet, own, index === activeTab),
    );
    const state = sheet.formats?.hidden && 'hidden';
    return tag('sheet', { name: escapeText(sheet.name), sheetId: number, state, 'r:id': id });
  });
  addSharedParts(file, part, cells);
  return tag(
    'workbook',
    { ...MAIN, ...LINKING },
    tag('workbookPr', { date1904: from1904 }),
    tag('bookViews', {}, tag('workbookView', { activeTab })),
    tag('sheets', {}, tabs),
    names.length > 0 &&
      tag(
        'definedNames',
        {},
        names.map((name) => nameTag(name, sheets)),
      ),
    cells.needsCalculation && tag('calcPr', { fullCalcOnLoad: true }),
  );
}

function addSharedParts(file: Package, part: Part, { strings, styles, metadata }: CellWriter): void {
  file.add(part, 'sharedStrings', () => tag('sst', MAIN, stringTags(strings)));
  file.add(part, 'styles', () => styles.xml);
  if (styles.hasCheckboxes) file.add(part, 'FeaturePropertyBag', () => CHECKBOX_PART);
  metadata.write(file, part);
}

function nameTag({ name, formula, sheet }: DefinedName, sheets: readonly Sheet[]): string {
  const place = sheets.findIndex((each) => each.name === sheet);
  // A name may belong to a chart sheet, which the model leaves out.
  if (sheet !== undefined && place < 0) return '';
  return textTag('definedName', storedFormula(formula), {
    name,
    localSheetId: place < 0 ? undefined : place,
  });
}
