import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../core/session.ts';
import { layOut } from '../../workings/sheet.ts';
import { expectSound, worked } from '../../workings/testing/reading.ts';
import twentyOne from './game.ts';
import workings from './workings.ts';

const start = workings(createSession(twentyOne).view);

test('the sheet agrees with the rules on totals and the message', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(5), (seed, deals) => {
      const session = createSession(twentyOne, { seed });
      for (let deal = 0; deal < deals; deal++) session.play('play');
      const read = worked(workings(session.view));
      expect(read('E{cards}:E{cards+1}')).toEqual(session.view.totals);
      expect(read('B{message}')).toBe(session.view.message);
    }),
    { numRuns: 400 },
  );
});

test('the table of totals gives the exact odds, and follows the limit', () => {
  expectSound(start);
  expect(worked(start)('B{odds}:B{odds+2}')).toEqual([461_220, 461_220, 77_560]);
  expect(worked(start, { 'B{limit}': '2' })('B{odds}:B{odds+2}')).toEqual([0, 0, 1_000_000]);
});

test('the totals are where the formula bar says', () => {
  const { rows } = layOut(start);
  expect([rows[1][4].formula, rows[2][4].formula]).toEqual(['=SUM(B2:D2)', '=SUM(B3:D3)']);
});
