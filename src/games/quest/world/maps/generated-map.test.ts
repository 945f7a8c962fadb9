import { describe, expect, test } from 'vitest';
import { liveProblems, reloaded, sceneOn, worldOf } from '../../testing/scene.ts';
import { worldOfGame } from '../of-game.ts';
import { drawnTerrain } from '../world.ts';

const tablesFor = (map, more = {}) => ({
  Maps: [{ Sheet: 'Deep', Generate: 'rooms', Floor: 'floor', Wall: 'wall', ...map }],
  Creatures: [{ ID: 'rat' }],
  Items: [{ ID: 'gem' }],
  ...more,
  Game: { Format: 2, Start: 'Deep (entry)', ...more.Game },
});

describe.each(['rooms', 'cave', 'maze'])('a map of the kind %s', (Generate) => {
  test.each(['5x5', '6x31', '17x9', '60x40'])(
    'at %s is walled in and connected, with its far tile the farthest',
    (Size) => {
      const world = worldOf({}, tablesFor({ Generate, Size }, { Game: { Directions: 4 } }));
      for (let seed = 0; seed < 12; seed++) {
        const {
          palette,
          maps: [map],
        } = worldOfGame(world, `s${seed}`).world;
        const isWall = (x, y) => drawnTerrain(palette, map, x, y).blocksMovement;
        const { entry, far } = map.landmarks;
        const steps = new Map([[`${entry.x} ${entry.y}`, 0]]);
        for (const [tile, count] of steps) {
          const [x, y] = tile.split(' ').map(Number);
          expect(x > 0 && y > 0 && x < map.width - 1 && y < map.height - 1).toBe(true);
          for (const [toX, toY] of [
            [x + 1, y],
            [x - 1, y],
            [x, y + 1],
            [x, y - 1],
          ])
            if (!isWall(toX, toY) && !steps.has(`${toX} ${toY}`)) steps.set(`${toX} ${toY}`, count + 1);
        }
        expect(steps.size).toBe(map.tiles.filter((tile) => !palette[tile].blocksMovement).length);
        expect(steps.get(`${far.x} ${far.y}`)).toBe(Math.max(...steps.values()));
      }
    },
  );
});

test('it comes from the seed, with its placements, and a save opens on the same map', () => {
  const Placements = [
    { Thing: 'gem', At: 'Deep (far)' },
    { Thing: 'rat', At: 'Deep (all)', Count: 5 },
  ];
  const world = worldOf({}, tablesFor({ Size: '30x20' }, { Placements }));
  const [a, b] = [sceneOn(world, 'a'), sceneOn(world, 'b')];
  expect(a.trueScreen).not.toBe(b.trueScreen);
  expect([sceneOn(world, 'a').trueScreen, reloaded(a).trueScreen]).toEqual([a.trueScreen, a.trueScreen]);
  expect([a.truth.items.length, a.truth.creatures.length]).toEqual([1, 5]);
});

test.each([
  [
    { Size: '7x7' },
    { Placements: [{ Thing: 'rat', At: 'Deep (all)', Count: 40 }] },
    'map-too-small Placements!C2',
  ],
  [{ Size: '3x3' }, {}, 'bad-size Maps!E2'],
  [{ Floor: null }, {}, 'missing-value Maps!C2'],
  [{ Floor: 'wall' }, {}, 'no-walkable-tile Maps!C2'],
])('%j with %j gives %s', (map, more, problem) =>
  expect(liveProblems({}, tablesFor(map, more))).toEqual([problem]),
);

test('only a generated map has an entry', () => {
  expect(liveProblems('@.', { Exits: [{ From: 'Map (far)', To: 'A1' }] })).toEqual(['bad-place Exits!A2']);
});
