import { describe, expect, it } from 'vitest';
import { worldOf } from '../../testing/scene.ts';
import { outcomesOf, quested, trial } from '../testing/trial.ts';

const friend = (ID, Behaviour = 'still') => ({ ID, Friendly: true, Behaviour });
const WIN = { Event: 'win', On: 'call', Do: 'win' };

describe('in talk, the bot', () => {
  it('finds the one right path through four questions', () => {
    const question = (number) =>
      ['a', 'b', 'c'].map((Reply, index) => ({
        ...(index === 0 && {
          Speaker: number === 0 ? 'sphinx' : null,
          Line: `q${number}`,
          Text: `Riddle ${number}?`,
        }),
        Reply,
        ...(index === (number * 2) % 3 && (number < 3 ? { Next: `q${number + 1}` } : { Event: 'win' })),
      }));
    const world = worldOf('@s', {
      Creatures: [friend('sphinx')],
      Dialogue: [0, 1, 2, 3].flatMap(question),
      Events: [WIN],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('keeps answering a quiz whose replies change each time', () => {
    const world = worldOf('@t', {
      Creatures: [friend('teacher')],
      Variables: [{ ID: 'sum' }, { ID: 'score' }],
      Dialogue: [
        { Speaker: 'teacher', Text: 'Ready?', Event: 'draw', Next: 'ask' },
        { Line: 'ask', Text: '="What is " & sum & " + 1?"', Reply: '=sum' },
        { Reply: '=sum + 1', Event: 'right' },
        { Reply: '=sum + 2' },
      ],
      Events: [
        { Event: 'draw', On: 'call', Do: 'set', Target: 'sum', Value: '=RANDBETWEEN(1, 999)' },
        { Event: 'right', On: 'call', Do: 'set', Target: 'score', Value: '=score + 1' },
        { If: 'score=10', Do: 'win' },
      ],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it.each(['still', 'wander'])('talks again to a friend (%s) when it has found something', (behaviour) => {
    const world = worldOf(['.m..#.........', '..@.+........r', '....#.........'], {
      Creatures: [friend('miller', behaviour)],
      Items: [{ ID: 'ring' }],
      Dialogue: [
        { Speaker: 'miller', If: 'ring', Text: 'My ring!', Event: 'win' },
        { Speaker: 'miller', Text: 'I have lost my ring.' },
      ],
      Events: [WIN],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('carries word from one friend to another', () => {
    const world = worldOf('a.@......b', {
      Creatures: [friend('ann'), friend('bob')],
      Variables: [{ ID: 'told' }],
      Dialogue: [
        { Speaker: 'ann', If: 'told', Text: 'At last.', Event: 'win' },
        { Speaker: 'ann', Text: 'Any news?' },
        { Speaker: 'bob', Text: 'Tell Ann.', Event: 'tell' },
      ],
      Events: [WIN, { Event: 'tell', On: 'call', Do: 'set', Target: 'told', Value: true }],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('buys, and does not spend all that it has on one thing', () => {
    const sale = (Event, price) => [
      { Event, On: 'call', Do: 'remove', Target: 'Gold', Value: price },
      { Do: 'give', Target: Event },
    ];
    const world = quested('*L@$.p/##.###/##+..$', {
      Terrain: [{ ID: 'lock', Glyph: 'L', BlocksMovement: true, OpensTo: 'floor', Key: 'key' }],
      Creatures: [friend('pedlar')],
      Items: [
        { ID: 'key', Kind: 'key' },
        { ID: 'hat' },
        { ID: 'coins', Glyph: '$', Kind: 'treasure', Value: 6 },
      ],
      Dialogue: [
        {
          Speaker: 'pedlar',
          Line: 'shop',
          Text: '="You have " & Gold',
          Reply: 'A hat',
          ReplyIf: 'Gold>=2',
          Event: 'hat',
          Next: 'shop',
        },
        { Reply: 'A key', ReplyIf: 'Gold>=10', Event: 'key', Next: 'shop' },
      ],
      Events: [...sale('hat', 2), ...sale('key', 10)],
    });
    expect(outcomesOf(trial(world))).toEqual(['won']);
  });

  it('walks away from someone who never stops', () => {
    const world = quested('b@....*', {
      Creatures: [friend('bore')],
      Dialogue: [
        { Speaker: 'bore', Line: 'on', Text: '="Did you know " & RAND()', Reply: 'Go on.', Next: 'on' },
      ],
    });
    expect(outcomesOf(trial(world, 2))).toEqual(['won']);
  });
});
