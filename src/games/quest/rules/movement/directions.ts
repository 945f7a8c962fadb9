import type { Point } from '../../world/world.ts';

export const DIRECTIONS = {
  n: { dx: 0, dy: -1, name: 'north' },
  e: { dx: 1, dy: 0, name: 'east' },
  s: { dx: 0, dy: 1, name: 'south' },
  w: { dx: -1, dy: 0, name: 'west' },
  ne: { dx: 1, dy: -1, name: 'north-east' },
  se: { dx: 1, dy: 1, name: 'south-east' },
  sw: { dx: -1, dy: 1, name: 'south-west' },
  nw: { dx: -1, dy: -1, name: 'north-west' },
} as const;

export type Direction = keyof typeof DIRECTIONS;

/** The straight ones come first, so that they win ties. */
export const COMPASS = Object.keys(DIRECTIONS) as readonly Direction[];
export const STRAIGHT = COMPASS.slice(0, 4);

export function beside({ x, y }: Point, direction: Direction): Point {
  return { x: x + DIRECTIONS[direction].dx, y: y + DIRECTIONS[direction].dy };
}

/** The direction that is nearest to the line between two tiles. None if they are the same. */
export function directionTo(from: Point, to: Point): Direction | undefined {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const part = (along: number, other: number): number =>
    Math.abs(along) * 2.414 > Math.abs(other) ? Math.sign(along) : 0;
  return COMPASS.find(
    (each) => DIRECTIONS[each].dx === part(across, down) && DIRECTIONS[each].dy === part(down, across),
  );
}

/** Steps apart on open ground, where a diagonal is one step. */
export function stepsApart(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** Whether `b` is within the round radius that sight uses. */
export function inRadius(a: Point, b: Point, radius: number): boolean {
  return squaredDistance(a, b) <= radius * radius + radius;
}

/** The directions in which anyone may step or strike. */
export function compassOf(directions: number): readonly Direction[] {
  return directions === COMPASS.length ? COMPASS : STRAIGHT;
}

/** Steps apart on open ground, with or without diagonals. */
export function stepsBetween(a: Point, b: Point, directions: number): number {
  return directions === COMPASS.length ? stepsApart(a, b) : Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
