import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { parseRange } from '../../../core/address.ts';
import { hashOfWorkbook } from '../../../sources/hash.ts';
import { columnPixels, rowPixels, styleAt } from '../../model/formats.ts';
import { STORED_FORMATTED_WORKBOOK } from '../../model/stored-formats.ts';
import { data, fixture, links, partsOf, read, zip } from '../../testing/files.ts';
import { readWorkbook } from '../read.ts';

const MANY = fixture('many-features.xlsx');
const formatted = (parts) => read(zip(parts), { formats: true });
const formatsOf = async (sheet, others) =>
  (await formatted(partsOf({ Map: sheet }, others))).sheets[0].formats;
const withPart = (kind, name, xml, sheet = '') => ({
  ...partsOf({ Map: sheet }),
  'xl/sheets/_rels/Map.xml.rels': links([kind, `../${name}`]),
  [`xl/${name}`]: xml,
});

describe('only what is asked for is read', () => {
  test('by default, no formats and no pictures', async () => {
    const plain = await read(MANY);
    expect(Object.keys(plain)).toEqual(['sheets', 'names', 'marksArrays']);
    expect(Object.keys(plain.sheets[0])).toEqual(['name', 'rows', 'tables']);
    expect((await read(MANY, { formats: true })).sheets[0].rows).toEqual(plain.sheets[0].rows);
  });

  test('pictures can come alone', async () => {
    const { sheets, images, styles } = await read(MANY, { pictures: true });
    expect([sheets[0].formats, styles]).toEqual([undefined, undefined]);
    expect(images).toEqual(Array(2).fill(expect.stringMatching(/^data:image\/png;base64,iVBOR/)));
    expect(sheets[0].pictures).toMatchObject([
      { row: 1, column: 5, image: 0 },
      { row: 19, column: 7, image: 1, description: 'key.png', anchor: { to: { x: 16, y: 16 } } },
    ]);
  });

  test.each(['Data', 'Board'])('a function decides from the cells: %s', async (name) => {
    const { styles } = await read(MANY, { formats: ({ sheets }) => sheets[0].name === name });
    expect(styles !== undefined).toBe(name === 'Data');
  });
});

test('with formats, a filter is noted and empty text is kept', async () => {
  const cells = '<sheetData><row r="1"><c r="A1" t="inlineStr"><is><t></t></is></c></row></sheetData>';
  const filter =
    '<autoFilter ref="A1:A2"><filterColumn colId="0"><filters blank="1"/></filterColumn></autoFilter>';
  const table = `<table name="T" ref="A1:A2">${filter}</table>`;
  expect((await formatsOf(filter)).filtered).toBe(true);
  expect((await formatted(withPart('table', 'table1.xml', table))).sheets[0].formats.filtered).toBe(true);
  expect((await formatsOf('<autoFilter ref="A1:A2"/>')).filtered).toBeUndefined();
  expect((await formatted(partsOf({ Map: cells }))).sheets[0].rows).toEqual([['']]);
  expect((await read(zip(partsOf({ Map: cells })))).sheets[0].rows.flat()).toEqual([]);
});

test('a workbook with many features', async () => {
  const book = await read(MANY, { formats: true });
  expect(styleAt(book, book.sheets[0], 4, 5)).toEqual({ checkbox: true });
  expect(book.sheets[0].tables[0].calculated).toEqual([null, null, '[[#This Row],HP]*2']);
  expect(book.sheets[0].formats).toMatchObject({
    conditionalFormats: [
      { kind: 'value', comparison: '>', formulas: ['4'], style: { fill: '#ff0000' } },
      { kind: 'data-bar', fromZero: true, longest: 100, colour: '#638ec6', negativeColour: '#ff0000' },
    ],
    validations: [{ kind: 'list', formulas: ['"a,b"'], alert: { severity: 'stop' } }],
    shapes: [{ outline: 'rect', text: 'a text box', style: { fill: '#ffffff' }, lineColour: '#808080' }],
    undrawn: [
      { kind: 'chart', row: 1, column: 7 },
      { kind: 'sparkline', row: 2, column: 5 },
    ],
    notes: [{ row: 1, column: 0, text: 'a note' }],
  });
});

