import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFov, createGrid } from './index.ts';
import { NOT_TILES, drawings, everyTile, places, scene } from './testing/scenes.ts';
import { slowSight } from './testing/twins.ts';

const shapes = fc.constantFrom('round' as const, 'square' as const);
const radii = fc.oneof(fc.nat(25), fc.constant(Infinity));

function look(drawing: string, radius = Infinity, from = '@') {
  const { grid, at, draw } = scene(drawing);
  const fov = createFov(grid);
  fov.compute(...at(from), radius);
  return draw((x, y, glyph) => (fov.isVisible(x, y) ? glyph : ' '));
}

function listed(fov) {
  const tiles: string[] = [];
  fov.forEachVisible((x, y) => tiles.push(`${x},${y}`));
  return tiles.sort();
}

test('a window shows what it bars, and smoke hides what it lets through', () => {
  expect(look('..~.@.=..')).toBe('  ~.@.=..');
});

test('one can look through the crack between two diagonal walls', () => {
  expect(look('@#./#../...')).toBe('@# /#../ ..');
});

test('someone in a side passage and someone down the corridor see each other or neither does', () => {
  const drawing = '####.####/####@####/M......../#########';
  expect(look(drawing)).not.toContain('M');
  expect(look(drawing, Infinity, 'M')).not.toContain('@');
});

test('a round radius takes in dx² + dy² ≤ r² + r', () => {
  expect(look('@.../..../..../....', 2)).toBe('@.. /... /..  /    ');
});

test.each([0, 0.9, -3, NaN])('a radius of %s shows only the origin', (radius) => {
  expect(look('.@.', radius)).toBe(' @ ');
});

test('the origin sees itself and outwards from inside a wall', () => {
  expect(look('.#.', 5, '#')).toBe('.#.');
});

test.each(NOT_TILES)('(%s, %s) sees nothing and is never seen', (x, y) => {
  const fov = createFov(scene('../..').grid);
  fov.compute(0, 0, Infinity);
  expect(fov.isVisible(x, y)).toBe(false);
  fov.compute(x, y, 5);
  expect(listed(fov)).toEqual([]);
});

test('unlimited sight crosses a very long map', () => {
  const fov = createFov(createGrid(100_000, 2));
  fov.compute(0, 0, Infinity);
  expect(fov.isVisible(99_999, 1)).toBe(true);
});

test('sight equals its slow twin and lists each tile once, as the grid changes', () => {
  const looks = fc.array(fc.tuple(places, radii, places), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(drawings(70), shapes, looks, (drawing, shape, looks) => {
      const { grid } = scene(drawing);
      const fov = createFov(grid, { shape });
      for (const [origin, radius, door] of looks) {
        grid.set(...door(grid), { blocksVision: !grid.blocksVision(...door(grid)) });
        fov.compute(...origin(grid), radius);
        const twin = slowSight(grid, origin(grid), radius, shape);
        const expected = everyTile(grid)
          .map(String)
          .filter((tile) => twin.has(tile));
        expect(
          everyTile(grid)
            .filter(([x, y]) => fov.isVisible(x, y))
            .join(' '),
        ).toBe(expected.join(' '));
        expect(listed(fov).join(' ')).toBe(expected.sort().join(' '));
      }
    }),
  );
});

test('between open tiles, A sees B exactly when B sees A', () => {
  fc.assert(
    fc.property(drawings(16), shapes, radii, (drawing, shape, radius) => {
      const { grid } = scene(drawing);
      const fov = createFov(grid, { shape });
      const open = everyTile(grid).filter(([x, y]) => !grid.blocksVision(x, y));
      const sees = open.map(([x, y]) => {
        fov.compute(x, y, radius);
        return open.map((tile) => fov.isVisible(...tile));
      });
      return sees.every((row, a) => row.every((seen, b) => seen === sees[b][a]));
    }),
  );
});
