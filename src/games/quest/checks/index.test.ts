import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUNDLED_WORLDS, bundledWorkbook } from '../bundled/index.ts';
import { scene, workbookOf } from '../testing/scene.ts';
import { buildWorld } from '../world/build-world.ts';
import { listed } from '../world/testing/reading.ts';
import { withChecks } from './index.ts';

const LOCK = { ID: 'lock', Glyph: 'L', BlocksMovement: true, OpensTo: 'floor', Key: 'key' };
const TABLES = {
  Terrain: [
    LOCK,
    { ...LOCK, ID: 'gate', Glyph: 'G', Key: 'pass' },
    { ID: 'rock', Glyph: 'R', BlocksMovement: true, Solid: true },
  ],
  Items: [{ ID: 'key' }, { ID: 'pass' }, { ID: 'coin' }, { ID: 'elixir', Kind: 'potion', Effect: 'ghost' }],
  Creatures: [
    { ID: 'rat', Drops: 'key' },
    { ID: 'monk', Friendly: true },
  ],
  Effects: [{ ID: 'ghost', Turns: 3, PassWalls: true }],
};
const checked = (maps, tables) => withChecks(buildWorld(workbookOf(maps, { ...TABLES, ...tables })));
const warnings = (maps, tables) => listed(checked(maps, tables));
const LOST_COIN = 'unreachable-thing Placements!A2';

test.each(BUNDLED_WORLDS)('%s has nothing to warn of', async (name) => {
  expect(withChecks(buildWorld(await bundledWorkbook(name))).problems).toEqual([]);
});

