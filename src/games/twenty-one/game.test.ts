import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explain } from '../../core/result.ts';
import { createSession, loadSession, replay, startSession } from '../../core/session.ts';
import twentyOne from './game.ts';
import { EXACT } from './odds.ts';
import { dealsIn, judge, totalOf } from './rules.ts';
import { reasonOf } from './view.ts';

const CARDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const played = (moves, { seed = '0', cards = '' } = {}) =>
  replay(twentyOne, { seed, options: { cards }, moves }).value;

describe('a deal', () => {
  it.each([
    ['10 9 2  10 9 1', 'You won!', '21 beats 20'],
    ['1 1 1  1 1 2', 'Computer won!', '4 beats 3'],
    ['10 10 2  1 1 1', 'Computer won!', '22 is over 21'],
    ['1 1 1  10 10 2', 'You won!', '22 is over 21'],
    ['7 7 7  10 10 1', "It's a draw!", 'Both have 21'],
    ['10 10 2  10 10 10', "It's a draw!", 'Both are over 21'],
  ])('of %s says %s', (cards, message, reason) => {
    const { view } = played(['play'], { cards });
    expect([view.message, reasonOf(view)]).toEqual([message, reason]);
  });

  it('is won 461,220 times by each side in a million, and drawn 77,560', () => {
    const totals = CARDS.flatMap((a) => CARDS.flatMap((b) => CARDS.map((c) => totalOf([a, b, c]))));
    const score = { you: 0, computer: 0, draws: 0 };
    for (const player of totals) for (const computer of totals) score[judge(player, computer)]++;
    expect(score).toEqual({ you: 461_220, computer: 461_220, draws: 77_560 });
    expect(EXACT).toEqual(score);
  });

  it('takes the given cards first, the player before the computer, and then turns to chance', () => {
    const cards = '1 2 3 4 5 6, 7 8';
    expect(played(['play'], { cards }).view).toMatchObject({ player: [1, 2, 3], computer: [4, 5, 6] });
    expect(played(['play', 'play'], { cards }).view.player).toEqual([7, 8, expect.toBeOneOf(CARDS)]);
  });

  it.each(['11', '0', 'K', '2.5', '-1', '1e1'])('has no card %s', (card) => {
    const message = explain(startSession(twentyOne, { options: { cards: `3 ${card}` } }));
    expect(message).toContain('numbers from 1 to 10');
    expect(message).toContain(`not "${card}"`);
  });

  it('is even across neighbouring seeds', () => {
    const views = Array.from({ length: 5000 }, (_, seed) => played(['play'], { seed }).view);
    for (const place of [0, 1, 2, 3, 4, 5]) {
      const drawn = views.map(({ player, computer }) => [...player, ...computer][place]);
      const misses = CARDS.map((card) => drawn.filter((each) => each === card).length - 500);
      // Fair cards take chi-squared past this once in a thousand.
      expect(totalOf(misses.map((miss) => miss ** 2 / 500))).toBeLessThan(27.9);
    }
  });

  it('is the same for a seed, for ever', () => {
    expect(twentyOne.toText(played(['play']).view)).toMatchInlineSnapshot(`
      [
        "You       [ 5] [ 9] [ 6] = 20",
        "Computer  [ 7] [ 1] [ 8] = 16",
        "You won! 20 beats 16.",
        "You 1, Computer 0, Draws 0.",
      ]
    `);
    expect(played(['play:1000'], { seed: 'golden' }).view.score).toMatchInlineSnapshot(`
      {
        "computer": 438,
        "draws": 87,
        "you": 475,
      }
    `);
  });
});

describe('the score', () => {
  it('gives a point a deal', () => {
    const cards = '9 9 3 1 1 1  9 9 3 1 1 1  1 1 1 9 9 3  1 1 1 1 1 1';
    expect(played(['play:4'], { cards }).view.score).toEqual({ you: 2, computer: 1, draws: 1 });
  });

  it('is the same whether deals come one by one or many at once', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 60 }), (seed, deals) => {
        expect(played([`play:${deals}`], { seed }).state).toEqual(
          played(Array(deals).fill('play'), { seed }).state,
        );
      }),
    );
  });

  it('takes back a thousand deals with one undo, and plays no more than that in a move', () => {
    const session = played(['play', 'play:1000', 'undo']);
    expect(session.view.deals).toBe(1);
    expect(['play:1001', 'play:0', 'play:'].filter((move) => session.knows(move))).toEqual([]);
  });

  it('is cleared by Done, after which other cards come', () => {
    expect(played(['play', 'done']).view).toEqual(createSession(twentyOne).view);
    expect(played(['play', 'done', 'play']).view.player).not.toEqual(played(['play']).view.player);
  });
});

describe('a save of 20,000 deals', () => {
  const session = played(Array(20).fill('play:1000'));
  const save = JSON.parse(JSON.stringify(session.save()));

  it('holds a small sample of them, and opens as it was', () => {
    expect(save.state.trail).toHaveLength(125);
    expect(save.state.trail.slice(-3).map(dealsIn)).toEqual([18_000, 19_000, 20_000]);
    expect(loadSession(twentyOne, save).value.view).toEqual(session.view);
  });

  it.each([
    { player: [] },
    { computer: [1, 2, 11] },
    { trail: [{ you: 0, computer: 0, draws: 0 }] },
    { dealt: -1 },
  ])('is refused with %j', (damage) =>
    expect(loadSession(twentyOne, { ...save, state: { ...save.state, ...damage } }).ok).toBe(false),
  );
});
