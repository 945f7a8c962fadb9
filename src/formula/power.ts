import { spend } from './budget.ts';

// Math.pow, Math.exp and Math.log may differ in their last bit between browsers, which would fork a seeded
// game. These use only + - * /, which are the same everywhere. Each number is carried as the sum of two
// doubles (about 30 digits), so that exact answers such as 1000^2 and 27^(1/3) come out exact.

const LN2 = 0.6931471805599453;
const LN2_REST = 2.3190468138462996e-17;
const SPLITTER = 134_217_729;

/** The running result. Every step below works on it in place, so nothing is allocated. */
const sum = { high: 0.5, low: 0.5 };

function set(high: number, low: number): void {
  sum.high = high + low;
  sum.low = low - (sum.high - high);
}

function add(high: number, low: number): void {
  const total = sum.high + high;
  const taken = total - sum.high;
  set(total, sum.high - (total - taken) + (high - taken) + sum.low + low);
}

function upperHalf(number: number): number {
  const spread = number * SPLITTER;
  return spread - (spread - number);
}

/** What rounding took from `a * b`. */
function productError(a: number, b: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  return a1 * b1 - a * b + a1 * (b - b1) + (a - a1) * b1 + (a - a1) * (b - b1);
}

function multiply(high: number, low: number): void {
  set(sum.high * high, productError(sum.high, high) + sum.high * low + sum.low * high);
}

function divide(high: number, low: number): void {
  const quotient = sum.high / high;
  const rest = sum.high - quotient * high - productError(quotient, high) + sum.low - quotient * low;
  set(quotient, rest / high);
}

/** Sets the result to ln(number), by the series 2(z + z³/3 + z⁵/5 + …) with z = (m - 1) / (m + 1). */
function setLogarithm(number: number): void {
  let m = number;
  let twos = 0;
  for (; m > Math.SQRT2; twos++) m /= 2;
  for (; m < Math.SQRT1_2; twos--) m *= 2;
  spend(100 + Math.abs(twos));
  set(m, 0);
  add(1, 0);
  const { high: above, low: aboveRest } = sum;
  set(m - 1, 0);
  divide(above, aboveRest);
  const { high: z, low: zRest } = sum;
  multiply(z, zRest);
  const { high: square, low: squareRest } = sum;
  set(0, 0);
  for (let odd = 35; odd > 0; odd -= 2) {
    multiply(square, squareRest);
    const { high, low } = sum;
    set(2, 0);
    divide(odd, 0);
    add(high, low);
  }
  multiply(z, zRest);
  add(twos * LN2, productError(twos, LN2) + twos * LN2_REST);
}

/** e to the power of `high + low`: whole twos are taken out, and Taylor's series gives the rest. */
function exponential(high: number, low: number): number {
  if (Math.abs(high) > 746) return high > 0 ? Infinity : 0;
  let twos = Math.round(high / LN2);
  spend(100 + Math.abs(twos));
  set(high, low);
  add(-twos * LN2, -productError(twos, LN2) - twos * LN2_REST);
  const { high: rest, low: restLow } = sum;
  set(1, 0);
  for (let term = 20; term > 0; term--) {
    multiply(rest, restLow);
    divide(term, 0);
    add(1, 0);
  }
  let result = sum.high;
  for (; twos > 0; twos--) result *= 2;
  for (; twos < 0; twos++) result /= 2;
  return result;
}

export function exp(number: number): number {
  return exponential(number, 0);
}

/** The logarithm of a finite number above zero; the natural one if there is no base. */
export function logarithm(number: number, base?: number): number {
  if (base === undefined) set(1, 0);
  else setLogarithm(base);
  const { high, low } = sum;
  setLogarithm(number);
  divide(high, low);
  return sum.high;
}

/** `base` is finite and above zero. */
export function power(base: number, exponent: number): number {
  if (base === 1) return 1;
  if (exponent === 0.5) return Math.sqrt(base);
  if (exponent === 2) return base * base;
  if (Math.abs(exponent) > 1e30) return base > 1 === exponent > 0 ? Infinity : 0;
  setLogarithm(base);
  multiply(exponent, 0);
  return exponential(sum.high, sum.low);
}
