import { describe, expect, it } from 'vitest';
import { worldOf } from '../../testing/scene.ts';
import { outcomesOf, quested, trial } from '../testing/trial.ts';

const alwaysWins = (world) => {
  const runs = trial(world);
  expect(outcomesOf(runs)).toEqual(['won']);
  return runs;
};
const GATE = { ID: 'gate', Glyph: 'G', BlocksMovement: true, BlocksVision: true, Solid: true };
const LEVER = { ID: 'lever', Glyph: 'L', BlocksMovement: true };
const LOCK = {
  ID: 'lock',
  Glyph: 'L',
  BlocksMovement: true,
  BlocksVision: true,
  OpensTo: 'floor',
  Key: 'key',
};
const KEY = { ID: 'key', Kind: 'key' };

describe.each([8, 1, 0, 'all'])('with Sight %s, the bot', (Sight) => {
  const Game = { Sight };

  it('explores, through doors and round corners', () => {
    alwaysWins(quested(['#########', '#@..+...#', '#.###.#.#', '#...#.#*#', '#########'], { Game }));
  });

  it('opens a locked door once it has the key', () => {
    alwaysWins(quested('#*L@....+..k#', { Game, Terrain: [LOCK], Items: [KEY] }));
  });

  it('goes through an exit, and comes back with what it gained', () => {
    const Exits = [
      { From: 'Hall (6, 1)', To: 'Cave (2, 1)' },
      { From: 'Cave (1, 1)', To: 'Hall (5, 1)' },
    ];
    alwaysWins(quested({ Hall: '*L@...', Cave: '....k' }, { Game, Terrain: [LOCK], Items: [KEY], Exits }));
  });

  it('bumps a lever that opens a gate out of sight', () => {
    const Events = [{ On: 'bump', What: 'Map (14, 1)', Do: 'terrain', Target: 'Map (2, 1)', Value: 'floor' }];
    alwaysWins(quested('*G@....%.....L', { Game, Terrain: [GATE, LEVER], Events }));
  });

  it('kills a foe that bars the way', () => {
    alwaysWins(quested('@...r..*', { Game, Creatures: [{ ID: 'rat', HP: 5, Behaviour: 'still' }] }));
  });

  it('stops at a dead end', () => {
    expect(outcomesOf(trial(quested('@..#*', { Game }), 2))).toEqual(['dead-end']);
  });
});

