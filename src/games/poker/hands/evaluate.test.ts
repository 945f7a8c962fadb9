import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK } from './cards.ts';
import { HAND_NAMES, evaluate, handName } from './evaluate.ts';
import { cards, slowJudge } from './testing/twins.ts';

const strengthOf = (text: string) => evaluate(...cards(text));

function forEveryHand(visit) {
  for (let a = 0; a < 52; a++)
    for (let b = 0; b < a; b++)
      for (let c = 0; c < b; c++)
        for (let d = 0; d < c; d++) for (let e = 0; e < d; e++) visit(a, b, c, d, e);
}

test('the 2,598,960 hands have the known counts, in 7,462 classes', () => {
  const handsByStrength = new Int32Array(7463);
  forEveryHand((a, b, c, d, e) => handsByStrength[evaluate(a, b, c, d, e)]++);
  const classes = [...handsByStrength.slice(1)];
  const counts = HAND_NAMES.map((name) =>
    classes.reduce((sum, n, i) => sum + (handName(i + 1) === name ? n : 0), 0),
  );
  expect(counts).toEqual([4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]);
  expect(classes).not.toContain(0);
});

test('every hand has the name and the place that the slow twin gives it', () => {
  // The twin looks only at the ranks and at whether the suits all match, so it is asked once for each such kind.
  const kinds = new Map();
  let strays = 0;
  forEveryHand((...hand) => {
    const key = hand.reduce(
      (sum, card) => 13 * sum + (card >> 2),
      +hand.every((card) => card % 4 === hand[0] % 4),
    );
    if (!kinds.has(key)) kinds.set(key, { ...slowJudge(hand), strength: evaluate(...hand) });
    if (kinds.get(key).strength !== evaluate(...hand)) strays++;
  });
  const worstFirst = [...kinds.values()].sort(
    (a, b) =>
      HAND_NAMES.indexOf(b.name) - HAND_NAMES.indexOf(a.name) ||
      a.deciding.map((rank, i) => rank - b.deciding[i]).find(Boolean),
  );
  expect(strays).toBe(0);
  expect(
    worstFirst.filter(({ name, strength }, i) => strength !== i + 1 || handName(strength) !== name),
  ).toEqual([]);
});

test('the order of the cards does not matter', () => {
  const hands = fc.shuffledSubarray([...PACK], { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(hands, (hand) => evaluate(...hand) === evaluate(...hand.toSorted((a, b) => b - a))),
    { numRuns: 5000 },
  );
});

test.each([
  ['2c 3d 4h 5s 6c', 'Ac 2d 3h 4s 5c'],
  ['Qh Jh 9h 7h 6h', 'Qs Js 9s 6s 5s'],
  ['3c 3d 3h 2s 2c', '2c 2d 2h As Ac'],
  ['Kc Kd 2h 2s 3c', 'Qc Qd Jh Js Ac'],
])('%s beats %s', (winner, loser) => {
  expect(strengthOf(winner)).toBeGreaterThan(strengthOf(loser));
});

test.each([
  ['3c 4d 5h 6s Kc', 'high card'],
  ['Qc Kd Ah 2s 3c', 'high card'],
  ['Ac 2c 3c 4c 5c', 'straight flush'],
  ['10s Js Qs Ks As', 'royal flush'],
])('%s is named %s', (hand, name) => {
  expect(handName(strengthOf(hand))).toBe(name);
});

test.each([0, 7463, 1.5, NaN])('%s is no strength', (strength) => {
  expect(() => handName(strength)).toThrow(RangeError);
});
