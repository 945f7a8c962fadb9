import assert from 'node:assert/strict';
import { createRandom } from '../src/core/random.ts';
import { PACK } from '../src/games/poker/hands/cards.ts';
import { evaluate } from '../src/games/poker/index.ts';
import { formatTimes, race, type Figure } from './harness.ts';
import { pheEvaluate } from './phe.ts';

const HANDS = 200_000;

export async function* measure(): AsyncIterable<Figure> {
  const random = createRandom('bench', 'ranking');
  const cards = new Uint8Array(5 * HANDS);
  for (let at = 0; at < cards.length; at += 50) cards.set(random.shuffled(PACK).slice(0, 50), at);
  const ours = new Uint16Array(HANDS);
  const theirs = new Uint16Array(HANDS);
  const runners = { ours: () => rankByOurs(cards, ours), phe: () => rankByPhe(cards, theirs) };

  runners.ours();
  runners.phe();
  assert(
    ours.every((strength, hand) => strength === 7463 - theirs[hand]!),
    'The strengths differ from those of phe.',
  );

  const times = await race(runners);
  yield {
    work: 'Five shuffled cards',
    ratio: times.phe / times.ours,
    atLeast: 10,
    detail: formatTimes(times, HANDS),
  };
}

// Each has a loop of its own, so that the compiler can inline each as it would in a user's program.

function rankByOurs(cards: Uint8Array, strengths: Uint16Array): void {
  for (let hand = 0, at = 0; hand < HANDS; hand++, at += 5) {
    strengths[hand] = evaluate(cards[at]!, cards[at + 1]!, cards[at + 2]!, cards[at + 3]!, cards[at + 4]!);
  }
}

function rankByPhe(cards: Uint8Array, strengths: Uint16Array): void {
  for (let hand = 0, at = 0; hand < HANDS; hand++, at += 5) {
    strengths[hand] = pheEvaluate(cards[at]!, cards[at + 1]!, cards[at + 2]!, cards[at + 3]!, cards[at + 4]!);
  }
}
