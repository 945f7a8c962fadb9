import fc from 'fast-check';
import { createGrid, type Grid, type Point } from '../index.ts';

/** Rows are parted by `/`. `#` blocks everything, `=` (a window) only movement and `~` (smoke) only vision. */
export function scene(drawing: string) {
  const rows = drawing.split('/');
  const grid = createGrid(rows[0].length, rows.length, {
    blocksMovement: (x, y) => '#='.includes(rows[y][x]),
    blocksVision: (x, y) => '#~'.includes(rows[y][x]),
  });
  const at = (glyph: string): Point => {
    const y = rows.findIndex((row) => row.includes(glyph));
    return [rows[y].indexOf(glyph), y];
  };
  const draw = (glyphAt: (x: number, y: number, glyph: string) => string) =>
    rows.map((row, y) => [...row].map((glyph, x) => glyphAt(x, y, glyph)).join('')).join('/');
  return { grid, at, draw };
}

export function everyTile({ width, height }: Grid): Point[] {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}

/** Drawings from empty to crowded. */
export function drawings(longestSide: number) {
  const side = fc.noBias(fc.integer({ min: 1, max: longestSide }));
  return fc.tuple(side, side, fc.constantFrom(1, 4, 12, 25, 40)).chain(([width, height, percent]) => {
    const glyph = fc.noBias(fc.nat(99)).map((roll) => (roll < percent ? '#' : '.'));
    const row = fc.string({ unit: glyph, minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height }).map((rows) => rows.join('/'));
  });
}

/** A way to choose a tile of whatever grid comes. */
export const places = fc
  .noBias(fc.tuple(fc.nat(999), fc.nat(999)))
  .map(([x, y]) =>
    Object.assign((grid: Grid): Point => [x % grid.width, y % grid.height], { toString: () => `${x},${y}` }),
  );

export const cornerRules = fc.constantFrom('one' as const, 'none' as const);

export const NOT_TILES: Point[] = [
  [-1, 0],
  [0, -1],
  [99, 0],
  [0, 99],
  [0.5, 0],
  [0, 1.5],
  [NaN, 0],
  [0, Infinity],
  [2 ** 32, 0],
];
