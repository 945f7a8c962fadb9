import { STRAIGHT, TRUE_DIAGONAL, type Frontier } from './frontier.ts';
import { jumpTableFor, type JumpTable } from './jump-table.ts';
import { DX, DY, cutsCorner } from './step.ts';
import { NO_TILE, OPEN, xOf, yOf, type Point } from './tiles.ts';

/** How much worse a diagonal's prospects may get before the rest of it waits its turn in the frontier. */
const DETOUR = 16 * STRAIGHT;

/**
 * Jump point search (Harabor and Grastien). Of all equally short paths it follows only those that take their
 * diagonals first. Such a path turns only beside a wall, so only those tiles need to enter the frontier.
 */
export class JumpSearch {
  private readonly frontier: Frontier;
  private readonly table: JumpTable;
  private readonly pastOne: boolean;

  constructor(frontier: Frontier, pastOne: boolean) {
    this.frontier = frontier;
    this.table = jumpTableFor(frontier.tiles, pastOne);
    this.pastOne = pastOne;
  }

  find(start: number, goal: number): Point[] | null {
    const { frontier } = this;
    frontier.begin(start, goal);
    for (let tile = frontier.next(); tile !== goal; tile = frontier.next()) {
      if (tile === NO_TILE) return null;
      this.expand(tile);
    }
    return frontier.pathTo(goal);
  }

  private expand(tile: number): void {
    const { tiles, parents, costs } = this.frontier;
    const { walls, stride } = tiles;
    const x = xOf(tiles, tile);
    const y = yOf(tiles, tile);
    const cost = costs[tile]!;
    const parent = parents[tile]!;
    if (parent === NO_TILE) {
      for (let way = 0; way < 4; way++) this.runStraight(tile, tile, x, y, cost, DX[way]!, DY[way]!);
      for (let way = 4; way < 8; way++) this.runDiagonal(tile, x, y, DX[way]!, DY[way]!);
      return;
    }
    const across = x - xOf(tiles, parent);
    const down = y - yOf(tiles, parent);
    const dx = Math.abs(across) < Math.abs(down) ? 0 : Math.sign(across);
    const dy = Math.abs(down) < Math.abs(across) ? 0 : Math.sign(down);
    if (dx !== 0 && dy !== 0) {
      this.runStraight(tile, tile, x, y, cost, dx, 0);
      this.runStraight(tile, tile, x, y, cost, 0, dy);
      this.runDiagonal(tile, x, y, dx, dy);
      if (walls[tile - dx] !== OPEN) this.runDiagonal(tile, x, y, -dx, dy);
      if (walls[tile - dy * stride] !== OPEN) this.runDiagonal(tile, x, y, dx, -dy);
      return;
    }
    this.runStraight(tile, tile, x, y, cost, dx, dy);
    for (let side = -1; side <= 1; side += 2) {
      const sideX = dx === 0 ? side : 0;
      const sideY = dy === 0 ? side : 0;
      if (!this.table.turns(tile, dx + dy * stride, sideX + sideY * stride)) continue;
      this.runDiagonal(tile, x, y, dx + sideX, dy + sideY);
      if (!this.pastOne) this.runStraight(tile, tile, x, y, cost, sideX, sideY);
    }
  }

  /** The turning points that straight runs find from the diagonal become children of `parent` directly. */
  private runDiagonal(parent: number, x: number, y: number, dx: number, dy: number): void {
    const { frontier, pastOne } = this;
    const { walls, stride } = frontier.tiles;
    const down = dy * stride;
    let tile = parent;
    let cost = frontier.costs[parent]!;
    const limit = cost + frontier.estimate(x, y) + DETOUR;
    while (walls[tile + dx + down] === OPEN && !cutsCorner(walls, tile, dx, down, pastOne)) {
      tile += dx + down;
      x += dx;
      y += dy;
      cost += TRUE_DIAGONAL;
      const estimate = frontier.estimate(x, y);
      const turns =
        (walls[tile - dx] !== OPEN && walls[tile - dx + down] === OPEN) ||
        (walls[tile - down] !== OPEN && walls[tile + dx - down] === OPEN);
      if (turns || estimate === 0 || cost + estimate > limit) {
        if (frontier.improves(tile, cost)) frontier.add(tile, parent, cost, estimate, estimate);
        return;
      }
      this.runStraight(parent, tile, x, y, cost, dx, 0);
      this.runStraight(parent, tile, x, y, cost, 0, dy);
    }
  }

  private runStraight(
    parent: number,
    from: number,
    x: number,
    y: number,
    cost: number,
    dx: number,
    dy: number,
  ): void {
    const { frontier } = this;
    const { goalX, goalY } = frontier;
    let steps = this.table.jump(from, dy === 0 ? 1 - dx : 2 - dy);
    if (dy === 0 ? y === goalY : x === goalX) {
      const toGoal = (goalX - x) * dx + (goalY - y) * dy;
      if (toGoal > 0 && toGoal < Math.abs(steps)) steps = toGoal;
    }
    if (steps < 0) return;
    const tile = from + steps * (dx + dy * frontier.tiles.stride);
    const total = cost + steps * STRAIGHT;
    if (!frontier.improves(tile, total)) return;
    const estimate = frontier.estimate(x + steps * dx, y + steps * dy);
    frontier.add(tile, parent, total, estimate, estimate);
  }
}
