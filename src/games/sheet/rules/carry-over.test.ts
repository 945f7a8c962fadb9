import { expect, test } from 'vitest';
import { begin, small, worldOfWorkbook } from '../testing/games.ts';
import { optionsAfterEdit } from './carry-over.ts';

const events = [
  { on: 'key', what: 'A', do: 'set', target: 'Score, Lives', value: '=Score+1' },
  { do: 'append', target: 'Log', value: '=Key' },
  { once: true, do: 'say', value: 'First' },
];

test('cells follow their names, Tables keep their rows, and a retyped cell is the maker’s', () => {
  const before = small(
    events,
    { cells: { A1: [[0, 3]], F1: 'Key' }, tables: { Log: 'F1:F2' } },
    { names: { Score: 'Board!$A$1', Lives: 'Board!$B$1' } },
  );
  const after = small(
    [{ on: 'key', what: 'B', do: 'win' }, ...events],
    { cells: { A2: [[0, 9]], G2: 'Key' }, tables: { Log: 'G2:G3' } },
    { names: { Score: 'Board!$A$2', Lives: 'Board!$B$2' } },
  );
  const game = begin(worldOfWorkbook(before));
  game.all('key:A key:A');
  const world = worldOfWorkbook(after);
  const carried = begin(world, '0', optionsAfterEdit(game.state, world));
  expect(carried.view.screen.slice(0, 2)).toEqual([
    ['', '', '', ''],
    ['2', '9', '', ''],
  ]);
  expect(carried.play('key:A').messages).toEqual([]);
  expect([carried.view.turn, carried.book().values('Log')]).toEqual([3, [['A'], ['A'], ['A']]]);
});

test('a game takes the date from the edit that first reads it, and then keeps that', () => {
  const [plain, dated] = [1, '=YEAR(TODAY())'].map((A1) => worldOfWorkbook(small([], { cells: { A1 } })));
  const first = begin(dated, '0', optionsAfterEdit(begin(plain).state, dated, '2031-07-19'));
  const second = begin(dated, '0', optionsAfterEdit(first.state, dated, '2040-01-01'));
  expect([first.cell('Board!A1'), second.cell('Board!A1')]).toEqual([2031, 2031]);
});
