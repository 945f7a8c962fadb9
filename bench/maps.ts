import { createRandom, type Random } from '../src/core/random.ts';
import { createDistanceField, createGrid, type Point } from '../src/grid/index.ts';
import type { Ground } from './map-files.ts';

/** Open ground with a pillar on one tile in fifty. */
export function openMap(side: number): Ground {
  return groundOf('open', side, scatter(createRandom('bench', 'open'), side, 0.02));
}

/** Noise, smoothed by letting each tile follow the majority of the nine around it. */
export function caveMap(side: number): Ground {
  let walls = scatter(createRandom('bench', 'cave'), side, 0.45);
  for (let pass = 0; pass < 4; pass++) {
    const { isWall } = groundOf('', side, walls);
    walls = walls.map((_, tile) => {
      const [x, y] = [tile % side, Math.floor(tile / side)];
      let around = 0;
      for (let i = 0; i < 9; i++) around += Number(isWall(x + (i % 3) - 1, y + Math.floor(i / 3) - 1));
      return Number(around >= 5);
    });
  }
  return groundOf('cave', side, walls);
}

/** Square rooms, with a doorway in four walls out of five. */
export function roomsMap(side: number): Ground {
  const random = createRandom('bench', 'rooms');
  const room = 16;
  const walls = new Uint8Array(side * side).map((_, tile) =>
    Number((tile % side) % room === 0 || Math.floor(tile / side) % room === 0),
  );
  for (let top = 0; top + room <= side; top += room) {
    for (let left = 0; left + room <= side; left += room) {
      if (random.fraction() < 0.8) walls[top * side + left + random.int(1, room - 1)] = 0;
      if (random.fraction() < 0.8) walls[(top + random.int(1, room - 1)) * side + left] = 0;
    }
  }
  return groundOf('rooms', side, walls);
}

/** Seeded open tiles that can all be reached from one another, in the map's main region. */
export function placesOn({ name, width, height, isWall }: Ground, count: number): Point[] {
  const random = createRandom('bench', 'places', name);
  const anywhere = (): Point => [random.int(0, width - 1), random.int(0, height - 1)];
  const field = createDistanceField(createGrid(width, height, { blocksMovement: isWall }));
  for (;;) {
    const origin = anywhere();
    if (isWall(...origin)) continue;
    field.from(...origin);
    const reached = Array.from({ length: 4 * count }, anywhere).filter(
      ([x, y]) => field.distance(x, y) < Infinity,
    );
    if (reached.length >= count) return reached.slice(0, count);
  }
}

function scatter(random: Random, side: number, share: number): Uint8Array {
  return new Uint8Array(side * side).map(() => Number(random.fraction() < share));
}

function groundOf(name: string, side: number, walls: Uint8Array): Ground {
  const isWall = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= side || y >= side || walls[y * side + x] === 1;
  return { name, width: side, height: side, isWall };
}
