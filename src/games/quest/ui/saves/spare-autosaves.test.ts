import { expect, test } from 'vitest';
import { spareAutosaves } from './spare-autosaves.ts';

const save = (fields = {}) => ({ name: null, source: { id: 'fort' }, seed: 'a', turn: 9, ...fields });
const many = (count, fields = {}) => Array.from({ length: count }, (_, i) => save({ i, ...fields }));

test('a world keeps its six latest autosaves, and every named save', () => {
  const saves = [...many(8), ...many(8, { name: 'Mine' }), save({ source: { id: 'quiz' } })];
  expect(spareAutosaves(saves)).toEqual(saves.slice(6, 8));
});

test('restarts push out no game that was played', () => {
  const saves = [...many(7, { turn: 0 }), save({ turn: 900 })];
  expect(spareAutosaves(saves)).toEqual([saves[6]]);
});

test('going on with one game does not push out the last save of another', () => {
  const saves = [...many(7), ...many(2, { seed: 'b' })];
  expect(spareAutosaves(saves)).toEqual([saves[6], saves[8]]);
});

test('the seventh latest game is let go', () => {
  const saves = [...'abcdefg'].map((seed) => save({ seed }));
  expect(spareAutosaves(saves)).toEqual([saves[6]]);
});
