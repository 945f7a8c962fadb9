import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { explain } from '../../core/result.ts';
import { createSession, loadSession, replay, startSession } from '../../core/session.ts';
import { FACES } from './faces.ts';
import dice from './game.ts';
import { ODDS, SUMS } from './odds.ts';
import { gameWinner, higher, sumsOf } from './rules.ts';
import { verdict } from './view.ts';

const SIDES = [1, 2, 3, 4, 5, 6];
const THROWS = SIDES.flatMap((a) => SIDES.map((b) => [a, b]));
const played = (seed, rolls, moves) => replay(dice, { seed, options: { rolls }, moves }).value;

describe('the dice', () => {
  it('have as many pips as their number, the same when upside down', () => {
    expect(FACES.map((face) => face.filter(Boolean).length)).toEqual(SIDES);
    expect(FACES.map((face) => [...face].reverse())).toEqual(FACES);
  });

  it('give each player 575 of the 1,296 rolls, and tie 146', () => {
    const counts = [0, 0, 0];
    for (const first of THROWS) for (const second of THROWS) counts[higher(sumsOf([first, second]))]++;
    expect(counts).toEqual([146, 575, 575]);
    expect(ODDS).toEqual({ rolls: 1296, wins: 575, ties: 146 });
    for (const { sum, ways } of SUMS) expect(THROWS.filter(([a, b]) => a + b === sum)).toHaveLength(ways);
  });

  it('fall evenly across neighbouring seeds', () => {
    const firstRolls = Array.from({ length: 6000 }, (_, seed) => played(seed, 1, ['roll']).view.dice.flat());
    for (const die of [0, 1, 2, 3]) {
      const counts = SIDES.map((side) => firstRolls.filter((roll) => roll[die] === side).length);
      const chiSquared = counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
      expect(chiSquared).toBeLessThan(20.5); // Fair dice exceed this once in a thousand.
    }
  });

  it('fall the same for a seed, for ever', () => {
    expect(JSON.stringify(played('0', 10, ['roll']).view.dice)).toMatchInlineSnapshot(`"[[2,6],[3,4]]"`);
    expect(dice.toText(played('golden', 10, ['finish']).view).join('\n')).toMatchInlineSnapshot(`
      "Roll 10 of 10

      [●   ●] [●   ●]  Player 1
      [●   ●] [     ]  sum 10
      [●   ●] [●   ●]  wins 4, total 77

      [●   ●] [●   ●]  Player 2
      [     ] [     ]  sum 8
      [●   ●] [●   ●]  wins 4, total 76

      Player 1 wins the roll, 10 to 8.
      Player 1 wins the game. Level on wins, 77 to 76 on total."
    `);
  });
});

describe('a game', () => {
  it('adds up wins, totals and sums, and ends on its last roll', () => {
    fc.assert(
      fc.property(fc.string(), fc.integer({ min: 1, max: 30 }), (seed, rolls) => {
        const session = played(seed, rolls, []);
        const sums = Array.from({ length: rolls }, () => {
          expect(session.view).toMatchObject({ over: false, winner: null });
          session.play('roll');
          return session.view.dice.map(([a, b]) => a + b);
        });
        expect(session.view).toMatchObject({
          over: true,
          wins: [sums.filter(([a, b]) => a > b).length, sums.filter(([a, b]) => a < b).length],
          totals: [0, 1].map((i) => sums.reduce((total, pair) => total + pair[i], 0)),
          tally: SUMS.map(({ sum }) => sums.flat().filter((each) => each === sum).length),
        });
        expect(played(seed, rolls, ['finish']).state).toEqual(session.state);
      }),
    );
  });

  it.each([
    [[3, 2], [30, 50], 1, '3 to 2 on wins'],
    [[2, 2], [30, 31], 2, 'Level on wins, 31 to 30 on total'],
    [[2, 2], [30, 30], 0, 'Level on wins and on total'],
  ])('with wins %j and totals %j goes to %i', (wins, totals, winner, reason) => {
    expect(gameWinner({ wins, totals })).toBe(winner);
    expect(verdict({ wins, totals, winner }).reason).toBe(reason);
  });

  it('starts from zero, with other dice, on the roll after its end', () => {
    const { view } = played('a', 3, ['finish', 'roll']);
    expect(view).toMatchObject({ game: 2, rolled: 1, over: false, totals: view.sums });
    expect(view.dice).not.toEqual(played('a', 3, ['roll']).view.dice);
  });

  it('has 10 rolls unless told otherwise', () => {
    expect(createSession(dice).view.rolls).toBe(10);
  });

  it.each(['0', 'abc', '1001', '2.5', ''])('cannot have %j rolls', (rolls) => {
    expect(explain(startSession(dice, { options: { rolls } }))).toContain('a whole number from 1 to 1,000');
  });
});

describe('a save', () => {
  const session = played('a', 1000, ['finish']);
  const save = JSON.parse(JSON.stringify(session.save()));

  it('stays small, and opens as it was', () => {
    expect(JSON.stringify(save.state).length).toBeLessThan(300);
    expect(loadSession(dice, save).value.view).toEqual(session.view);
  });

  it.each([
    { rolled: 1001 },
    { rolls: 5 },
    {
      dice: [
        [7, 1],
        [1, 1],
      ],
    },
    { tally: [] },
    { wins: [1] },
  ])('is refused with %j', (damage) => {
    const { problems } = loadSession(dice, { ...save, state: { ...save.state, ...damage } });
    expect(problems[0].code).toBe('damaged-save');
  });
});
