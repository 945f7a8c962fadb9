import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, logarithm, power } from './power.ts';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

function expectNear(ours: number, builtIn: number) {
  expect(Math.abs(ours - builtIn)).toBeLessThanOrEqual(Math.abs(builtIn) * 2 * Number.EPSILON);
}

test('whole powers are exact while a double can hold them', () => {
  for (let base = 2n; base <= 100n; base++) {
    for (let exponent = 0n; base ** exponent < 2n ** 53n; exponent++) {
      expect(power(Number(base), Number(exponent))).toBe(Number(base ** exponent));
      expect(logarithm(Number(base ** exponent), Number(base))).toBe(Number(exponent));
    }
  }
});

test('powers and logarithms agree with the built-in ones but for the last bit', () => {
  fc.assert(fc.property(between(1e-6, 1e6), between(-40, 40), (x, y) => expectNear(power(x, y), x ** y)));
  fc.assert(fc.property(between(-700, 700), (x) => expectNear(exp(x), Math.exp(x))));
  fc.assert(fc.property(between(1e-300, 1e300), (x) => expectNear(logarithm(x), Math.log(x))));
});
