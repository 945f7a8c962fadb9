import { expect, test } from 'vitest';
import { oneOf, optionsOf, wholeNumber } from './options.ts';

const read = optionsOf({ size: wholeNumber(-5, 1000, 10), mode: oneOf(['easy', 'hard']) });

test.each([
  [{}, { size: 10, mode: 'easy' }],
  [
    { size: ' -5 ', mode: ' HARD' },
    { size: -5, mode: 'hard' },
  ],
  [
    { size: 1000, mode: undefined },
    { size: 1000, mode: 'easy' },
  ],
])('%j reads as %j', (given, value) => {
  expect([read(given), read(value)]).toEqual([
    { ok: true, value },
    { ok: true, value },
  ]);
});

test.each([1001, -6, 1.5, '', '1e2', '0x10', 'ten', null, true])(
  'a size of %j is refused with what is allowed',
  (size) => {
    expect(read({ size }).problems[0]).toMatchObject({
      code: 'bad-option',
      message: expect.stringMatching(/"size".*-5 to 1,000/),
    });
  },
);

test('a wrong word or name is refused with the right ones', () => {
  expect(read({ mode: 'medium' }).problems[0].message).toMatch(/easy, hard.*medium/);
  expect(read({ colour: 1 }).problems[0]).toMatchObject({
    code: 'unknown-option',
    message: expect.stringMatching(/size, mode/),
  });
});
