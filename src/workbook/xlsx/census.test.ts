import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName } from '../../core/address.ts';
import { data, partsOf, zip } from '../testing/files.ts';
import { Archive } from './archive.ts';
import { findExcess } from './census.ts';
import { readWorksheet } from './worksheet.ts';

const path = (name) => `xl/sheets/${name}.xml`;
const excessIn = (sheets, room, options) =>
  findExcess(
    new Archive(zip(partsOf(sheets), options)),
    Object.keys(sheets).map((name) => ({ name, path: path(name) })),
    room,
  );

function byReading(Map, room) {
  const book = { archive: new Archive(zip(partsOf({ Map }))), strings: ['a'], styles: [], from1904: false };
  try {
    readWorksheet(book, 'Map', path('Map'), room);
  } catch ({ failure }) {
    return failure;
  }
}

test('the count stops at the cell where reading would, and formatting alone counts for nothing', () => {
  const content = fc.constantFrom(
    '><v>1</v></c>',
    ' t="s"><v>0</v></c>',
    ' t="inlineStr"><is><t>a</t></is></c>',
    ' s="1"/>',
    '><v></v></c>',
    '/>',
  );
  const cell = fc.record({ gap: fc.option(fc.nat(3)), content });
  fc.assert(
    fc.property(fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }), fc.nat(40), (rows, room) => {
      const xml = rows.map((cells, row) =>
        cells
          .map(
            ({ gap, content }, i) =>
              `<c${gap === null ? '' : ` r="${cellName(row, i * 4 + gap)}"`}${content}`,
          )
          .join(''),
      );
      expect(excessIn({ Map: data(...xml) }, room)).toEqual(byReading(data(...xml), room));
    }),
  );
});

test('sheets share the room, wherever the pieces of the file end', () => {
  const tall = data(...Array(5000).fill('<c><v>12</v></c>'));
  expect(excessIn({ A: tall, B: tall }, 10_000, { level: 0 })).toBeUndefined();
  expect(excessIn({ A: tall, B: tall }, 9_999, { level: 0 }).problems).toMatchObject([
    { sheet: 'B', cell: 'A5000' },
  ]);
});

test('cells in a comment are not counted', () => {
  expect(excessIn({ Map: data('<!-- <c r="Z99"><v>1</v></c> -->') }, 10)).toBeUndefined();
});
