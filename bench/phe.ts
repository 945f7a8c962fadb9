import { createRequire } from 'node:module';

/**
 * phe's fastest entry. It numbers cards as we do but for the order of suits, which no strength depends on.
 * Its strengths run the other way, from 1 for a royal flush.
 */
export const pheEvaluate = createRequire(import.meta.url)('phe/lib/evaluator5') as (
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
) => number;