test("a cell's style, and that of its row or column", async () => {
  const styles = `<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><i val="0"/><u/><sz val="9"/><color indexed="2"/><name val="Wingdings"/></font></fonts>
    <fills><fill/><fill><patternFill patternType="mediumGray"/></fill></fills>
    <borders><border/><border><start style="mediumDashed"/><top style="none"/></border></borders>
    <cellXfs><xf/><xf/><xf numFmtId="9" fontId="1" fillId="1" borderId="1"><alignment horizontal="center" vertical="top" wrapText="1" textRotation="135"/><protection locked="0" hidden="1"/></xf></cellXfs>`;
  const sheet = `<cols><col min="2" max="3" width="10" style="2"/><col min="4" max="4" hidden="1"/></cols>
    <sheetData><row ht="30"><c s="2"/><c s="1"/></row><row ht="30"/><row hidden="1"/></sheetData>`;
  const book = await formatted(partsOf({ Map: sheet }, { styles }));
  const [{ formats }] = book.sheets;
  // prettier-ignore
  const fancy = {
    numberFormat: '0%', font: 'Wingdings', size: 9, bold: true, underline: true, colour: '#ff0000', fill: '#808080',
    borders: { left: { pattern: 'dashed', width: 2, colour: '#000000' } },
    align: 'centre', verticalAlign: 'top', wrap: true, rotation: -45, unlocked: true, formulaHidden: true,
  };
  expect(book.styles).toEqual([{}, fancy]);
  expect([0, 1, 2].map((column) => styleAt(book, book.sheets[0], 0, column))).toEqual([fancy, {}, fancy]);
  expect([0, 1, 2, 3].map((row) => rowPixels(formats, row))).toEqual([40, 40, 0, 20]);
  expect([0, 1, 2, 3].map((column) => columnPixels(formats, column))).toEqual([64, 70, 70, 0]);
});

test("rules and validations in Excel 2010's extension", async () => {
  const { conditionalFormats, validations } = await formatsOf(`<extLst><ext>
    <x14:conditionalFormatting><x14:cfRule type="expression" priority="7" stopIfTrue="1"><xm:f>Other!A1</xm:f><x14:dxf><font><b val="0"/></font></x14:dxf></x14:cfRule>
    <x14:cfRule type="iconSet" priority="2"><x14:iconSet custom="1"><x14:cfvo type="percent"><xm:f>0</xm:f></x14:cfvo><x14:cfvo type="num" gte="0"><xm:f>5</xm:f></x14:cfvo>
    <x14:cfIcon iconSet="NoIcons" iconId="0"/><x14:cfIcon iconSet="3Stars" iconId="2"/></x14:iconSet></x14:cfRule><xm:sqref>A1 C:C</xm:sqref></x14:conditionalFormatting>
    <x14:dataValidation type="list"><x14:formula1><xm:f>Other!A1:A3</xm:f></x14:formula1><xm:sqref>B2</xm:sqref></x14:dataValidation></ext></extLst>`);
  const ranges = ['A1', 'C1:C1048576'].map(parseRange);
  const steps = [
    { kind: 'percent', formula: '0', icon: null },
    { kind: 'number', formula: '5', exclusive: true, icon: { set: '3Stars', index: 2 } },
  ];
  expect(conditionalFormats).toEqual([
    { ranges, priority: 2, kind: 'icons', steps },
    { ranges, priority: 7, stopIfTrue: true, kind: 'formula', formula: 'Other!A1', style: { bold: false } },
  ]);
  expect(validations).toEqual([{ ranges: [parseRange('B2')], kind: 'list', formulas: ['Other!A1:A3'] }]);
});

