import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withFreshResults } from '../book/fresh-results.ts';
import { parseRange } from '../core/address.ts';
import { applyEdit, applyEdits } from '../workbook/edit/apply.ts';
import { cellOf, insert, move, remove, type } from '../workbook/testing/edits.ts';
import { data, fixture, links, partsOf, read, valueOf, zip } from '../workbook/testing/files.ts';
import { validatorErrors } from '../workbook/testing/office.ts';
import { meaningOf, randomEdits } from '../workbook/testing/random-edits.ts';
import { WHOLE_MODEL } from '../workbook/testing/whole-model.ts';
import { writeWorkbook } from '../workbook/xlsx/write/write.ts';
import { saveEdits } from './editing.ts';

const FILES = {
  'the whole model': writeWorkbook(WHOLE_MODEL),
  'many features': fixture('many-features.xlsx'),
  'totals row': fixture('totals-row.xlsx'),
};
const open = (bytes) => read(bytes, { formats: true });
const saved = async (bytes, ...edits) => valueOf(await saveEdits(bytes, edits));
const textsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part, true)]));

function changedParts(before, after) {
  const [was, is] = [before, after].map(textsOf);
  return Object.keys({ ...was, ...is }).filter((path) => was[path] !== is[path]);
}

test.each(Object.keys(FILES))(
  'random edits to %s are saved, and undone',
  async (name) => {
    const start = await open(FILES[name]);
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const { workbook, edits, inverses } = randomEdits(start, seed, 12);
        const { shifts } = valueOf(applyEdits(start, edits));
        const expected = withFreshResults(start, workbook, shifts).workbook;
        expect(meaningOf(await open(await saved(FILES[name], ...edits)))).toEqual(meaningOf(expected));
        const stored = JSON.parse(JSON.stringify(inverses.toReversed()));
        expect(
          stored.reduce((now, inverse) => valueOf(applyEdit(now, inverse)).workbook, workbook),
        ).toStrictEqual(start);
      }),
      { numRuns: 8, endOnFailure: true },
    );
  },
  300_000,
);

test("what is saved gains no error from Microsoft's validator", async () => {
  const bytes = FILES['the whole model'];
  const { edits } = randomEdits(await open(bytes), 1, 60);
  expect(await validatorErrors(await saved(bytes, ...edits))).toEqual([]);
});

test('an edit changes only its own part, and one that is undone changes none', async () => {
  const bytes = FILES['many features'];
  const workbook = await open(bytes);
  const edit = type(`${workbook.sheets[1].name}!Z9`, 5);
  expect(changedParts(bytes, await saved(bytes, edit))).toEqual(['xl/worksheets/sheet2.xml']);
  expect(changedParts(bytes, await saved(bytes, edit, valueOf(applyEdit(workbook, edit)).inverse))).toEqual(
    [],
  );
});

test('results are fresh where an edit reaches them, and kept where none does', async () => {
  const sheet = data(
    '<c><v>1</v></c><c><f t="shared" si="0" ref="B1:C1">A1*2</f><v>2</v></c><c><f t="shared" si="0"/><v>4</v></c><c><f>RAND()</f><v>0.5</v></c>',
  );
  const workbook = await open(
    await saved(zip(partsOf({ S: sheet })), type('S!A1', 5), type('S!A3', '=SEQUENCE(1,2,C1)')),
  );
  expect(['B1', 'C1', 'D1', 'A3', 'B3'].map((cell) => cellOf(workbook, `S!${cell}`).value)).toEqual([
    10, 20, 0.5, 20, 21,
  ]);
  expect(cellOf(workbook, 'S!A3').array).toEqual({ range: parseRange('A3:B3'), spills: true });
});

