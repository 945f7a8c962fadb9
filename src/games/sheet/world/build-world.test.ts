import { expect, test } from 'vitest';
import { parseRange } from '../../../core/address.ts';
import sheetKind from '../kind.ts';
import { listed, small } from '../testing/games.ts';
import { buildWorld } from './build-world.ts';

const problems = (...plan) => listed(sheetKind.check(buildWorld(small(...plan))));
const key = (row) => [{ on: 'key', what: 'A', ...row }];

test.each([
  ['a Screen on no sheet', [[], {}, { settings: { screen: 'Bord!A1:B2' } }], 'error bad-screen Game!B5'],
  [
    'a screen past the limit',
    [[], {}, { settings: { screen: 'Board!A:B' } }],
    'error screen-too-large Game!B5',
  ],
  ['a Start off the screen', [[], {}, { settings: { start: 'Z9' } }], 'error off-screen Game!B8'],
  ['a newer format', [key({ do: 'fly' }), {}, { settings: { format: 3 } }], 'error newer-format Game!B14'],
  [
    'a set on a formula',
    [key({ do: 'set', target: 'A1:B1', value: '=Key' }), { cells: { B1: '=1' } }],
    'error formula-cell Events!H2',
  ],
  [
    'a set on a formula, by its defined name',
    [
      key({ do: 'set', target: 'Total', value: 1 }),
      { cells: { B1: '=1' } },
      { names: { Total: 'Board!$B$1' } },
    ],
    'error formula-cell Events!H2',
  ],
  [
    'an array of the wrong shape',
    [key({ do: 'set', target: 'A1:B2', value: '=SEQUENCE(3)' })],
    'error wrong-shape Events!I2',
  ],
  [
    'a range of the wrong shape',
    [key({ do: 'set', target: 'A1:B2', value: '=C1:C3' })],
    'error wrong-shape Events!I2',
  ],
  [
    'an append to plain cells',
    [key({ do: 'append', target: 'A1:A2', value: 1 })],
    'error unknown-table Events!H2',
  ],
  ['a Target that is no cells', [key({ do: 'clear', target: 'Scoer' })], 'error unknown-name Events!H2'],
  ['an unknown key', [[{ on: 'key', what: 'Left, Rihgt', do: 'win' }]], 'error unknown-key Events!C2'],
  ['an unknown event', [key({ do: 'call', target: 'Nothing' })], 'error unknown-event Events!H2'],
  [
    'an endless call',
    [[{ event: 'Loop', on: 'call', do: 'call', target: 'Loop' }]],
    'error endless-call Events!H2',
  ],
  [
    'a start that never ends',
    [[{ on: 'start', for: 99999, do: 'set', target: 'A1', value: 1 }]],
    'error runaway Events!G2',
  ],
  ['a click off the screen', [[{ on: 'click', what: 'Z9', do: 'win' }]], 'warning off-screen Events!C2'],
  ['Each in an event’s own If', [key({ if: 'Each>1', for: 3, do: 'win' })], 'warning no-each Events!D2'],
  ['a tick without a Tick', [[{ on: 'tick', do: 'win' }]], 'warning never-runs Events!B2'],
  ['a roll of nothing random', [key({ do: 'roll', target: 'A1' })], 'warning nothing-to-roll Events!H2'],
  [
    'a chart',
    [[], { formats: { undrawn: [{ kind: 'chart', row: 1, column: 1 }] } }],
    'warning not-drawn Board!B2',
  ],
])('%s is named by cell', (_, plan, expected) => {
  expect(problems(...plan)).toEqual([expected]);
});

test('a button with no event, and a result that differs from the saved one, get warnings', () => {
  const point = { row: 2, column: 0, x: 0, y: 0 };
  const shapes = [
    { anchor: { from: point, to: point }, outline: 'button', text: '', style: {}, macro: 'Deal' },
  ];
  const workbook = small([], { formats: { shapes } });
  const saved = (formula, value) => ({ formula, value });
  workbook.sheets[0].rows = [
    [saved('1+1', 3), saved('RAND()', 2), saved('TODAY()+B1', 2), saved('0.1+0.2', 0.3), saved('Turn', 7)],
  ];
  expect(listed(sheetKind.check(buildWorld(workbook)))).toEqual([
    'warning different-result Board!A1',
    'warning no-event Board!A3',
  ]);
});

test('a Table’s style and a text in several fonts get one warning each, if they are on the screen', () => {
  const workbook = small([], { cells: { A1: [['plain', 'mixed', 'mixed']], Z1: 'far' } });
  const table = (name, range) => ({ name, range: parseRange(range) });
  workbook.sheets[0].tables = [table('Blue', 'A2:A3'), table('Bare', 'B2:B3'), table('Far', 'Y2:Y3')];
  const warnings = (looks) => listed(sheetKind.check(buildWorld({ ...workbook, ...looks })));
  expect(warnings({ styledTables: ['Far'], mixedTexts: ['far'] })).toEqual([]);
  expect(warnings({ styledTables: ['Blue'], mixedTexts: ['mixed'] })).toEqual([
    'warning not-drawn Board!B1',
    'warning not-drawn Board!A2',
  ]);
});
