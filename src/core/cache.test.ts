import { expect, test } from 'vitest';
import { Cache } from './cache.ts';

test('a cache stays within its weight, and drops what has gone unused for longest', () => {
  const cache = new Cache(6, (text) => text.length);
  const made = [];
  for (const key of ['aa', 'bb', 'cc', 'aa', 'dd', 'aa', 'cc', 'bb', 'eeeee']) {
    cache.get(key, () => (made.push(key), key));
    expect(cache.weight).toBeLessThanOrEqual(6);
  }
  expect(made).toEqual(['aa', 'bb', 'cc', 'dd', 'bb', 'eeeee']);
});
