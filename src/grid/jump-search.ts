import type { Frontier } from './frontier.ts';
import { jumpTableFor, type JumpTable } from './jump-table.ts';
import { DX, DY } from './step.ts';
import { NO_TILE, OPEN, xOf, yOf, type Point } from './tiles.ts';

/** How far a diagonal that leads away from the goal runs before the rest of it waits in the frontier. */
const DETOUR = 12;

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
    const { tiles, parents } = this.frontier;
    const { walls, stride } = tiles;
    const x = xOf(tiles, tile);
    const y = yOf(tiles, tile);
    const parent = parents[tile]!;
    if (parent === NO_TILE) {
      for (let way = 0; way < 4; way++) this.runStraight(tile, x, y, DX[way]!, DY[way]!);
      for (let way = 4; way < 8; way++) this.runDiagonal(tile, x, y, DX[way]!, DY[way]!);
      return;
    }
    const across = x - xOf(tiles, parent);
    const down = y - yOf(tiles, parent);
    const dx = Math.abs(across) < Math.abs(down) ? 0 : Math.sign(across);
    const dy = Math.abs(down) < Math.abs(across) ? 0 : Math.sign(down);
    if (dx !== 0 && dy !== 0) {
      this.runStraight(tile, x, y, dx, 0);
      this.runStraight(tile, x, y, 0, dy);
      this.runDiagonal(tile, x, y, dx, dy);
      if (walls[tile - dx] !== OPEN) this.runDiagonal(tile, x, y, -dx, dy);
      if (walls[tile - dy * stride] !== OPEN) this.runDiagonal(tile, x, y, dx, -dy);
      return;
    }
    this.runStraight(tile, x, y, dx, dy);
    for (let side = -1; side <= 1; side += 2) {
      const sideX = dx === 0 ? side : 0;
      const sideY = dy === 0 ? side : 0;
      if (!this.table.turns(tile, dx + dy * stride, sideX + sideY * stride)) continue;
      this.runDiagonal(tile, x, y, dx + sideX, dy + sideY);
      if (!this.pastOne) this.runStraight(tile, x, y, sideX, sideY);
    }
  }

  /**
   * The turnings that straight runs find from the diagonal become children of `from` directly. The diagonal
   * pauses in line with the goal, so those runs need not look out for it.
   */
  private runDiagonal(from: number, x: number, y: number, dx: number, dy: number): void {
    const { frontier, table, pastOne } = this;
    const { walls, stride } = frontier.tiles;
    const down = dy * stride;
    const toLine = Math.min((frontier.goalX - x) * dx, (frontier.goalY - y) * dy);
    const pause = toLine > 0 ? toLine : DETOUR;
    for (let tile = from + dx + down, diagonals = 1; walls[tile] === OPEN; tile += dx + down, diagonals++) {
      let turns = false;
      if ((walls[tile - dx]! | walls[tile - down]!) !== OPEN) {
        if (!pastOne || (walls[tile - dx] !== OPEN && walls[tile - down] !== OPEN)) return;
        turns = walls[walls[tile - dx] === OPEN ? tile + dx - down : tile - dx + down] === OPEN;
      }
      x += dx;
      y += dy;
      if (turns || diagonals === pause) return frontier.offer(from, tile, x, y, diagonals, 0);
      const along = table.jump(tile, 1 - dx);
      if (along > 0) frontier.offer(from, tile + along * dx, x + along * dx, y, diagonals, along);
      const upright = table.jump(tile, 2 - dy);
      if (upright > 0) frontier.offer(from, tile + upright * down, x, y + upright * dy, diagonals, upright);
    }
  }

  private runStraight(from: number, x: number, y: number, dx: number, dy: number): void {
    const { frontier } = this;
    const { goalX, goalY, tiles } = frontier;
    let steps = this.table.jump(from, dy === 0 ? 1 - dx : 2 - dy);
    if (dy === 0 ? y === goalY : x === goalX) {
      const toGoal = (goalX - x) * dx + (goalY - y) * dy;
      if (toGoal > 0 && toGoal < Math.abs(steps)) steps = toGoal;
    }
    if (steps > 0)
      frontier.offer(from, from + steps * (dx + dy * tiles.stride), x + steps * dx, y + steps * dy, 0, steps);
  }
}
