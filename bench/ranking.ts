import assert from 'node:assert/strict';
import { createRandom } from '../src/core/random.ts';
import { PACK } from '../src/games/poker/hands/cards.ts';
import { evaluate } from '../src/games/poker/index.ts';
import { formatTimes, race, type Figure } from './harness.ts';
import { pheEvaluate } from './phe.ts';

const HANDS = 100_000;

export async function* measure(): AsyncIterable<Figure> {
  const random = createRandom('bench', 'ranking');
  // A hand is one number, six bits to a card: fetching five array items costs about as much as ranking them.
  const hands = Int32Array.from({ length: HANDS }, () =>
    random
      .shuffled(PACK)
      .slice(0, 5)
      .reduce((hand, card) => (hand << 6) | card),
  );
  for (let i = 0; i < HANDS; i++) {
    const hand = hands.subarray(i, i + 1);
    assert.equal(sumByOurs(hand), 7463 - sumByPhe(hand), 'A strength differs from that of phe.');
  }
  const times = await race({ ours: () => sumByOurs(hands), phe: () => sumByPhe(hands) });
  yield {
    work: 'Five shuffled cards',
    ratio: times.phe / times.ours,
    atLeast: 10,
    detail: formatTimes(times, HANDS),
  };
}

// Each has a loop of its own, so that the compiler can inline each as it would in a user's program.

function sumByOurs(hands: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < hands.length; i++) {
    const hand = hands[i]!;
    sum += evaluate(hand >> 24, (hand >> 18) & 63, (hand >> 12) & 63, (hand >> 6) & 63, hand & 63);
  }
  return sum;
}

function sumByPhe(hands: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < hands.length; i++) {
    const hand = hands[i]!;
    sum += pheEvaluate(hand >> 24, (hand >> 18) & 63, (hand >> 12) & 63, (hand >> 6) & 63, hand & 63);
  }
  return sum;
}
