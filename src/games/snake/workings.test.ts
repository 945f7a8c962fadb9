import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSession } from '../../core/session.ts';
import { expectSound, worked } from '../../workings/testing/reading.ts';
import snake from './game.ts';
import { MODES } from './rules.ts';
import { DIRECTIONS, rangeOf } from './selection.ts';
import workings from './workings.ts';
import { holds, zoneRange } from './zone.ts';

const side = fc.integer({ min: 1, max: 3 });
const cell = fc.stringMatching(/^[A-D][1-4]$/);
const move = fc.oneof(
  fc.constantFrom('clear', ...DIRECTIONS, ...DIRECTIONS.map((way) => `extend:${way}`)),
  fc.tuple(cell, cell).map((ends) => `select:${ends.join(':')}`),
);

test('the sheet agrees with the rules after every move', () => {
  const options = fc.record({ mode: fc.constantFrom(...MODES), width: side, height: side });
  const ended = new Set();
  fc.assert(
    fc.property(options, fc.array(move, { minLength: 12, maxLength: 20 }), (options, moves) => {
      const session = createSession(snake, { options });
      for (const each of moves) {
        session.play(each);
        const { direction, counts, score, over, selection, zone } = session.view;
        const read = worked(workings(session.view));
        expect(['B{direction}', 'B{counts}:E{counts}', 'B{over}', 'B{score}', 'B{inside}'].map(read)).toEqual(
          [
            direction ?? '',
            DIRECTIONS.map((way) => counts[way]),
            over,
            score ?? '',
            holds(zoneRange(zone), rangeOf(selection)),
          ],
        );
        if (over) ended.add(options.mode);
      }
      expectSound(workings(session.view));
    }),
  );
  expect(ended).toEqual(new Set(['snake', 'balance']));
});