test('a form button has its caption and macro, and other controls are noted', async () => {
  const vml = `<xml><v:shape><![if gte mso 9]><v:textbox><div><font size="220">New<br>
    game</font></div></v:textbox><![endif]><x:ClientData ObjectType="Button"><x:Anchor>
    1, 5, 2, 0, 3, 0, 4, 10</x:Anchor><x:FmlaMacro>[0]!Module1.Deal</x:FmlaMacro></x:ClientData></v:shape>
    <v:shape><x:ClientData ObjectType="Spin"><x:Anchor>6,0,7,0,8,0,9,0</x:Anchor></x:ClientData></v:shape></xml>`;
  const { sheets } = await formatted(withPart('vmlDrawing', 'd.vml', vml, '<legacyDrawing r:id="r0"/>'));
  const anchor = { from: { column: 1, x: 5, row: 2, y: 0 }, to: { column: 3, x: 0, row: 4, y: 10 } };
  expect(sheets[0].formats).toMatchObject({
    shapes: [{ outline: 'button', text: 'New\ngame', macro: 'Deal', anchor, style: { size: 11 } }],
    undrawn: [{ kind: 'control', row: 7, column: 6 }],
  });
});

test('each member of a group has its own place and macro', async () => {
  const drawing = `<wsDr><oneCellAnchor><from><col>1</col><row>1</row></from><grpSp><grpSpPr><xfrm><ext cx="952500" cy="952500"/><chOff x="10" y="10"/><chExt cx="100" cy="100"/></xfrm></grpSpPr>
    <sp macro="'My book.xlsm'!Hit"><spPr><xfrm><off x="60" y="10"/><ext cx="50" cy="20"/></xfrm><prstGeom prst="ellipse"/></spPr></sp>
    <pic><blipFill><blip r:embed="gone"/></blipFill></pic></grpSp></oneCellAnchor></wsDr>`;
  expect((await formatted(withPart('drawing', 'd.xml', drawing))).sheets[0].formats).toMatchObject({
    shapes: [{ outline: 'ellipse', macro: 'Hit', anchor: { from: { x: 50, y: 0 }, to: { x: 100, y: 20 } } }],
    undrawn: [{ kind: 'picture', row: 1, column: 1 }],
  });
});

test('a style far from every value is dropped', async () => {
  const styles = '<cellXfs><xf/><xf numFmtId="9"/></cellXfs>';
  expect((await formatsOf(data('<c s="1"/><c r="XFD1048576" s="1"/>'), { styles })).cellStyles).toEqual([
    [1],
  ]);
});

test('changed XML gives a named problem or a workbook that can be stored', async () => {
  const parts = unzipSync(MANY);
  const paths = Object.keys(parts).filter((path) => /sheet1|styles|drawing|rich|metadata|table/i.test(path));
  const junk = fc.constantFrom('', '-1', '-0', '0', '1e999', '1e308', '99999999', '0.5', 'x', 'constructor');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), fc.noBias(fc.nat()), junk, async (path, at, text) => {
      const tokens = strFromU8(parts[path]).split(/(?<==")([^"]*)(?=")/);
      const changed = tokens.with((at % (tokens.length - 1)) | 1, text).join('');
      const result = await readWorkbook(zip({ ...parts, [path]: changed }, { level: 0 }), { formats: true });
      if (!result.ok) return void expect(result.problems[0].message).not.toContain('reading it failed');
      const stored = JSON.parse(JSON.stringify(result.value));
      expect(v.parse(STORED_FORMATTED_WORKBOOK, stored)).toStrictEqual(result.value);
    }),
    { numRuns: 200 },
  );
});

test('a Table’s style and a text in several fonts are noted, and the cells keep their name', async () => {
  const run = (text, font) => `<r><rPr>${font}</rPr><t>${text}</t></r>`;
  const cell = (runs) => `<c t="inlineStr"><is>${runs}</is></c>`;
  const row =
    cell(run('a', '') + run('b', '<b/>')) + cell(run('c', '<b/>') + run('d', '<b/><rFont val="X"/>'));
  const table = (style) => `<table name="T" ref="A1:A2"><tableStyleInfo name="${style}"/></table>`;
  const withStyle = (style) => formatted(withPart('table', 't.xml', table(style), data(row)));
  const [blue, ours] = [await withStyle('TableStyleMedium2'), await withStyle('TableStyleLight1')];
  expect([blue.styledTables, ours.styledTables, blue.mixedTexts]).toEqual([['T'], undefined, ['ab']]);
  expect(hashOfWorkbook(blue)).toBe(hashOfWorkbook(ours));
});