describe('a thing', () => {
  test.each(['@..c', '@+c', '@#/.c', '@./#c'])('is reached in %s', (map) =>
    expect(warnings(map)).toEqual([]),
  );
  test.each(['@#c', '@=c', '@#/#c', '@.../## #/#.#c'])('is not in %s', (map) =>
    expect(warnings(map)).toEqual([LOST_COIN]),
  );
  test('is named, with its place', () =>
    expect(checked('@#c').problems[0].message).toMatch(/"coin" at Map!C1/));
  test('is reached through keys, dropped or behind other doors', () =>
    expect(warnings('r@LpGc')).toEqual([]));
  test('is reached through walls with the potion, but not through Solid ones', () => {
    expect([warnings('c##@e'), warnings('c#R@e')]).toEqual([[], [LOST_COIN]]);
  });
  test('is not reached past an exit that takes the player away', () =>
    expect(warnings('.@.c', { Exits: [{ From: 'C1', To: 'A1' }] })).toEqual([LOST_COIN]));

  test.each([
    { On: 'bump', What: 'B1', Do: 'terrain', Target: 'Here', Value: 'floor' },
    { On: 'turn', If: 'Gold>99', Do: 'terrain', Target: 'B1', Value: '=IF(Gold>0,"floor","wall")' },
    { On: 'enter', What: 'A1', Do: 'teleport', Target: 'C1' },
    { On: 'start', Do: 'effect', Target: 'ghost' },
    { On: 'start', Do: 'give', Target: 'elixir' },
    { On: 'start', Do: 'spawn', Target: 'Here', Value: 'elixir' },
  ])('is reached by the event %j', (event) => {
    expect(warnings('@#c', { Events: [event] })).toEqual([]);
    expect(warnings('@#c', { Events: [{ ...event, If: false }] })).toEqual([LOST_COIN]);
  });

  test('is said to be out of reach just when no walk gets to it', () => {
    const row = fc.string({ unit: fc.constantFrom('.', '#', '#', '+'), minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 3, maxLength: 3 }), ([top, middle, bottom]) => {
        const map = [`@${top.slice(1)}`, middle, `${bottom.slice(0, 3)}c`];
        const game = scene(map, TABLES);
        const seen = new Set();
        const search = () => {
          if (game.player.pack.coin) return true;
          if (seen.size === seen.add(game.trueScreen).size) return false;
          return 'n ne e se s sw w nw'
            .split(' ')
            .some((move) => !game.attempt(move).refused && (search() || (game.play('undo'), false)));
        };
        expect(warnings(map)).toEqual(search() ? [] : [LOST_COIN]);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a key', () => {
  test('behind its own door is named at its row', () => {
    expect(warnings('@Lk')).toEqual(['key-behind-door Placements!A2']);
    expect(checked('@Lk').problems[0].message).toMatch(/"key".*"lock"/);
  });
  test('is behind its door if its bearer is', () =>
    expect(warnings('@Lr')).toContain('key-behind-door Placements!A2'));
  test('behind something else is only out of reach', () => expect(warnings('.L@#k')).toEqual([LOST_COIN]));
  test('that is nowhere is named at its door', () =>
    expect(warnings('@L.')).toEqual(['unreachable-key Terrain!A2']));
});

test('a map needs a way in that can itself be reached', () => {
  const Maps = [{ Sheet: 'Yard' }, { Sheet: 'Cave' }];
  const through = (From) => warnings({ Yard: '@.#.', Cave: '.' }, { Maps, Exits: [{ From, To: 'Cave!A1' }] });
  expect([through('Yard!B1'), through('Yard!D1')]).toEqual([[], ['unreachable-map Maps!A3']]);
});

test.each([
  { On: 'enter', What: 'C1' },
  { On: 'bump', What: 'D1' },
  { On: 'take', What: 'coin' },
  { On: 'defeat', What: 'rat' },
  { On: 'call', Event: 'end' },
])('an ending on %j is out of reach until there is a way to it', (trigger) => {
  const tables = { Events: [{ ...trigger, Do: 'win' }] };
  expect(warnings('@#.#', tables)).toEqual(['unreachable-ending Events!F2']);
  expect(
    warnings('@c.#/rm..', {
      ...tables,
      Dialogue: [{ Speaker: 'monk', Text: 'Done?', Reply: 'Yes.', Event: trigger.Event }],
    }),
  ).toEqual([]);
});

test('a creature in a wall is warned of once', () => {
  expect(warnings('@##', { Placements: [{ Thing: 'rat', At: 'C1' }] })).toEqual([
    'creature-in-wall Placements!A2',
  ]);
});

test('a line is unused if nothing leads to it, or an earlier one always wins', () => {
  const Dialogue = [
    { Speaker: 'monk', If: 'Gold>5', Text: 'Rich!' },
    { Speaker: 'monk', Text: 'Hello.', Reply: 'Hi.', Next: 'more' },
    { Speaker: 'monk', If: 'coin', Text: 'Hidden.' },
    { Line: 'more', Text: 'More.', Next: 'more' },
    { Line: 'orphan', Text: 'Alone.' },
  ];
  expect(warnings('@m', { Dialogue })).toEqual(['unused-line Dialogue!A4', 'unused-line Dialogue!A6']);
});

test('a world that is too tangled to search says so', () => {
  // Each event is set off by the one below it, so that every round of the search gains only one.
  const Items = Array.from({ length: 4000 }, (_, i) => ({ ID: `link_${i}`, Glyph: '*' }));
  const Events = Items.slice(1).map(({ ID }, i) => ({
    On: 'use',
    What: ID,
    Do: 'give',
    Target: Items[i].ID,
  }));
  const Placements = [{ Thing: Items.at(-1).ID, At: 'player' }];
  const { problems } = checked('@', { Terrain: [], Creatures: [], Items, Events, Placements });
  expect(problems).toMatchObject([{ severity: 'warning', code: 'reach-unchecked' }]);
});

test('a glyph is unseen if its colour is nearly that behind it', () => {
  const on = (Glyph, Foreground) =>
    warnings('@', { Terrain: [{ ID: 'moss', Glyph, Foreground, Background: '#008000' }] });
  expect([on('"', '#008505'), on('"', '#e00000'), on('🌲', '#008000'), on(null, '#008000')]).toEqual([
    ['unseen-glyph Terrain!A2'],
    [],
    [],
    [],
  ]);
  expect(warnings('@c', { Terrain: [], Creatures: [], Items: [{ ID: 'coin', Colour: '#2b322e' }] })).toEqual([
    'unseen-glyph Items!C2',
  ]);
});
