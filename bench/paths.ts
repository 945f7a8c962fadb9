import assert from 'node:assert/strict';
import PF from 'pathfinding';
import { createGrid, createPathfinder, type Grid, type Pathfinder, type Point } from '../src/grid/index.ts';
import {
  formatTime,
  formatTimes,
  geometricMean,
  race,
  type Figure,
  type Runner,
  type Settings,
} from './harness.ts';
import { lengthOf, readMapFiles, type Ground, type Journey } from './map-files.ts';
import { caveMap, openMap, placesOn, roomsMap } from './maps.ts';

const SIDE = 256;
const JOURNEYS = 60;

export async function* measure({ maps }: Settings): AsyncIterable<Figure> {
  const generated = [openMap(SIDE), caveMap(SIDE), roomsMap(SIDE)].map((ground) => {
    const places = placesOn(ground, JOURNEYS + 1);
    return { ground, journeys: places.slice(1).map((to, i): Journey => [...places[i]!, ...to]) };
  });
  const read = (maps === undefined ? [] : readMapFiles(maps)).map((ground) => {
    const spacing = Math.ceil(ground.scenarios.length / JOURNEYS);
    return {
      ground,
      journeys: ground.scenarios.filter((_, i) => i % spacing === 0).map(({ journey }) => journey),
    };
  });

  const ratios: number[] = [];
  for (const { ground, journeys } of [...generated, ...read]) {
    const { paths } = setUp(ground);
    const times = await race({
      ours: () => journeys.forEach((journey) => paths.find(...journey)),
      pathfinding: checkedPeer(ground, journeys, paths),
    });
    const ratio = times.pathfinding / times.ours;
    ratios.push(ratio);
    const work = `${ground.name}, ${ground.width} × ${ground.height}`;
    yield { work, ratio, atLeast: 4, detail: formatTimes(times, journeys.length) };
    yield { work: '', detail: await describeUpkeep(ground, journeys) };
  }
  yield { work: 'Geometric mean', ratio: geometricMean(ratios), atLeast: 10 };
}

function setUp({ width, height, isWall }: Ground): { grid: Grid; paths: Pathfinder } {
  const grid = createGrid(width, height, { blocksMovement: isWall });
  return { grid, paths: createPathfinder(grid, { diagonalCost: Math.SQRT2, corners: 'one' }) };
}

/**
 * The peer leaves marks on its grid, and wants a fresh copy for each search. Here the marked nodes are wiped
 * instead, off the clock, which also spares it a cold cache.
 */
function checkedPeer({ width, height, isWall }: Ground, journeys: Journey[], ours: Pathfinder): Runner {
  const matrix = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => +isWall(x, y)),
  );
  const grid = new PF.Grid(matrix);
  const finder = PF.JumpPointFinder({
    diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle,
    heuristic: PF.Heuristic.octile,
  });
  const wipe = (nodes: PF.Node[]): void => {
    for (const node of nodes) Object.assign(node, { opened: false, closed: false, h: 0, parent: null });
  };
  const allNodes = matrix.flatMap((row, y) => row.map((_, x) => grid.getNodeAt(x, y)));
  const marked = journeys.map((journey) => {
    const theirLength = lengthOf(finder.findPath(...journey, grid) as Point[]);
    assert.equal(
      lengthOf(ours.find(...journey)).toFixed(5),
      theirLength.toFixed(5),
      `Lengths differ for ${journey.join()}.`,
    );
    const nodes = allNodes.filter((node) => 'opened' in node && node.opened);
    wipe(nodes);
    return nodes;
  });
  return (untimed) =>
    journeys.forEach((journey, i) => {
      finder.findPath(...journey, grid);
      untimed(() => wipe(marked[i]!));
    });
}

/** The table of jumps fills as searches need it, so its cost shows in first searches and after changes. */
async function describeUpkeep(ground: Ground, journeys: Journey[]): Promise<string> {
  const { grid, paths } = setUp(ground);
  const searchAll = (finder: Pathfinder): void => journeys.forEach((journey) => finder.find(...journey));
  const doors = journeys.map(([x, y]): Point => [x, y]);
  const times = await race(
    {
      setUp: () => setUp(ground),
      fresh: () => searchAll(setUp(ground).paths),
      set(untimed) {
        untimed(() => searchAll(paths));
        for (const [x, y] of doors) grid.set(x, y, { blocksMovement: true });
        untimed(() => doors.forEach(([x, y]) => grid.set(x, y, { blocksMovement: false })));
      },
    },
    0.3,
  );
  const [fresh, set] = [times.fresh / journeys.length, times.set / doors.length].map(formatTime);
  return `set-up ${formatTime(times.setUp)}; a search counting set-up and an empty table ${fresh}; grid.set ${set}`;
}
