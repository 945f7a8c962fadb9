import { describe, expect, it } from 'vitest';
import { worldOf } from '../../testing/scene.ts';
import { outcomesOf, quested, trial } from '../testing/trial.ts';

const Game = { Damage: 'MAX(0, Attacker.Attack - Defender.Defence)' };
const winByDefeating = (What) => [{ On: 'defeat', What, Do: 'win' }];
const hitPoints = (runs) => [...new Set(runs.map(({ outcome, hp }) => `${outcome} with ${hp}`))];

describe('in a fight, the bot', () => {
  it.each(['@...g', '@....g'])('lets the foe come, and so strikes first: %s', (map) => {
    const Creatures = [{ ID: 'goblin', HP: 3, Attack: 5 }];
    const runs = trial(worldOf(map, { Game, Creatures, Events: winByDefeating('goblin') }));
    expect(hitPoints(runs)).toEqual(['won with 20']);
  });

  it('drinks a potion when the next blow might kill it, and not before', () => {
    const world = (HP) =>
      worldOf('@o', {
        Game,
        Creatures: [{ ID: 'ogre', HP, Attack: 4 }],
        Items: [{ ID: 'tonic', Kind: 'potion', Heal: 18 }],
        Placements: [{ Thing: 'tonic', At: 'player' }],
        Events: winByDefeating('ogre'),
      });
    expect(trial(world(21), 3).map(({ outcome, moves }) => [outcome, moves.includes('use:tonic')])).toEqual(
      Array(3).fill(['won', true]),
    );
    expect(hitPoints(trial(world(9), 3))).toEqual(['won with 12']);
  });

  it('equips what is better, and nothing worse', () => {
    const Items = [
      { ID: 'axe', Kind: 'weapon', Attack: 4 },
      { ID: 'stick', Kind: 'weapon', Attack: 1 },
      { ID: 'mail', Kind: 'armour', Defence: 2 },
    ];
    for (const { moves } of trial(quested('@asm.*', { Items })))
      expect(moves.match(/use:\w+/g)).toEqual(['use:axe', 'use:mail']);
  });

  it('leaves a strong foe until it has found a weapon', () => {
    const world = quested(
      { Hall: '*.d.....@.', Cave: '.......s' },
      {
        Game,
        Creatures: [{ ID: 'dragon', HP: 40, Attack: 6, Behaviour: 'still' }],
        Items: [{ ID: 'sword', Kind: 'weapon', Attack: 17 }],
        Exits: [
          { From: 'Hall (10, 1)', To: 'Cave (2, 1)' },
          { From: 'Cave (1, 1)', To: 'Hall (9, 1)' },
        ],
      },
    );
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('breaks off from a small foe that turns out to be strong', () => {
    const world = quested(`*i@${'.'.repeat(20)}s`, {
      Game,
      Creatures: [{ ID: 'imp', HP: 8, Attack: 4, Defence: 2, Behaviour: 'still' }],
      Items: [{ ID: 'sword', Kind: 'weapon', Attack: 17 }],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('strikes a slow foe and steps back', () => {
    const Creatures = [{ ID: 'troll', HP: 45, Attack: 7, Speed: 50 }];
    const room = ['.......', '.......', '.@...t.', '.......', '.......'];
    expect(outcomesOf(trial(worldOf(room, { Game, Creatures, Events: winByDefeating('troll') })))).toEqual([
      'won',
    ]);
  });

  it('rests between fights where wounds mend', () => {
    const Creatures = [{ ID: 'guard', HP: 9, Attack: 4, Behaviour: 'still' }];
    const Events = [{ On: 'turn', If: 'MOD(Turn, 5)=0', Do: 'heal', Value: 1 }];
    expect(outcomesOf(trial(quested('@.g..g..g..g..g..g*', { Game, Creatures, Events })))).toEqual(['won']);
  });

  it('goes back to a well when it is hurt', () => {
    const Creatures = [{ ID: 'guard', HP: 9, Attack: 4, Behaviour: 'still' }];
    const Terrain = [{ ID: 'well', Glyph: 'W', BlocksMovement: true }];
    const Events = [{ On: 'bump', What: 'Map (1, 1)', Do: 'heal', Value: 20 }];
    expect(outcomesOf(trial(quested('W@.g..g..g..g*', { Game, Creatures, Terrain, Events })))).toEqual([
      'won',
    ]);
  });

  it('gives up on a foe that it cannot hurt', () => {
    const Creatures = [{ ID: 'statue', Attack: 0, Defence: 99, Behaviour: 'still' }];
    expect(outcomesOf(trial(quested('@.s*', { Game, Creatures }), 3))).toEqual(['dead-end']);
  });

  it('dies trying when there is no other way', () => {
    const Creatures = [{ ID: 'dragon', HP: 400, Attack: 9, Behaviour: 'still' }];
    expect(outcomesOf(trial(quested('@....d*', { Game, Creatures })))).toEqual(['lost']);
  });
});
