import { expect, it } from 'vitest';
import { explain } from '../../../core/result.ts';
import { readSymbols } from './symbols.ts';

it('takes any one character as a symbol, and the arrow for a blank', () => {
  const { value } = readSymbols({ left: ' < ', up: '👩‍🚀', right: 'e\u0301', down: '' });
  expect(value).toEqual({ left: '<', up: '👩‍🚀', right: 'é', down: '↓' });
});

it.each([
  [{ up: 'up' }, 'for up must be one character'],
  [{ left: 'x', down: 'x' }, 'left and down are both "x"'],
  [{ left: '→' }, 'left and right are both "→"'],
])('refuses %j', (typed, reason) => {
  expect(explain(readSymbols(typed))).toContain(reason);
});
