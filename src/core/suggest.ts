/** The known word that `typed` is most likely a slip for, if any is close. Letter case doesn't count. */
export function suggest(typed: string, known: Iterable<string>): string | undefined {
  const word = typed.toLowerCase();
  let best: string | undefined;
  let bestSlips = word.length < 3 ? 1 : word.length < 6 ? 2 : 3;
  if (word.length > 64) return undefined;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= bestSlips) continue;
    const count = slips(word, candidate.toLowerCase());
    if (count < bestSlips) [best, bestSlips] = [candidate, count];
  }
  return best;
}

/** " Did you mean X?" to end a message with, or nothing. */
export function didYouMean(typed: string, known: Iterable<string>): string {
  const word = suggest(typed, known);
  return word === undefined ? '' : ` Did you mean "${word}"?`;
}

/** The fewest letters added, dropped, changed or swapped with a neighbour that turn one word into the other. */
function slips(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = swapped ? twoBack[j - 2]! + 1 : previous[j - 1]! + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(previous[j]! + 1, row[j - 1]! + 1, changed);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length]!;
}