test('a cell that moves keeps its rich text, and one that is painted keeps its theme font', async () => {
  const rich = '<is><r><rPr><b/></rPr><t>a</t></r><r><t>b</t></r></is>';
  const styles =
    '<fonts><font/><font><color theme="4"/></font></fonts><cellXfs><xf/><xf fontId="1"/></cellXfs>';
  const bytes = zip(partsOf({ S: data(`<c s="1" t="inlineStr">${rich}</c>`) }, { styles }));
  const paint = { kind: 'set-format', sheet: 'S', ranges: [parseRange('C3')], format: { fill: '#ff0000' } };
  const parts = textsOf(await saved(bytes, move('S!A1', 'S!C3'), paint));
  expect(parts['xl/sheets/S.xml']).toContain(`<c s="2" t="inlineStr" r="C3">${rich}</c>`);
  expect(parts['xl/styles.xml']).toMatch(/<xf fontId="1" fillId="2"/);
});

const WITH_PARTS = zip({
  ...partsOf(
    {
      S: `${data('<c><v>1</v></c>')}<autoFilter ref="A1:C9"><filterColumn colId="2"/></autoFilter><hyperlinks><hyperlink ref="A2" location="S!B5"/><hyperlink ref="A3"/></hyperlinks><extLst><ext><sparkline><xm:f>S!A1:A9</xm:f><xm:sqref>D5</xm:sqref></sparkline></ext></extLst>`,
    },
    {
      workbook:
        '<definedNames><definedName name="_xlnm.Print_Area" localSheetId="0">S!$A$1:$C$9</definedName></definedNames>',
    },
  ),
  'xl/sheets/_rels/S.xml.rels': links(
    ['drawing', '../drawing.xml'],
    ['pivotTable', '../pivot.xml'],
    ['ctrlProp', '../control.xml'],
  ),
  'xl/drawing.xml': '<wsDr/>',
  'xl/_rels/drawing.xml.rels': links(['chart', 'chart.xml']),
  'xl/chart.xml': '<c:chartSpace><c:f>S!$C$2:$C$9</c:f></c:chartSpace>',
  'xl/control.xml': '<formControlPr fmlaLink="$C$7"/>',
  'xl/pivot.xml': '<pivotTableDefinition><location ref="F10:G12"/></pivotTableDefinition>',
  'xl/_rels/pivot.xml.rels': links(['pivotCacheDefinition', 'cache.xml']),
  'xl/cache.xml': '<pivotCacheDefinition><worksheetSource ref="A1:C9" sheet="S"/></pivotCacheDefinition>',
});

test('references follow in the parts that the model does not hold', async () => {
  const edits = [
    remove('S', 'rows', 2),
    insert('S', 'columns', 1),
    { kind: 'rename-sheet', sheet: 'S', name: 'A b' },
  ];
  const all = Object.values(textsOf(await saved(WITH_PARTS, ...edits))).join();
  for (const text of [
    "<c:f>'A b'!$D$2:$D$8</c:f>",
    "'A b'!$A$1:$D$8</definedName>",
    '<autoFilter ref="A1:D8"><filterColumn colId="3"/>',
    `<hyperlinks><hyperlink ref="A2" location="'A b'!C4"/></hyperlinks>`,
    "<xm:f>'A b'!A1:A8</xm:f><xm:sqref>E4</xm:sqref>",
    'fmlaLink="$D$6"',
    '<location ref="G9:H11"/>',
    '<worksheetSource ref="A1:D8" sheet="A b"/>',
  ])
    expect(all).toContain(text);
});

test('an edit inside a pivot table is refused when it is made', async () => {
  const workbook = await open(WITH_PARTS);
  for (const edit of [type('S!G11', 1), insert('S', 'rows', 10), move('S!A1', 'S!F10')])
    expect(applyEdit(workbook, edit).problems).toMatchObject([{ code: 'cannot-save', cell: 'F10' }]);
});

test('a formula that reads the date is saved with the date as its result', async () => {
  const { sheets } = await open(
    await saved(FILES['many features'], type('Data!H1', '=TODAY()>DATE(2026,1,1)')),
  );
  expect(sheets[0].rows[0][7]).toMatchObject({ value: true });
});
