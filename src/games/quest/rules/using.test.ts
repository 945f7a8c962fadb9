import { describe, expect, test } from 'vitest';
import { scene } from '../testing/scene.ts';

const Items = [
  { ID: 'coin', Kind: 'treasure', Value: 5 },
  { ID: 'dagger', Kind: 'weapon', Attack: 1 },
  { ID: 'sword', Kind: 'weapon', Attack: 4 },
  { ID: 'mail', Kind: 'armour', Defence: 2 },
  { ID: 'potion', Kind: 'potion', Heal: 8, Effect: 'spell' },
  { ID: 'horn' },
];
const packed = (map, things, spell = {}, tables = {}) =>
  scene(map, {
    Items,
    Effects: [{ ID: 'spell', Turns: 3, ...spell }],
    Placements: things.map((Thing) => ({ Thing, At: 'player' })),
    ...tables,
  });

describe('items', () => {
  test('stepping on a pile picks it all up: treasure as Gold, and the rest into the pack', () => {
    const Placements = ['coin', 'horn'].map((Thing) => ({ Thing, At: 'B1', Count: 2 }));
    const game = packed('@.', [], {}, { Placements });
    game.play('e w');
    expect([game.player.gold, game.player.pack, game.screen]).toEqual([10, { horn: 2 }, '@.']);
  });

  test('a weapon or armour is equipped in place of the last, in a turn each', () => {
    const game = packed('@', ['dagger', 'sword', 'mail']);
    expect(game.player.attack).toBe(3);
    game.play('use:sword use:mail use:DAGGER');
    expect(game.player).toMatchObject({ attack: 4, defence: 2, equipped: ['dagger', 'mail'] });
    expect([game.player.pack.sword, game.view.turn]).toEqual([1, 3]);
  });

  test('a potion is spent, heals up to the maximum and starts its effect', () => {
    const game = packed('@^^', ['potion', 'potion']);
    game.play('e e use:potion');
    expect(game.player).toMatchObject({ hp: 18, pack: { potion: 1 }, effects: { spell: 3 } });
    game.play('use:potion');
    expect([game.player.hp, game.player.pack]).toEqual([20, {}]);
  });

  test('anything else runs its events and is kept', () => {
    const game = packed(
      '@',
      ['horn'],
      {},
      { Events: [{ On: 'use', What: 'horn', Do: 'say', Value: 'Toot.' }] },
    );
    expect([game.play('use:horn'), game.player.pack, game.view.turn]).toEqual([['Toot.'], { horn: 1 }, 1]);
  });

  test('dropped items share a tile, and are picked up only by stepping on them again', () => {
    const game = packed('@.', ['sword', 'horn']);
    game.play('use:sword drop:sword drop:horn wait e');
    expect([game.screen, game.player.pack, game.player.attack, game.view.turn]).toEqual(['h@', {}, 3, 5]);
    game.play('w');
    expect(game.player).toMatchObject({ pack: { sword: 1, horn: 1 }, equipped: [] });
  });

  test.each(['use:horn', 'drop:horn', 'use:unicorn'])('%s is refused with an empty pack', (move) => {
    expect(packed('@', []).attempt(move).code).toBe('not-carried');
  });
});

describe('effects', () => {
  const course = (game, moves) =>
    moves.split(' ').map((move) => (game.play(move), [game.player.hp, game.player.effects.spell]));

  test('numbers add at once, and go when it ends', () => {
    const game = packed('@', ['potion'], {
      Attack: 2,
      Defence: 1,
      Sight: -3,
      StartMessage: 'On.',
      EndMessage: 'Off.',
    });
    expect(game.play('use:potion')).toContain('On.');
    expect([game.player.attack, game.player.defence, game.view.sight]).toEqual([5, 1, 5]);
    expect(game.play('wait wait wait').at(-1)).toBe('Off.');
    expect([game.player.attack, game.player.defence, game.view.sight]).toEqual([3, 0, 8]);
  });

  test('Turns 3 ticks three times, from the next turn', () => {
    const game = packed('@', ['potion'], { HPPerTurn: -1 });
    expect(course(game, 'use:potion wait wait wait wait')).toEqual([
      [20, 3],
      [19, 2],
      [18, 1],
      [17, undefined],
      [17, undefined],
    ]);
  });

  test('gaining it again restarts the count without skipping a tick, and does not add twice', () => {
    const Terrain = [{ ID: 'bog', Glyph: '~', Effect: 'spell' }];
    const game = packed('@~~', [], { HPPerTurn: -1, Attack: 1 }, { Terrain });
    expect(course(game, 'e wait e wait')).toEqual([
      [20, 3],
      [19, 2],
      [18, 3],
      [17, 2],
    ]);
    expect(game.player.attack).toBe(4);
  });

  test('healing stops at the maximum, and harm can kill', () => {
    const healed = packed('@', ['potion'], { HPPerTurn: 5 });
    expect(course(healed, 'use:potion wait').at(-1)).toEqual([20, 2]);
    const poisoned = packed('@', ['potion'], { HPPerTurn: -30 });
    poisoned.play('use:potion wait');
    expect([poisoned.view.status, poisoned.player.hp]).toEqual(['lost', 0]);
  });

  test('they tick after the creatures and before turn events', () => {
    const game = packed(
      '@g',
      ['potion'],
      { HPPerTurn: -2 },
      {
        Creatures: [{ ID: 'goblin' }],
        Events: [{ On: 'turn', Do: 'say', Value: '="Turn " & Turn' }],
      },
    );
    expect(game.play('use:potion').at(-1)).toBe('Turn 1');
    expect(game.play('wait').join(' ')).toMatch(/^You wait.*goblin hits.*Spell hurts.*Turn 2$/);
  });
});
