import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { loadSession, Session } from '../../../core/session.ts';
import quest from '../game.ts';
import { allKnownIn, wander } from '../testing/generated.ts';
import { Scene, scene } from '../testing/scene.ts';

/** A game in which every part of the state holds something. */
function busyGame() {
  const game = scene(
    { Yard: 'm=..g.../.+w..+../@.k.....', Cellar: '.' },
    {
      Creatures: [
        { ID: 'monk', Friendly: true },
        { ID: 'goblin', HP: 9 },
        { ID: 'rat', Behaviour: 'patrol' },
      ],
      Items: [{ ID: 'whip', Kind: 'weapon' }, { ID: 'key' }],
      Effects: [{ ID: 'haste', Turns: 30 }],
      Variables: [{ ID: 'tally' }],
      Placements: [
        { Thing: 'rat', At: 'Yard!B3', To: 'Yard!H3' },
        { Thing: 'whip', At: 'player' },
      ],
      Events: [
        { On: 'start', Once: true, Do: 'effect', Target: 'haste' },
        { Event: 'count', On: 'turn', Do: 'set', Target: 'tally', Value: '=tally + 1' },
        { Event: 'gift', On: 'call', Do: 'spawn', Target: 'Here', Value: 'key' },
      ],
      Dialogue: [{ Speaker: 'monk', Text: 'Well?', Reply: 'Yes', Event: 'gift' }],
    },
  );
  game.play('e use:whip ne n n');
  return game;
}
const throughText = (data) => JSON.parse(JSON.stringify(data));

function* pathsIn(data, path = []) {
  for (const [key, part] of Object.entries(data)) {
    yield [...path, key];
    if (typeof part === 'object' && part !== null) yield* pathsIn(part, [...path, key]);
  }
}

function altered(data, path, value) {
  const copy = structuredClone(data);
  const parent = path.slice(0, -1).reduce((part, key) => part[key], copy);
  if (value !== undefined) parent[path.at(-1)] = value;
  else if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
  else Reflect.deleteProperty(parent, path.at(-1));
  return copy;
}

test('a save brings its own world, and an open talk', () => {
  const game = busyGame();
  const loaded = new Scene(loadSession(quest, throughText(game.session.save())).value);
  expect(allKnownIn(loaded)).toBe(allKnownIn(game));
  expect(loaded.attempt('reply:1')).toEqual(game.attempt('reply:1'));
});

test('what is stored stays as it is, so that old saves open', () => {
  expect(throughText(busyGame().session.save().state)).toMatchSnapshot();
});

test('memory survives on a map of many chunks', () => {
  const game = scene(
    Array.from({ length: 70 }, (_, y) => (y === 0 ? '@' : '.').padEnd(70, '.')),
    {
      Items: [{ ID: 'key' }],
      Placements: [{ Thing: 'key', At: 'A1:BR70', Count: 300 }],
    },
  );
  game.play(Array(66).fill('se').join(' '));
  expect(loadSession(quest, throughText(game.session.save())).value.toJson()).toEqual(game.json);
});

describe('a damaged save gives a named problem, or a game that plays', () => {
  const VALUES = [undefined, null, -1, 0, 1.5, 7, 1023, 1e9, 1e300, '', 'all', 'Cellar', 'key', true, [], {}];
  const game = busyGame();
  const save = throughText(game.session.save());

  function expectSound(read, open, path) {
    if (!read.ok) return expect(read.problems[0].code, path.join('.')).toBe('damaged-save');
    const loaded = new Scene(open(read.value));
    loaded.attempt('reply:1');
    wander(loaded, createRandom(path.join()), 4);
    loaded.attempt('undo');
    quest.toText(loaded.view);
    expect(
      quest.readState(throughText(loaded.session.save().state), loaded.session.options).ok,
      path.join('.'),
    ).toBe(true);
  }

  test('whatever part of its state is altered or removed', () => {
    const { options } = game.session;
    const open = (state) => new Session(quest, '0', options, { state, moves: [] });
    for (const path of pathsIn(save.state))
      for (const value of VALUES)
        expectSound(quest.readState(altered(save.state, path, value), options), open, [...path, value]);
  });

  test('and whatever else is', () => {
    const random = createRandom('damage');
    const paths = [...pathsIn({ ...save, state: null })];
    for (const path of paths.filter((each) => each.length < 6 || random.fraction() < 0.3)) {
      const value = path[0] === 'format' || path[0] === 'game' ? undefined : random.pick(VALUES);
      expectSound(loadSession(quest, altered(save, path, value)), (session) => session, [...path, value]);
    }
  });

  test('the problem names the part', () => {
    expect(loadSession(quest, altered(save, ['state', 'player', 'hp'], 'lots')).problems[0].message).toMatch(
      /player\.hp/,
    );
    expect(loadSession(quest, altered(save, ['state', 'player', 'x'], 500)).ok).toBe(false);
  });
});
