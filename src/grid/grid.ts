import { hasBit, putBit } from './bits.ts';
import { BLOCKED, BORDER, NO_TILE, OPEN, columnBit, tileAt, type TileTest, type Tiles } from './tiles.ts';

/** Coordinates start at 0. Anything but whole coordinates on the grid blocks, and cannot be set. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly blocksMovement: TileTest;
  readonly blocksVision: TileTest;
  /** Changes the fields that are given. Later queries see the change. */
  set(x: number, y: number, tile: { blocksMovement?: boolean; blocksVision?: boolean }): void;
}

/** Two bits for each tile must be numbered within a 32-bit integer, with room for the searches' stamps. */
const MOST_TILES = 2 ** 28;

const tilesByGrid = new WeakMap<Grid, Tiles>();

/** Reads each callback once for each tile. One that is left out blocks nothing. */
export function createGrid(
  width: number,
  height: number,
  { blocksMovement, blocksVision }: { blocksMovement?: TileTest; blocksVision?: TileTest } = {},
): Grid {
  const tiles = createTiles(width, height);
  const { walls, opaque, stride } = tiles;
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = (y + 1) * stride + 1; x < width; x++, tile++) {
      walls[tile] = blocksMovement?.(x, y) ? BLOCKED : OPEN;
      if (blocksVision?.(x, y)) setOpaque(tiles, x, y, true);
    }
  }
  const grid: Grid = {
    width,
    height,
    blocksMovement(x, y) {
      const tile = tileAt(tiles, x, y);
      return tile === NO_TILE || walls[tile] !== OPEN;
    },
    blocksVision(x, y) {
      const tile = tileAt(tiles, x, y);
      return tile === NO_TILE || hasBit(opaque, tile);
    },
    set(x, y, change) {
      const tile = tileAt(tiles, x, y);
      if (tile === NO_TILE) return;
      if (change.blocksVision !== undefined) setOpaque(tiles, x, y, change.blocksVision);
      if (change.blocksMovement !== undefined) setWall(tiles, tile, change.blocksMovement ? BLOCKED : OPEN);
    },
  };
  tilesByGrid.set(grid, tiles);
  return grid;
}

export function tilesOf(grid: Grid): Tiles {
  const tiles = tilesByGrid.get(grid);
  if (!tiles) throw new TypeError('The grid must come from createGrid.');
  return tiles;
}

function createTiles(width: number, height: number): Tiles {
  const stride = width + 2;
  const count = stride * (height + 2);
  if (width >>> 0 !== width || height >>> 0 !== height || count > MOST_TILES) {
    throw new RangeError(
      `A grid cannot be ${width} by ${height}: its sides are whole numbers, with under ${MOST_TILES} tiles in all.`,
    );
  }
  const walls = new Uint8Array(count).fill(BORDER);
  const tiles = {
    width,
    height,
    stride,
    walls,
    opaque: new Int32Array((count >> 4) + 1),
    version: 0,
    watchers: [],
  };
  for (let x = -1; x <= width; x++) for (const y of [-1, height]) setOpaque(tiles, x, y, true);
  for (let y = 0; y < height; y++) for (const x of [-1, width]) setOpaque(tiles, x, y, true);
  return tiles;
}

function setOpaque(tiles: Tiles, x: number, y: number, opaque: boolean): void {
  putBit(tiles.opaque, (y + 1) * tiles.stride + x + 1, opaque);
  putBit(tiles.opaque, columnBit(tiles, x, y), opaque);
}

function setWall(tiles: Tiles, tile: number, wall: number): void {
  if (tiles.walls[tile] === wall) return;
  tiles.walls[tile] = wall;
  tiles.version++;
  for (const watcher of tiles.watchers) watcher(tile);
}
