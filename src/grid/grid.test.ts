import { expect, test, vi } from 'vitest';
import { createDistanceField, createFov, createGrid, createPathfinder, stepBarrier } from './index.ts';
import { NOT_TILES, everyTile, scene } from './testing/scenes.ts';

test('the callbacks are read once for each tile', () => {
  const blocks = vi.fn((x, y) => x === 2 && y === 1);
  const grid = createGrid(3, 2, { blocksMovement: blocks });
  expect(everyTile(grid).filter(([x, y]) => grid.blocksMovement(x, y))).toEqual([[2, 1]]);
  expect(blocks).toHaveBeenCalledTimes(6);
});

test('set changes only the fields that it is given', () => {
  const { grid } = scene('##');
  grid.set(0, 0, { blocksMovement: false });
  grid.set(1, 0, { blocksVision: false });
  expect([grid.blocksMovement(0, 0), grid.blocksVision(0, 0)]).toEqual([false, true]);
  expect([grid.blocksMovement(1, 0), grid.blocksVision(1, 0)]).toEqual([true, false]);
});

test.each(NOT_TILES)('(%s, %s) is no tile: it blocks, and setting it changes nothing', (x, y) => {
  const { grid } = scene('##/##');
  grid.set(x, y, { blocksMovement: false, blocksVision: false });
  for (const tile of [[x, y], ...everyTile(grid)] as const) {
    expect(grid.blocksMovement(...tile) && grid.blocksVision(...tile)).toBe(true);
  }
});

test.each([
  [-1, 2],
  [2, 1.5],
  [NaN, 2],
  [1e6, 1e6],
])('a grid cannot be %s by %s', (width, height) => {
  expect(() => createGrid(width, height)).toThrow(`cannot be ${width} by ${height}`);
});

test('an unknown option is refused by name', () => {
  const { grid } = scene('.');
  expect(() => createFov(grid, { shape: 'circle' })).toThrow('shape must be round or square, not circle.');
  expect(() => createPathfinder(grid, { diagonalCost: 1.5 })).toThrow('diagonalCost');
  expect(() => createPathfinder(grid, { corners: 'two' })).toThrow('corners');
  expect(() => createDistanceField(grid, { corners: 'two' })).toThrow('corners');
  expect(() => createFov({ ...grid })).toThrow('createGrid');
});

test.each([
  ['../..', undefined, undefined],
  ['.#/..', undefined, 'corner'],
  ['../#.', undefined, 'corner'],
  ['.#/#.', 'corner', 'corner'],
  ['.#/##', 'destination', 'destination'],
])('the diagonal of %s meets %s past one corner and %s past none', (drawing, pastOne, pastNone) => {
  const { grid } = scene(drawing);
  expect(stepBarrier(grid.blocksMovement, 0, 0, 1, 1)).toBe(pastOne);
  expect(stepBarrier(grid.blocksMovement, 0, 0, 1, 1, 'none')).toBe(pastNone);
});

test('a straight step has no corner, even out of a wall', () => {
  expect(stepBarrier(scene('#.').grid.blocksMovement, 0, 0, 1, 0, 'none')).toBeUndefined();
});
