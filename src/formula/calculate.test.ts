import { describe, expect, test } from 'vitest';
import sample from './fixtures/cases.json';
import { calculate } from './index.ts';
import { answer } from './testing/answers.ts';

describe.each([['the sample', sample]])('%s, as LibreOffice calculates it', (_, { cells, cases }) => {
  test.each(cases)('$formula', ({ formula, value, error }) => {
    expect(answer(formula, { cells })).toBe(error ?? value);
  });
});

test('names and cells are handed in', () => {
  expect(calculate('=MAX(1, Gold - A2)', { names: { Gold: 7 }, cells: { A2: 3 } })).toBe(4);
});
