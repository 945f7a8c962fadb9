import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName, columnName, inRange, parseCell, parseRange, rangeName } from './address.ts';
import { placeOf } from './result.ts';

test('columns are named as in a spreadsheet', () => {
  expect([0, 25, 26, 701, 702, 16_383].map(columnName)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA', 'XFD']);
});

test('every cell comes back from its name', () => {
  const cell = fc.record({ row: fc.nat(1_048_575), column: fc.nat(16_383) });
  fc.assert(fc.property(cell, (at) => void expect(parseCell(cellName(at.row, at.column))).toEqual(at)));
});

test.each(['', 'A', '1', 'A0', 'XFE1', 'A1048577', 'A1B', 'A1:', 'A1:B2:C3'])(
  '"%s" is no cell or range',
  (text) => {
    expect([parseCell(text), parseRange(text)]).toEqual([undefined, undefined]);
  },
);

test('a range may have dollars, any case and its corners in any order', () => {
  expect(['$m$9 : k12', 'b2:B2'].map((text) => rangeName(parseRange(text)))).toEqual(['K9:M12', 'B2']);
});

test('a range holds its edges', () => {
  const held = ['B2', 'C3', 'A2', 'D2', 'B1', 'B4']
    .map(parseCell)
    .map(({ row, column }) => inRange(parseRange('B2:C3'), row, column));
  expect(held).toEqual([true, true, false, false, false, false]);
});

test.each([
  ['Fort', 'D7', 'Fort!D7'],
  ["Tom's Yard", 'A1', "'Tom''s Yard'!A1"],
  ['Fort', null, 'Fort'],
  [null, null, ''],
])('a problem in %s at %s is placed as "%s"', (sheet, cell, place) => {
  expect(placeOf({ sheet, cell })).toBe(place);
});
