/** The sums that two dice can make, and how many of their 36 throws make each. */
export const SUMS = Array.from({ length: 11 }, (_, i) => ({ sum: i + 2, ways: 6 - Math.abs(i - 5) }));

const ROLLS = 36 * 36;
const TIES = SUMS.reduce((count, { ways }) => count + ways * ways, 0);

/** Of all the ways that four dice can fall, how many each player wins and how many tie. */
export const ODDS = { rolls: ROLLS, wins: (ROLLS - TIES) / 2, ties: TIES } as const;
