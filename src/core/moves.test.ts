import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinMoves, splitMoves } from './moves.ts';

test.each([
  ['', []],
  [' n \t e\nwait ', ['n', 'e', 'wait']],
  ['"input:a b" n', ['input:a b', 'n']],
  ['input:"a b"', ['input:a b']],
  ['"say ""hi""" ""', ['say "hi"', '']],
])('%j splits into %j', (line, moves) => {
  expect(splitMoves(line)).toEqual({ ok: true, value: moves });
});

test('a quote that is never closed is a problem', () => {
  expect(splitMoves('n "use:a b').problems[0].code).toBe('unclosed-quote');
});

test('any moves come back from the line that joins them', () => {
  const move = fc.string({ unit: fc.constantFrom('a', ':', ' ', '"', '\n', '\\', '🙂') });
  fc.assert(
    fc.property(fc.array(move), (moves) => void expect(splitMoves(joinMoves(moves)).value).toEqual(moves)),
  );
});
