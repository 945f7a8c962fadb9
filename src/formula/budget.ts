import { interruption } from '../core/interruption.ts';

/** About one step for each cell read or character handled. Enough to read the largest workbook four times. */
const STEPS = 20_000_000;

/** Thrown, not returned, so that IFERROR cannot catch it and carry on working. */
const SPENT = interruption('The formula needs too many steps.');

/** How deep calls may nest, in parts of formulas. It is meant to be met before a JavaScript stack ends. */
const DEEPEST = 4000;

const meter = { left: Infinity, depth: 0, overruns: 0 };

export function spend(steps: number): void {
  if ((meter.left -= steps) < 0) throw SPENT;
}

/** Goes `depth` parts down into a call. */
export function enter(depth: number, steps: number): void {
  spend(steps);
  if ((meter.depth += depth) > DEEPEST) throw SPENT;
}

export function leave(depth: number): void {
  meter.depth -= depth;
}

/** How deep in calls the present evaluation is. */
export function callDepth(): number {
  return meter.depth;
}

/** How many evaluations have used up their steps so far. One that merely goes too deep is not counted. */
export function overruns(): number {
  return meter.overruns;
}

/** A small stack, such as a worker's, may still end first. Firefox calls that an InternalError. */
function isOverflow(thrown: unknown): boolean {
  return (
    meter.depth > DEEPEST / 4 && thrown instanceof Error && /^(?:Range|Internal)Error$/.test(thrown.name)
  );
}

/** Runs `work` on a budget of its own, since reading a cell may evaluate another formula. */
export function withinBudget<T>(work: () => T, otherwise: T): T {
  const { left, depth } = meter;
  meter.left = STEPS;
  meter.depth = 0;
  try {
    return work();
  } catch (thrown) {
    if (meter.left < 0) meter.overruns++;
    if (thrown === SPENT || isOverflow(thrown)) return otherwise;
    throw thrown;
  } finally {
    meter.left = left;
    meter.depth = depth;
  }
}