describe('the bot', () => {
  it('leaves a lever on while it goes to look, although a second pull would undo it', () => {
    const pull = { On: 'bump', What: 'Map (30, 1)' };
    const Events = [
      { ...pull, If: 'NOT(open)', Do: 'terrain', Target: 'Map (2, 1)', Value: 'floor' },
      { ...pull, If: 'open', Do: 'terrain', Target: 'Map (2, 1)', Value: 'wall' },
      { ...pull, Do: 'set', Target: 'open', Value: '=NOT(open)' },
    ];
    alwaysWins(
      quested(`*#@${'.'.repeat(26)}L`, {
        Terrain: [LEVER],
        Events,
        Variables: [{ ID: 'open', Start: false }],
      }),
    );
  });

  it('steps on an unusual tile before it tries the plain ones', () => {
    const Events = [{ On: 'enter', What: 'Map (9, 4)', Do: 'win' }];
    const room = ['@.........', '..........', '..........', '........o.', '..........'];
    const runs = alwaysWins(worldOf(room, { Terrain: [{ ID: 'plate', Glyph: 'o' }], Events }));
    expect(Math.max(...runs.map(({ turns }) => turns))).toBeLessThan(15);
  });

  it('finds a plain tile that wins, and a door disguised as a wall', () => {
    alwaysWins(
      worldOf(['@.....', '......', '......'], { Events: [{ On: 'enter', What: 'Map (5, 3)', Do: 'win' }] }),
    );
    const secret = {
      ID: 'secret',
      Name: 'wall',
      Glyph: '#',
      BlocksMovement: true,
      BlocksVision: true,
      OpensTo: 'floor',
    };
    const Terrain = [{ ID: 'wall', Glyph: '#', BlocksMovement: true, BlocksVision: true }, secret];
    const Events = [{ On: 'start', Do: 'terrain', Target: 'Map (8, 2)', Value: 'secret' }];
    alwaysWins(quested(['@.........', '##########', '.*........', '##########'], { Terrain, Events }));
  });

  it('does not step on the odd tile in every run, in case it is a pit', () => {
    const Events = [{ On: 'enter', What: 'Hall (3, 2)', Do: 'lose' }];
    const Exits = [{ From: 'Hall (7, 1)', To: 'Cave (1, 1)' }];
    const world = quested(
      { Hall: '@....../..o..../.......', Cave: '..*' },
      { Terrain: [{ ID: 'pit', Glyph: 'o' }], Events, Exits },
    );
    expect(outcomesOf(trial(world, 20))).toEqual(['lost', 'won']);
  });

  it('learns where a hidden teleporter leads, and goes round it', () => {
    const Events = [{ On: 'enter', What: 'Map (5, 1)', Do: 'teleport', Target: 'Map (1, 1)' }];
    alwaysWins(quested('@.......*/###...###', { Events }));
  });

  it('uses what it carries, and again beside the thing that it works on', () => {
    const Items = [{ ID: 'wand' }];
    alwaysWins(worldOf('@..w', { Items, Events: [{ On: 'use', What: 'wand', Do: 'win' }] }));
    const Events = [
      { On: 'use', What: 'wand', If: 'Player.X=2', Do: 'terrain', Target: 'Map (1, 1)', Value: 'floor' },
    ];
    alwaysWins(
      worldOf('G....@..w', {
        Terrain: [GATE],
        Items,
        Events: [...Events, { On: 'enter', What: 'Map (1, 1)', Do: 'win' }],
      }),
    );
  });

  it('waits for what comes with time', () => {
    alwaysWins(worldOf('@.', { Events: [{ On: 'turn', If: 'Turn=200', Do: 'win' }] }));
  });

  it('goes round harm if it can, and through it if it cannot', () => {
    for (const { hp } of alwaysWins(quested(['@.^.*', '.#^#.', '.....']))) expect(hp).toBe(20);
    for (const { hp } of alwaysWins(quested('@.^^.*'))) expect(hp).toBe(10);
  });

  it('does not walk into harm for nothing', () => {
    for (const { outcome, hp } of trial(worldOf('@.^^.'), 3))
      expect([outcome, hp > 0]).toEqual(['dead-end', true]);
  });

  const GHOST = {
    Items: [{ ID: 'gin', Glyph: '!', Kind: 'potion', Effect: 'ghost' }],
    Effects: [{ ID: 'ghost', Turns: 6, PassWalls: true }],
  };

  it('keeps a potion until it stands at the wall that it cannot otherwise pass', () => {
    alwaysWins(quested('!@..........==*', GHOST));
    alwaysWins(quested('!@..........#.*', GHOST));
  });

  it('comes back out through the wall while it can', () => {
    const Items = [...GHOST.Items, KEY];
    alwaysWins(quested('*L!@.......=k', { ...GHOST, Items, Terrain: [{ ...LOCK, Solid: true }] }));
  });

  it('cannot tell apart two worlds that differ only in what it has not seen', () => {
    const [a, b] = ['@..+..#*..', '@..+..#..*'].map((map) =>
      trial(quested(map), 2).map(({ moves }) => moves),
    );
    expect(a).toEqual(b);
  });

  it('stops at its limit on moves in a world that never runs out of news', () => {
    const Events = [
      { On: 'turn', Do: 'say', Value: '=REPT("a", MOD(Turn, 50)) & REPT("b", INT(Turn / 50))' },
    ];
    expect(outcomesOf(trial(worldOf('@..L', { Terrain: [LEVER], Events }), 1, 1000))).toEqual([
      'out-of-moves',
    ]);
  });

  it('takes no clock or counter for news', () => {
    const Events = [
      { On: 'turn', Do: 'say', Value: '="It is turn " & Turn' },
      { On: 'turn', Do: 'give', Target: 'Gold' },
    ];
    expect(outcomesOf(trial(worldOf('@..L', { Terrain: [LEVER], Events }), 1))).toEqual(['dead-end']);
  });
});
