/** About one step for each cell read or character handled. Enough to read the largest workbook four times. */
const STEPS = 20_000_000;

/** Thrown, not returned, so that IFERROR cannot catch it and carry on working. */
const SPENT = new Error('The formula needs too many steps.');

const meter = { left: Infinity };

export function spend(steps: number): void {
  if ((meter.left -= steps) < 0) throw SPENT;
}

/** Runs `work` on a budget of its own, since reading a cell may evaluate another formula. */
export function withinBudget<T>(work: () => T, otherwise: T): T {
  const outer = meter.left;
  meter.left = STEPS;
  try {
    return work();
  } catch (thrown) {
    if (thrown === SPENT) return otherwise;
    throw thrown;
  } finally {
    meter.left = outer;
  }
}
