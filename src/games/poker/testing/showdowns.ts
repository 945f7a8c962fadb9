import { createRandom } from '../../../core/random.ts';

export const VERDICTS = ['A tie', 'Player 1 wins', 'Player 2 wins'];

const GROUPS = [
  [4, 1],
  [3, 2],
  [3, 1, 1],
  [2, 2, 1],
  [2, 1, 1, 1],
  [1, 1, 1, 1, 1],
];

/** A hand that is likely to be of one of the ten kinds. Few `ranks` make for long tiebreaks. */
function handOf(kind, ranks, random) {
  const suit = random.int(0, 3);
  const picked = random.shuffled(ranks);
  const suits = () => random.shuffled([0, 1, 2, 3]);
  if (kind < 6)
    return GROUPS[kind].flatMap((size, i) =>
      suits()
        .slice(0, size)
        .map((each) => 4 * picked[i] + each),
    );
  if (kind === 6) return picked.slice(0, 5).map((rank) => 4 * rank + suit);
  const low = kind === 9 ? 8 : random.int(-1, 7);
  return [0, 1, 2, 3, 4].map((i) => 4 * ((low + i + 13) % 13) + (kind === 7 ? random.int(0, 3) : suit));
}

/** Pairs of hands: every other one sets a kind against its own, and the rest any kind against any. */
export function showdowns(count) {
  return Array.from({ length: count }, (_, i) => {
    const random = createRandom('showdowns', i);
    const kinds = i % 2 ? [random.int(0, 9), random.int(0, 9)] : [(i / 2) % 10, (i / 2) % 10];
    for (;;) {
      const ranks = random.shuffled([...Array(13).keys()]).slice(0, random.pick([5, 6, 13]));
      const hands = kinds.map((kind) => random.shuffled(handOf(kind, ranks, random)));
      if (new Set(hands.flat()).size === 10) return hands;
    }
  });
}
