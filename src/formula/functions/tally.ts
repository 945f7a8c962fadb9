import { spend } from '../budget.ts';
import { power } from '../power.ts';
import { DIV0, finite, type FormulaError, type Scalar } from '../values.ts';

/** Running totals of some numbers, and the first error among them. */
export class Tally {
  count = 0;
  sum = 0;
  product = 1;
  least = Infinity;
  most = -Infinity;
  error: FormulaError | undefined;
  /** The numbers themselves, if they are wanted. */
  readonly kept: number[] | undefined;

  constructor(kept?: number[]) {
    this.kept = kept;
  }

  clear(): void {
    this.count = this.sum = 0;
    this.product = 1;
    this.least = Infinity;
    this.most = -Infinity;
    this.error = undefined;
  }

  add(value: number | FormulaError | undefined, times: number): void {
    if (typeof value !== 'number') {
      this.error ??= value;
      return;
    }
    this.count += times;
    this.sum += value * times;
    this.product *= times === 1 || value === 0 ? value : repeatedProduct(value, times);
    this.least = Math.min(this.least, value);
    this.most = Math.max(this.most, value);
    if (!this.kept) return;
    spend(times * 15);
    for (let i = 0; i < times; i++) this.kept.push(value);
  }
}

function repeatedProduct(value: number, times: number): number {
  return power(Math.abs(value), times) * (value < 0 && times % 2 === 1 ? -1 : 1);
}

export type Total = (tally: Tally) => Scalar;

export const count: Total = (tally) => tally.count;
export const sum: Total = (tally) => finite(tally.sum);
export const average: Total = (tally) => (tally.count === 0 ? DIV0 : finite(tally.sum / tally.count));
export const least: Total = (tally) => (tally.count === 0 ? 0 : tally.least);
export const most: Total = (tally) => (tally.count === 0 ? 0 : tally.most);

/** In a range or array, only numbers and errors count. */
export function numberIn(cell: Scalar): number | FormulaError | undefined {
  return typeof cell === 'string' || typeof cell === 'boolean' ? undefined : (cell ?? undefined);
}
