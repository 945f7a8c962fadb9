import { expect, test } from 'vitest';
import { parseRange } from '../../../core/address.ts';
import { fixture, read } from '../../testing/files.ts';
import { validatorErrors } from '../../testing/office.ts';
import { WHOLE_MODEL } from '../../testing/whole-model.ts';
import { writeWorkbook } from './write.ts';

test('the whole model reads back as it was written', async () => {
  expect(await read(writeWorkbook(WHOLE_MODEL), { formats: true })).toEqual(WHOLE_MODEL);
});

test("it passes Microsoft's validator, which does find faults", async () => {
  expect(await validatorErrors(writeWorkbook(WHOLE_MODEL))).toEqual([]);
  const styles = [{ indent: -1 }];
  expect(await validatorErrors(writeWorkbook({ ...WHOLE_MODEL, styles }))).not.toEqual([]);
});

test.each(['as-typed', 'painted', 'excel-tables', 'saved-by-libreoffice', 'totals-row', 'headerless-table'])(
  '%s.xlsx is the same once it is written again, with or without its formats',
  async (name) => {
    for (const formats of [true, false]) {
      const book = await read(fixture(`${name}.xlsx`), { formats });
      expect(await read(writeWorkbook(book), { formats })).toEqual({ ...book, styledTables: undefined });
    }
  },
);

test('a typed formula is stored as a file spells it, with the name of its Table', async () => {
  const rows = [
    ['A', 'B'],
    [1, { value: 'x', formula: 'CONCAT([@A])' }],
  ];
  const tables = [{ name: 'T', range: parseRange('A1:B2'), calculated: [null, 'CONCAT([@A])'] }];
  const [sheet] = (await read(writeWorkbook({ sheets: [{ name: 'S', rows, tables }], names: [] }))).sheets;
  expect([sheet.rows[1][1].formula, sheet.tables[0].calculated[1]]).toEqual(
    Array(2).fill('_xlfn.CONCAT(T[[#This Row],[A]])'),
  );
});
