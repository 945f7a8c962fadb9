import { expect, test } from 'vitest';
import { didYouMean, suggest } from './suggest.ts';

const KNOWN = ['BlocksMovement', 'BlocksVision', 'Gold', 'goblin', 'HP'];

test.each([
  ['BlockMovment', 'BlocksMovement'],
  ['GLOD', 'Gold'],
  ['golin', 'goblin'],
  ['hp', 'HP'],
  ['XP', undefined],
  ['gilt', undefined],
  ['Blocks', undefined],
  ['', undefined],
])('"%s" suggests %s', (typed, meant) => {
  expect(suggest(typed, KNOWN)).toBe(meant);
});

test('the nearest word wins, and the first among equals', () => {
  expect(suggest('lantern', ['pattern', 'lanterns', 'lanter'])).toBe('lanterns');
});

test('a suggestion ends a message only if there is one', () => {
  expect([didYouMean('gol', KNOWN), didYouMean('zebra', KNOWN)]).toEqual([' Did you mean "Gold"?', '']);
});
