import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSession, loadSession, replay, startSession } from '../../core/session.ts';
import poker from './game.ts';
import { drawOdds } from './hands/odds.ts';
import { positionOf } from './view.ts';

function play(moves, deck = '', seed = '0') {
  const session = createSession(poker, { seed, options: { deck } });
  for (const move of moves.split(' ').filter(Boolean)) expect(session.play(move).code).toBeNull();
  return session;
}

/** The deck that gives these two hands, and then these draws. */
const stack = (first, second, draws = '') =>
  `${first
    .split(' ')
    .flatMap((card, i) => [card, second.split(' ')[i]])
    .join(' ')} ${draws}`;
const handsOf = (session) => session.toJson().hands.map((cards) => cards.join(' '));
const holdsOf = (session) => session.toJson().holds.map((hold) => hold.map(Number).join(''));

const DECK = stack('Ah Kh 7h 2h 2c', 'Qs Qd 9c 5d 3s', '3h 4h 5h 6h 8h 9h Th Jh');

describe('a hand', () => {
  test('starts from an empty table, with ten cards dealt by turns and nothing held or named', () => {
    const session = play('', DECK);
    expect(session.toJson()).toMatchObject({ hands: [[], []], over: false, winner: null });
    expect(session.play('hold:1:1').code).toBe('no-cards');
    session.play('deal');
    expect(handsOf(session)).toEqual(['Ah Kh 7h 2h 2c', 'Qs Qd 9c 5d 3s']);
    expect(holdsOf(session)).toEqual(['00000', '00000']);
    expect(session.toJson()).toMatchObject({ headers: ['', ''], over: false, winner: null });
  });

  test('replaces player 1’s cards from the left, then player 2’s, and the holds stay', () => {
    const session = play('deal hold:1:1 hold:1:3 hold:1:3 hold:1:2 hold:1:4 holds:2:11100 deal', DECK);
    expect(handsOf(session)).toEqual(['Ah Kh 3h 2h 4h', 'Qs Qd 9c 5h 6h']);
    expect(holdsOf(session)).toEqual(['11010', '11100']);
    expect(session.view).toMatchObject({ over: false, deck: { length: 38 }, discards: { length: 4 } });
  });

  test('lets a player who holds nothing stand', () => {
    const session = play('deal holds:1:11110 deal', DECK);
    expect(handsOf(session)).toEqual(['Ah Kh 7h 2h 3h', 'Qs Qd 9c 5d 3s']);
    expect(holdsOf(session)).toEqual(['11110', '11111']);
  });

  test.each(['deal deal', 'deal holds:1:11111 deal', 'deal hold:1:1 deal deal'])('ends after %s', (moves) => {
    const session = play(moves, DECK);
    expect(session.view.over).toBe(true);
    expect(holdsOf(session)).toEqual(['11111', '11111']);
    expect(session.play('hold:2:1').code).toBe('hand-over');
    expect(session.play('deal:11000').code).toBe('hand-over');
    session.play('deal');
    expect(session.view).toMatchObject({ hand: 2, deals: 1, over: false, deck: { length: 42 } });
    expect(handsOf(session)[0]).not.toBe('Ah Kh 7h 2h 2c');
  });

  test('takes the computer’s holds with the deal, and one undo takes back both', () => {
    const session = play('deal deal:11000', DECK);
    expect(handsOf(session)).toEqual(['Ah Kh 7h 2h 2c', 'Qs Qd 3h 4h 5h']);
    session.undo();
    expect(session.state).toEqual(play('deal', DECK).state);
  });

  test('gives the coach its holds and discards', () => {
    const { view } = play('deal holds:1:11110 deal', DECK);
    // Eight hearts are left for the flush, and three aces and three kings beat the queens too.
    expect(drawOdds(positionOf(view, view.holds))).toEqual({ win: 14, tie: 0, loss: 27 });
  });
});

