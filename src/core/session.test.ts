import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { applied, refuse } from './game.ts';
import { optionsOf, wholeNumber } from './options.ts';
import { parseSave, readSaved } from './save.ts';
import { createSession, loadSession, replay, startSession, UNDO_LIMIT } from './session.ts';

/** A game of adding numbers to a total that may not go below 0. Adding 0 changes nothing. */
const sums = {
  id: 'sums',
  readOptions: optionsOf({ from: wholeNumber(0, 9, 0) }),
  start: ({ from }) => ({ total: from }),
  parseMove: (text) => (/^add:-?\d+$/.test(text) ? { add: Number(text.slice(4)) } : undefined),
  formatMove: ({ add }) => `add:${add}`,
  apply(state, { add }) {
    if (state.total + add < 0) return refuse('below-zero', 'Too low.');
    return applied(add === 0 ? state : { total: state.total + add }, [`Added ${add}.`], [add]);
  },
  view: ({ total }) => ({ total }),
  toJson: (view) => view,
  toText: ({ total }) => [String(total)],
  readState: (saved) => readSaved(v.object({ total: v.number() }), saved),
};

function after(moves, game = sums) {
  const session = createSession(game);
  for (const move of moves) session.play(move);
  return session;
}
const ones = (count) => Array(count).fill('add:1');
const reopened = (session, game = sums) =>
  loadSession(game, JSON.parse(JSON.stringify(session.save()))).value;
const undoAll = (session) => {
  while (!session.undo().refused);
  return session.view.total;
};

describe('playing', () => {
  test('a move is given as text or as data, and recorded in its plain form', () => {
    const session = after(['add:02']);
    expect(session.play({ add: 3 })).toEqual({
      refused: false,
      code: null,
      messages: ['Added 3.'],
      events: [3],
    });
    expect([session.toJson(), session.moves]).toEqual([{ total: 5 }, ['add:2', 'add:3']]);
  });

  test.each([
    ['add:-1', 'below-zero'],
    ['jump', 'unknown-move'],
    [{ add: 0.5 }, 'unknown-move'],
    ['undo', 'nothing-to-undo'],
    ['redo', 'nothing-to-redo'],
  ])('%j is refused as %s, and changes nothing', (move, code) => {
    const session = after([]);
    expect(session.play(move)).toEqual({ refused: true, code, messages: [expect.any(String)], events: [] });
    expect([session.view.total, session.moves, session.canUndo]).toEqual([0, [], false]);
  });

  test('it knows the moves of its game, allowed now or not', () => {
    expect(['add:-1', 'undo', 'redo', 'jump'].map((text) => after([]).knows(text))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });

  test('the view is made once for each state', () => {
    const session = after([]);
    expect(session.view).toBe(session.view);
  });

  test('wrong options are a problem to startSession and an error to createSession', () => {
    expect(startSession(sums, { options: { from: 10 } }).problems[0].code).toBe('bad-option');
    expect(() => createSession(sums, { options: { to: 1 } })).toThrow(RangeError);
  });
});

describe('undo and redo', () => {
  test('go back and forth without events', () => {
    const session = after(['add:1', 'add:2']);
    expect([session.play('undo').events, session.view.total, session.moves]).toEqual([[], 1, ['add:1']]);
    expect([session.play('redo').events, session.view.total, session.moves]).toEqual([
      [],
      3,
      ['add:1', 'add:2'],
    ]);
  });

  test('a move ends redo, unless it is refused or changes nothing', () => {
    const redoable = (move) => after(['add:1', 'undo', move]).canRedo;
    expect(['add:2', 'add:-9', 'add:0'].map(redoable)).toEqual([false, true, true]);
  });

  test('reach back 1,000 moves, also after a load', () => {
    const session = after(ones(UNDO_LIMIT + 5));
    const [loaded, playedOn] = [reopened(session), reopened(session)];
    for (const move of ones(3)) playedOn.play(move);
    expect([session, loaded, playedOn].map(undoAll)).toEqual([5, 5, 8]);
    expect([session.canUndo, loaded.canUndo]).toEqual([false, false]);
    while (!session.redo().refused);
    expect(session.view.total).toBe(UNDO_LIMIT + 5);
  });

  test('can be turned off', () => {
    const strict = { ...sums, allowsUndo: () => false };
    for (const session of [after(['add:1'], strict), reopened(after(['add:1']), strict)])
      expect([session.canUndo, session.undo().code]).toEqual([false, 'undo-off']);
  });
});

describe('saves', () => {
  test('hold the seed, options, state and the moves that were not taken back', () => {
    const session = createSession(sums, { seed: 'a', options: { from: '2' } });
    for (const move of ['add:1', 'add:5', 'undo']) session.play(move);
    const save = session.save();
    session.play('add:1');
    expect(save).toEqual({
      format: 1,
      game: 'sums',
      seed: 'a',
      options: { from: 2 },
      moves: ['add:1'],
      state: { total: 3 },
    });
  });

  test('open from the state under a changed rule, and then undo stops there', () => {
    const doubling = { ...sums, apply: ({ total }, { add }) => applied({ total: total + 2 * add }) };
    const session = reopened(after(['add:1', 'add:2']), doubling);
    session.play('add:1');
    expect([session.view.total, undoAll(session), session.moves.length]).toEqual([5, 3, 2]);
  });

  test.each([
    [{ format: 2 }, 'newer-save'],
    [{ format: 0 }, 'damaged-save'],
    [{ game: 'dice' }, 'other-game'],
    [{ seed: 7 }, 'damaged-save'],
    [{ moves: [1] }, 'damaged-save'],
    [{ options: { from: -1 } }, 'damaged-save'],
    [{ state: {} }, 'damaged-save'],
  ])('with %j are refused as %s', (change, code) => {
    expect(loadSession(sums, { ...after([]).save(), ...change }).problems[0].code).toBe(code);
  });

  test('are read from text, with or without a byte-order mark', () => {
    const text = JSON.stringify(after(['add:1']).save());
    expect(parseSave(`\uFEFF${text}`)).toEqual({ ok: true, value: JSON.parse(text) });
    for (const wrong of ['', 'null', '[]', text.slice(0, -5)])
      expect(parseSave(wrong).problems[0].code).toBe('damaged-save');
  });
});

test('a replay plays from the start, and names the first move that is refused', () => {
  expect(replay(sums, { options: { from: 1 }, moves: ['add:2', 'add:3', 'undo'] }).value.view.total).toBe(3);
  expect(replay(sums, { moves: ['add:2', 'add:-3'] }).problems[0]).toMatchObject({
    code: 'replay-refused',
    message: 'Move 2 (add:-3) was refused: Too low.',
  });
});
