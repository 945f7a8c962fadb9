import fc from 'fast-check';
import { expect, test } from 'vitest';
import { follow } from './camera.ts';

const ROOM = { width: 960, height: 672 };
const LARGE = { width: 200, height: 200 };

test('the view stands still until the player nears its edge', () => {
  const first = follow({ x: 100, y: 100 }, LARGE, ROOM, 32);
  expect(follow({ x: 105, y: 101 }, LARGE, ROOM, 32, first)).toEqual(first);
  expect(follow({ x: 106, y: 100 }, LARGE, ROOM, 32, first)).toEqual({ ...first, left: first.left + 1 });
});

test('a small map is enlarged and centred', () => {
  expect(follow({ x: 0, y: 0 }, { width: 10, height: 4 }, ROOM, 32)).toMatchObject({
    tile: 48,
    left: -5,
    top: -5,
  });
});

test('the player is always wholly on the screen', () => {
  const side = fc.integer({ min: 1, max: 300 });
  const pixels = fc.integer({ min: 60, max: 2000 });
  fc.assert(
    fc.property(
      side,
      side,
      pixels,
      pixels,
      fc.array(fc.tuple(fc.nat(), fc.nat())),
      (width, height, across, down, jumps) => {
        let camera;
        for (const [x, y] of jumps.map(([x, y]) => [x % width, y % height])) {
          camera = follow({ x, y }, { width, height }, { width: across, height: down }, 28, camera);
          expect(x >= camera.left && (x - camera.left + 1) * camera.tile <= across).toBe(true);
          expect(y >= camera.top && (y - camera.top + 1) * camera.tile <= down).toBe(true);
        }
      },
    ),
  );
});
