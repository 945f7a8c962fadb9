import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { newPen } from '../brush.ts';
import { SceneryPainter } from './scenery-painter.ts';
import { paintTile } from './tile.ts';

const SIZE = 40;

// A canvas here holds, for each tile's corner, the place on the map that was painted there.
vi.mock('./tile.ts', () => ({
  paintsAlike: () => false,
  paintTile: vi.fn(({ canvas }, left, top, _, { x, y }) =>
    canvas.tiles.set(`${left} ${top}`, [left, top, x, y]),
  ),
}));
vi.mock('../brush.ts', async (original) => ({
  ...(await original()),
  newPen() {
    const canvas = { tiles: new Map() };
    const drawImage = ({ tiles }, across, down) => {
      for (const [left, top, ...place] of tiles.values())
        canvas.tiles.set(`${left + across} ${top + down}`, [left + across, top + down, ...place]);
    };
    return { canvas, drawImage };
  },
}));

const paint = (painter, region, pen = newPen(1)) => (
  painter.paint(pen, () => undefined, region, SIZE),
  pen.canvas
);

test('each tile is shown in its place, whatever regions were painted before', () => {
  const [place, side] = [fc.integer({ min: -20, max: 20 }), fc.integer({ min: 1, max: 18 })];
  const regions = fc.array(fc.record({ left: place, top: place, columns: side, rows: side }), {
    maxLength: 5,
  });
  fc.assert(
    fc.property(regions, (all) => {
      const painter = new SceneryPainter();
      for (const { left, top, columns, rows } of all) {
        const { tiles } = paint(painter, { left, top, columns, rows });
        const places = Array.from({ length: columns * rows }, (_, i) => [
          i % columns,
          Math.floor(i / columns),
        ]);
        expect(places.map(([x, y]) => tiles.get(`${x * SIZE} ${y * SIZE}`).slice(2))).toEqual(
          places.map(([x, y]) => [left + x, top + y]),
        );
      }
    }),
  );
});

test('a long walk paints only the new column at each step, and keeps no more than at its start', () => {
  const painter = new SceneryPainter();
  paint(painter, { left: 0, top: 0, columns: 26, rows: 19 });
  paintTile.mockClear();
  for (let left = 1; left <= 200; left++) paint(painter, { left, top: 0, columns: 26, rows: 19 });
  expect(paintTile).toHaveBeenCalledTimes(200 * 19);
  expect(paintTile.mock.lastCall[0].canvas).toMatchObject({ width: 32 * SIZE, height: 24 * SIZE });
});

test('getting ready for a region paints its new tiles elsewhere, and leaves the next painting as it was', () => {
  const painter = new SceneryPainter();
  const region = { left: 0, top: 0, columns: 8, rows: 8 };
  const before = paint(painter, region).tiles;
  paintTile.mockClear();
  const steps = [...painter.prepare(() => undefined, { ...region, left: 1 })];
  expect(steps).toHaveLength(8);
  expect(paintTile.mock.calls.map(([, , , , { x }]) => x)).toEqual(Array(8).fill(8));
  expect([...painter.prepare(() => undefined, { ...region, left: 1 })]).toEqual([]);
  expect(paint(painter, region).tiles).toEqual(before);
  expect(paintTile).toHaveBeenCalledTimes(8);
});
