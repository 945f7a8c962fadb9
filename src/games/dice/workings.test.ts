import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../core/session.ts';
import { layOut } from '../../workings/sheet.ts';
import { expectSound, worked } from '../../workings/testing/reading.ts';
import { FACES } from './faces.ts';
import dice from './game.ts';
import workings from './workings.ts';

test('the sheet agrees with the rules on faces, wins, totals and the result', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 4 }), fc.nat(9), (seed, rolls, moves) => {
      const session = createSession(dice, { seed, options: { rolls } });
      for (let move = 0; move < moves; move++) session.play('roll');
      const { view } = session;
      const read = worked(workings(view, { pip: '★' }));
      expect(read('D{score}:E{score+1}')).toEqual(
        [0, 1].flatMap((side) => [view.wins[side], view.totals[side]]),
      );
      expect(read('E{dice}:E{dice+1}')).toEqual([1, 2].map((player) => Number(view.rollWinner === player)));
      expect(read('B{result}')).toBe(['A draw', 'Player 1 wins', 'Player 2 wins'][view.winner] ?? 'In play');
      const faces = [1, 2]
        .flatMap((n) => [`B{faces${n}}:D{faces${n}+2}`, `F{faces${n}}:H{faces${n}+2}`])
        .map(read);
      const pips = (die) => (FACES[die - 1] ?? Array(9).fill(0)).map((pip) => (pip ? '★' : ''));
      expect(faces).toEqual(view.dice.flat().map(pips));
      expectSound(workings(view, {}));
    }),
  );
});

test('the sums are where the formula bar says', () => {
  const { rows } = layOut(workings(createSession(dice).view, {}));
  expect([rows[3][3].formula, rows[4][3].formula]).toEqual(['=SUM(B4:C4)', '=SUM(B5:C5)']);
});
