import { expect, test } from 'vitest';
import { createRandom, hash } from './random.ts';

const DRAWS = 12_000;

/** How far the outcomes are from even. With k kinds it is about k, give or take √(2k). */
function chiSquared(kinds, outcomeOf) {
  const counts = new Map();
  for (let i = 0; i < DRAWS; i++) {
    const outcome = outcomeOf(i);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  return [...counts.values()].reduce((sum, count) => sum + (count - DRAWS / kinds) ** 2 / (DRAWS / kinds), 0);
}
const die = (...keys) => createRandom(...keys).int(1, 6);

test('a seed and keys give the same stream everywhere', () => {
  const random = createRandom('golden', 'hand', 3);
  const drawn = [
    random.int(1, 1000),
    random.fraction(),
    random.pick([...'abcdef']),
    random.shuffled([...'abcdef']).join(''),
  ];
  expect(drawn.join(' ')).toMatchInlineSnapshot(`"217 0.5328930461681632 d fcedba"`);
  expect(hash(['é🙂', -1.5]).join(' ')).toMatchInlineSnapshot(
    `"1565119899 1361832397 -1354754335 1422351861"`,
  );
});

test('keys do not run into each other', () => {
  const lists = [['ab', 'c'], ['a', 'bc'], ['abc'], ['abc', ''], ['', 'abc'], ['c', 'ab']];
  expect(new Set(lists.map((parts) => hash(parts).join())).size).toBe(lists.length);
});

test.each([
  ['neighbouring seeds', 36, (i) => `${die(String(2 * i))} ${die(String(2 * i + 1))}`],
  ['neighbouring keys', 36, (i) => `${die('a', i, 0)} ${die('a', i, 1)}`],
  ['fractions', 20, (i) => Math.floor(20 * createRandom(String(i)).fraction())],
  ['shuffles', 24, (i) => createRandom(String(i)).shuffled([1, 2, 3, 4]).join()],
])('first draws are even over %s', (_, kinds, outcomeOf) => {
  expect(chiSquared(kinds, outcomeOf)).toBeLessThan(kinds + 4 * Math.sqrt(2 * kinds));
});

test('shuffling leaves its list as it was', () => {
  expect(
    createRandom('a')
      .shuffled(Object.freeze([1, 2, 3]))
      .sort(),
  ).toEqual([1, 2, 3]);
});