test.each([
  ['Qh Jh 9h 7h 6h', 'As Ad 2c 3c 4c', 1, 'flush wins', 'pair'],
  ['Qs Js 9s 6s 5s', 'Qh Jh 9h 7h 6h', 2, 'flush', 'high flush wins'],
  ['As 2d 3c 4c 5c', '2h 3h 4d 5d 6s', 2, 'straight', 'high straight wins'],
  ['3s 4d 5c 6c Kc', '3h 4h 5d 6d Qs', 1, 'high card wins', 'high card'],
  ['As Ad 5c 6c Kc', 'Ah Ac 5d 6d Ks', 0, 'pair', 'pair'],
])('%s against %s', (first, second, winner, ...headers) => {
  expect(play('deal deal', stack(first, second)).toJson()).toMatchObject({ winner, headers });
});

describe('the deck option', () => {
  test('reads cards however they are written', () => {
    expect(poker.readOptions({ deck: ' 10s, T ♥  aD' }).value).toEqual({ deck: 'Ts Th Ad' });
  });

  test.each([
    ['As Td as', 'As comes twice'],
    ['As 1x', '"1x" is not a card'],
    [7, 'text that lists cards'],
  ])('refuses %j', (deck, reason) => {
    expect(startSession(poker, { options: { deck } }).problems[0].message).toContain(reason);
  });
});

test.each(['hold', 'hold:3:1', 'hold:1:6', 'hold:1:1:1', 'deal:', 'holds:1:11'])('%s is no move', (text) => {
  expect(poker.parseMove(text)).toBeUndefined();
});

test('a seed always deals the same cards', () => {
  expect(handsOf(play('deal', '', 'a'))).toMatchInlineSnapshot(`
    [
      "Js Ks Tc 5h 3d",
      "2c Qc 8h 6h Kh",
    ]
  `);
  expect(handsOf(play('deal deal deal hold:1:1 deal', '', 'a'))).toMatchInlineSnapshot(`
    [
      "Qh Kh As Qs Kc",
      "7c 8s 8d 8c 6d",
    ]
  `);
});

test('no card comes twice, and a save and a replay give the same table', () => {
  const hold = fc
    .tuple(fc.constantFrom(1, 2), fc.integer({ min: 1, max: 5 }))
    .map((at) => `hold:${at.join(':')}`);
  const move = fc.oneof(hold, fc.constantFrom('deal', 'deal', 'deal:10000', 'undo', 'redo'));
  fc.assert(
    fc.property(fc.string(), fc.array(move, { maxLength: 40, size: 'max' }), (seed, moves) => {
      const session = play('', 'As Td 9c', seed);
      for (const each of moves) {
        const before = session.view;
        session.play(each);
        const { hand, hands, deck, discards } = session.view;
        expect([...hands.flat(), ...deck, ...discards].sort((a, b) => a - b)).toEqual([...Array(52).keys()]);
        if (each.startsWith('deal') && hand === before.hand)
          expect(hands.flat().filter((card) => before.discards.includes(card))).toEqual([]);
      }
      const save = JSON.parse(JSON.stringify(session.save()));
      expect(loadSession(poker, save).value.view).toEqual(session.view);
      expect(replay(poker, save).value.state).toEqual(session.state);
    }),
  );
});

test('deals are even across neighbouring seeds', () => {
  const deals = Array.from(
    { length: 5201 },
    (_, seed) => poker.apply(poker.start({ deck: '' }, `${seed}`), { kind: 'deal' }).state.dealt,
  );
  const chiSquared = (cards) => {
    const counts = Array(52).fill(0);
    for (const card of cards) counts[card]++;
    return counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  };
  // With 51 degrees of freedom, an even deal passes 98 about once in 10,000 tries.
  for (let turn = 0; turn < 10; turn++) {
    expect(chiSquared(deals.slice(1).map((dealt) => dealt[turn]))).toBeLessThan(98);
    expect(
      chiSquared(deals.slice(1).map((dealt, i) => (dealt[turn] - deals[i][turn] + 52) % 52)),
    ).toBeLessThan(98);
  }
});

test.each([
  { hands: [[0], [1]] },
  { dealt: [] },
  { deals: 3 },
  { hand: 0 },
  { holds: [[], []] },
  { stacked: [52] },
])('a save with %j is damaged', (damage) => {
  const save = play('deal').save();
  expect(loadSession(poker, { ...save, state: { ...save.state, ...damage } }).ok).toBe(false);
});
