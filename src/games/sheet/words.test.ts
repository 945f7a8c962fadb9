import { expect, test } from 'vitest';
import { begin, small, worldOfWorkbook } from './testing/games.ts';

function speaking(language, ...words) {
  const workbook = small([{ on: 'key', what: 'W', do: 'win' }], {}, { settings: { language, inputs: 'A1' } });
  const sheets = [...workbook.sheets, { name: 'Words', rows: [['Key', 'Text'], ...words], tables: [] }];
  return begin(worldOfWorkbook({ ...workbook, sheets }));
}

test('a sheet game speaks its Language, and its Words table over that', () => {
  const game = speaking('fr', ['locked-cell', 'Pas {cell}, $&.']);
  expect(game.play('type:B2:1').messages).toEqual(['Pas B2, $&.']);
  expect(game.play('key:W').messages).toEqual(['Vous avez gagné\u00a0!']);
});

test.each([
  ['de', '1.234,5', 1234.5, '1234,5'],
  ['de', '12.000', 12000, '12000'],
  ['de', '-1.234.567', -1234567, '-1234567'],
  ['de', '0.125', 0.125, '0,125'],
  ['de', '1234.567', 1234.567, '1234,567'],
  ['fr', '1.234', 1.234, '1,234'],
  ['fr', '12 000', 12000, '12000'],
  ['es', '2,5', 2.5, '2,5'],
  ['es', '2.5', 2.5, '2,5'],
  ['en', '1,234', 1234, '1234'],
])('in %s the entry %s is %d, and shows as %s', (language, typed, value, text) => {
  const game = speaking(language);
  game.play(`type:A1:${typed}`);
  expect(game.view.cellAt({ row: 0, column: 0 })).toMatchObject({ value, text });
  expect(game.view.inputAt({ row: 0, column: 0 }).typed).toBe(text);
});

/** A1:D1 hold a sum of money, two dates and a truth. A2 is a drop-down of them, and D2 the work of TEXT. */
function formatted(language, events = []) {
  const board = {
    cells: { A1: [[1234.5, 46053, 46053, '=1>2']], D2: '=TEXT(B1, "mmmm")&TEXT(A1, " 0.0 ")&D1' },
    styles: {
      A1: { numberFormat: '#,##0.00 €' },
      'B1, A2': { numberFormat: 'dddd d mmmm' },
      C1: { numberFormat: 'dd.mm.yyyy' },
    },
    validations: [{ range: 'A2', kind: 'list', formulas: ['$A$1:$D$1'] }],
  };
  const settings = { language, inputs: 'A2', result: '=A1' };
  return begin(worldOfWorkbook(small(events, board, { settings })));
}

test.each([
  ['de', ['1.234,50 €', 'Samstag 31 Januar', '31.01.2026', 'FALSCH']],
  ['es-MX', ['1,234.50 €', 'sábado 31 enero', '31.01.2026', 'FALSO']],
  ['en', ['1,234.50 €', 'Saturday 31 January', '31.01.2026', 'FALSE']],
])('cells and drop-downs are written in %s, and what formulas give is not', (language, shown) => {
  const { view } = formatted(language);
  expect(view.screen[0]).toEqual(shown);
  expect(view.inputAt({ row: 1, column: 0 }).choices).toEqual(shown);
  expect(view.screen[1][3]).toBe('January 1234.5 FALSE');
});

test.each(['Samstag 31 Januar', 'Saturday 31 January'])('a date is chosen from its list as %s', (text) => {
  const game = formatted('de');
  game.play(`type:A2:${text}`);
  expect(game.cell('Board!A2')).toBe(46053);
});

test('a message or Result that ends in a reference reads as its cell does', () => {
  const game = formatted('de', [{ on: 'key', what: 'W', do: 'win', value: '=B1' }]);
  expect([game.play('key:W').messages, game.view.result]).toEqual([['Samstag 31 Januar'], '1.234,50 €']);
});
