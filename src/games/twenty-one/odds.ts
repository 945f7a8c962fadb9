import { HAND_SIZE, HIGHEST_CARD, judge, type Score } from './rules.ts';

/** How many of the 1,000 hands make each total. */
function waysByTotal(): Map<number, number> {
  let ways = new Map([[0, 1]]);
  for (let held = 0; held < HAND_SIZE; held++) {
    const next = new Map<number, number>();
    for (const [total, count] of ways) {
      for (let card = 1; card <= HIGHEST_CARD; card++) {
        next.set(total + card, (next.get(total + card) ?? 0) + count);
      }
    }
    ways = next;
  }
  return ways;
}

function exactScore(): Score {
  const ways = waysByTotal();
  const score = { you: 0, computer: 0, draws: 0 };
  for (const [player, playerWays] of ways) {
    for (const [computer, computerWays] of ways) score[judge(player, computer)] += playerWays * computerWays;
  }
  return score;
}

/** The score after playing each of the 1,000,000 possible deals once. */
export const EXACT = exactScore();
