import { Heap } from './heap.ts';
import { NO_TILE, xOf, yOf, type Point, type Tiles } from './tiles.ts';

// Costs are whole numbers, so that equal paths tie exactly in whatever order their steps are added.
export const STRAIGHT = 15_994_428;
/** Over STRAIGHT this is √2 to 14 places. */
export const TRUE_DIAGONAL = 22_619_537;
/** Never worth an extra step, but enough to keep a path from weaving where it could go straight. */
export const ONE_STEP_DIAGONAL = STRAIGHT + 1;

const LAST_STAMP = 2 ** 31 - 4;

/** What a best-first search knows: the tiles that wait, and the cheapest way found to each. */
export class Frontier {
  readonly tiles: Tiles;
  readonly diagonal: number;
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  goalX = 0;
  goalY = 0;
  private readonly heap = new Heap();
  /** `stamp` for a tile that waits, one more for one that is closed, and less for one not yet met. */
  private readonly stamps: Int32Array;
  private stamp = 0;

  constructor(tiles: Tiles, diagonal: number) {
    this.tiles = tiles;
    this.diagonal = diagonal;
    this.costs = new Float64Array(tiles.walls.length);
    this.parents = new Int32Array(tiles.walls.length);
    this.stamps = new Int32Array(tiles.walls.length);
  }

  begin(start: number, goal: number): void {
    if (this.stamp >= LAST_STAMP) {
      this.stamps.fill(0);
      this.stamp = 0;
    }
    this.stamp += 2;
    this.heap.size = 0;
    this.goalX = xOf(this.tiles, goal);
    this.goalY = yOf(this.tiles, goal);
    this.add(start, NO_TILE, 0, 0, 0);
  }

  /** The cost from (x, y) to the goal, were nothing in the way. */
  estimate(x: number, y: number): number {
    const across = Math.abs(x - this.goalX);
    const down = Math.abs(y - this.goalY);
    return STRAIGHT * Math.max(across, down) + (this.diagonal - STRAIGHT) * Math.min(across, down);
  }

  isNew(tile: number): boolean {
    return this.stamps[tile]! < this.stamp;
  }

  improves(tile: number, cost: number): boolean {
    return this.isNew(tile) || (this.stamps[tile] === this.stamp && cost < this.costs[tile]!);
  }

  add(tile: number, parent: number, cost: number, estimate: number, tie: number): void {
    this.stamps[tile] = this.stamp;
    this.costs[tile] = cost;
    this.parents[tile] = parent;
    this.heap.push(tile, cost + estimate, tie);
  }

  close(tile: number): void {
    this.stamps[tile] = this.stamp + 1;
  }

  /** Closes and gives the most promising tile, or NO_TILE when none waits. */
  next(): number {
    while (this.heap.size > 0) {
      const tile = this.heap.pop();
      if (this.stamps[tile] !== this.stamp) continue;
      this.close(tile);
      return tile;
    }
    return NO_TILE;
  }

  /** Every tile from the start to the goal. From a parent to its child the way is diagonal, then straight. */
  pathTo(goal: number): Point[] {
    const { tiles, parents } = this;
    let x = xOf(tiles, goal);
    let y = yOf(tiles, goal);
    const path: Point[] = [[x, y]];
    for (let parent = parents[goal]!; parent !== NO_TILE; parent = parents[parent]!) {
      const parentX = xOf(tiles, parent);
      const parentY = yOf(tiles, parent);
      while (x !== parentX || y !== parentY) {
        const lead = Math.abs(parentX - x) - Math.abs(parentY - y);
        if (lead >= 0) x += parentX > x ? 1 : -1;
        if (lead <= 0) y += parentY > y ? 1 : -1;
        path.push([x, y]);
      }
    }
    return path.reverse();
  }
}
