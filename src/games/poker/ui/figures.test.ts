import { expect, test } from 'vitest';
import { percent } from './figures.ts';

test.each([
  [4513, 11480, '39.3%'],
  [0, 42, '0.0%'],
  [1, 11480, '<0.1%'],
  [11479, 11480, '>99.9%'],
  [42, 42, '100.0%'],
])('%i of %i is %s', (part, whole, text) => {
  expect(percent(part, whole)).toBe(text);
});
