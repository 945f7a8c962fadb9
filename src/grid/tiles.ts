export type Point = [x: number, y: number];
export type TileTest = (x: number, y: number) => boolean;

export const OPEN = 0;
export const BLOCKED = 1;
export const BORDER = 2;
export const NO_TILE = -1;

/**
 * A grid as the kernels see it. A tile is one number, counted along the rows, and the map has a blocking
 * border one tile thick, so that no inner loop has to check bounds.
 */
export interface Tiles {
  readonly width: number;
  readonly height: number;
  /** From a tile to the one below it. */
  readonly stride: number;
  /** OPEN, BLOCKED or BORDER for each tile. */
  readonly walls: Uint8Array;
  /** A bit for each tile that blocks vision, kept twice: at the tile's number and at its `columnBit`. */
  readonly opaque: Int32Array;
  /** Counts the changes to `walls`. */
  version: number;
  /** Told of each tile that changes in `walls`. */
  readonly watchers: ((tile: number) => void)[];
}

/** NO_TILE for anything but whole coordinates on the grid. */
export function tileAt(tiles: Tiles, x: number, y: number): number {
  const inside = x >>> 0 === x && y >>> 0 === y && x < tiles.width && y < tiles.height;
  return inside ? ((y + 1) * tiles.stride + x + 1) | 0 : NO_TILE;
}

export function xOf(tiles: Tiles, tile: number): number {
  return (tile % tiles.stride) - 1;
}

export function yOf(tiles: Tiles, tile: number): number {
  return ((tile / tiles.stride) | 0) - 1;
}

/** A second numbering, down the columns, that starts where the first ends. */
export function columnBit(tiles: Tiles, x: number, y: number): number {
  return (tiles.walls.length + (x + 1) * (tiles.height + 2) + y + 1) | 0;
}
