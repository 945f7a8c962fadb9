import { OFF, ON, findBit, hasBit, setBits } from './bits.ts';
import { checkChoice } from './choice.ts';
import { tilesOf, type Grid } from './grid.ts';
import { NO_TILE, columnBit, tileAt, xOf, yOf, type TileTest, type Tiles } from './tiles.ts';

export type Shape = 'round' | 'square';

export interface Fov {
  /** Looks from a tile, which always sees itself. The radius is rounded down, and may be 0 or Infinity. */
  compute(x: number, y: number, radius: number): void;
  readonly isVisible: TileTest;
  /** Visits each visible tile once. */
  forEachVisible(visit: (x: number, y: number) => void): void;
}

export function createFov(grid: Grid, { shape = 'round' }: { shape?: Shape } = {}): Fov {
  checkChoice('shape', shape, ['round', 'square']);
  const caster = new Shadowcaster(tilesOf(grid), shape === 'round');
  return {
    compute: (x, y, radius) => caster.compute(x, y, radius),
    isVisible: (x, y) => caster.isVisible(x, y),
    forEachVisible: (visit) => caster.forEachVisible(visit),
  };
}

/**
 * Symmetric shadowcasting, as Albert Ford describes it. Each quadrant is scanned outwards, line by line,
 * between two slopes. A floor is seen if its centre lies between them, and a wall if any of its width does.
 *
 * Tiles are bits, numbered along the rows for north and south and down the columns for east and west. A line
 * is therefore always a run of bits, and costs as much as the walls in it, not as much as its tiles.
 */
class Shadowcaster {
  private readonly tiles: Tiles;
  private readonly round: boolean;
  private readonly seen: Int32Array;
  /** The first and last bit of each run in `seen`, so that listing and clearing skip the rest of the map. */
  private readonly runs: number[] = [];
  private runsEnd = 0;
  /** The gaps between walls that wait to be scanned: a depth and two slopes, five numbers each. */
  private readonly gaps: number[] = [];

  constructor(tiles: Tiles, round: boolean) {
    this.tiles = tiles;
    this.round = round;
    this.seen = new Int32Array(tiles.opaque.length);
  }

  compute(x: number, y: number, radius: number): void {
    const { tiles } = this;
    this.clear();
    const tile = tileAt(tiles, x, y);
    if (tile === NO_TILE) return;
    this.runsEnd = reveal(this.seen, this.runs, 0, tile, tile);
    if (!(radius >= 1)) return;
    const reach = Math.min(radius, tiles.width + tiles.height) | 0;
    const bit = columnBit(tiles, x, y);
    this.scan(tile, -tiles.stride, reach);
    this.scan(tile, tiles.stride, reach);
    this.scan(bit, -(tiles.height + 2), reach);
    this.scan(bit, tiles.height + 2, reach);
  }

  isVisible(x: number, y: number): boolean {
    const tile = tileAt(this.tiles, x, y);
    return tile !== NO_TILE && (hasBit(this.seen, tile) || hasBit(this.seen, columnBit(this.tiles, x, y)));
  }

  forEachVisible(visit: (x: number, y: number) => void): void {
    const { tiles, runs, seen } = this;
    for (let run = 0; run < this.runsEnd; run += 2) {
      const first = runs[run]!;
      const inRow = first < tiles.walls.length;
      const inColumns = first - tiles.walls.length;
      let x = inRow ? xOf(tiles, first) : ((inColumns / (tiles.height + 2)) | 0) - 1;
      let y = inRow ? yOf(tiles, first) : (inColumns % (tiles.height + 2)) - 1;
      for (let bit = first, last = runs[run + 1]!; bit <= last; bit++) {
        const tile = tileAt(tiles, x, y);
        // A tile on a diagonal belongs to two quadrants: its row lists it if that saw it.
        if (tile !== NO_TILE && (inRow || !hasBit(seen, tile))) visit(x, y);
        if (inRow) x++;
        else y++;
      }
    }
  }

  /** One quadrant. `outwards` leads from a bit to the same place in the next line. */
  private scan(origin: number, outwards: number, radius: number): void {
    const { gaps, round, runs, seen } = this;
    let { runsEnd } = this;
    const { opaque } = this.tiles;
    let gapsEnd = 0;
    let depth = 1;
    // A slope is a fraction of whole numbers, rise over run, so nothing is ever misjudged by rounding.
    let lowRise = -2;
    let lowRun = 2;
    let highRise = 2;
    let highRun = 2;
    for (;;) {
      const centre = origin + depth * outwards;
      let low = inset(depth, -lowRise, lowRun) - depth;
      let high = depth - inset(depth, highRise, highRun);
      if (round) {
        const halfWidth = Math.sqrt(radius * radius + radius - depth * depth) | 0;
        low = Math.max(low, -halfWidth);
        high = Math.min(high, halfWidth);
      }
      const first = centre + low;
      const last = centre + high;
      const hideFirst = ((low * lowRun - depth * lowRise) >>> 31) & ~(opaque[first >> 5]! >> first);
      const hideLast = ((depth * highRise - high * highRun) >>> 31) & ~(opaque[last >> 5]! >> last);
      runsEnd = reveal(seen, runs, runsEnd, first + hideFirst, last - hideLast);

      let floor = depth < radius ? first : last + 1;
      while (floor <= last) {
        const wall = findBit(opaque, ON, floor, last);
        if (wall > last) break;
        if (wall > floor) {
          gaps[gapsEnd++] = depth + 1;
          gaps[gapsEnd++] = lowRise;
          gaps[gapsEnd++] = lowRun;
          gaps[gapsEnd++] = 2 * (wall - centre) - 1;
          gaps[gapsEnd++] = 2 * depth;
        }
        floor = findBit(opaque, OFF, wall, last);
        lowRise = 2 * (floor - centre) - 1;
        lowRun = 2 * depth;
      }
      if (floor <= last) {
        depth++;
        continue;
      }
      if (gapsEnd === 0) break;
      highRun = gaps[--gapsEnd]!;
      highRise = gaps[--gapsEnd]!;
      lowRun = gaps[--gapsEnd]!;
      lowRise = gaps[--gapsEnd]!;
      depth = gaps[--gapsEnd]!;
    }
    this.runsEnd = runsEnd;
  }

  private clear(): void {
    const { runs, runsEnd, seen } = this;
    for (let run = 0; run < runsEnd; run += 2) {
      const lastWord = runs[run + 1]! >> 5;
      let word = runs[run]! >> 5;
      do seen[word] = 0;
      while (word++ < lastWord);
    }
    this.runsEnd = 0;
  }
}

/** How many tiles of a line lie wholly between a slope and the quadrant's diagonal. */
function inset(depth: number, rise: number, run: number): number {
  return rise === run ? 0 : ((depth * (run - rise) + (run >> 1)) / run) | 0;
}

/** Marks a run as seen, unless it is empty, and gives the new end of `runs`. */
function reveal(seen: Int32Array, runs: number[], runsEnd: number, first: number, last: number): number {
  if (first > last) return runsEnd;
  setBits(seen, first, last);
  runs[runsEnd] = first;
  runs[runsEnd + 1] = last;
  return runsEnd + 2;
}
