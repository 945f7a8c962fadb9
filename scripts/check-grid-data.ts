// Checks the grid library against results from elsewhere: npx tsx scripts/check-grid-data.ts FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lengthOf, parseScenario, readLines, readMapFiles, type MapFile } from '../bench/map-files.ts';
import { createFov, createGrid, createPathfinder, stepBarrier, type Corners } from '../src/grid/index.ts';

interface SightCase {
  readonly origin: [number, number];
  readonly map: string[];
  readonly visible: string[];
}

function checkPaths(map: MapFile, corners: Corners, scenarios: MapFile['scenarios']): boolean[] {
  const grid = createGrid(map.width, map.height, { blocksMovement: map.isWall });
  const paths = createPathfinder(grid, { diagonalCost: Math.SQRT2, corners });
  return scenarios.map(({ journey, length }) => {
    const path = paths.find(...journey) ?? [];
    const walkable = path.slice(1).every(([x, y], i) => {
      const [dx, dy] = [path[i]![0] - x, path[i]![1] - y];
      return Math.hypot(dx, dy) < 2 && !stepBarrier(map.isWall, x, y, dx, dy, corners);
    });
    const joinsEnds = String([path[0], path.at(-1)]) === String(journey);
    return walkable && joinsEnds && Math.abs(lengthOf(path) - length) <= 1e-5 * length;
  });
}

function checkSight({ origin, map, visible }: SightCase): boolean {
  const grid = createGrid(map[0]!.length, map.length, { blocksVision: (x, y) => map[y]![x] === '#' });
  const fov = createFov(grid);
  fov.compute(...origin, Infinity);
  return visible.every((row, y) => [...row].every((flag, x) => fov.isVisible(x, y) === (flag === '1')));
}

function report(what: string, results: boolean[]): void {
  const matches = results.filter(Boolean).length;
  console.log(`${what}: ${matches} of ${results.length} match`);
  if (matches === 0 || matches < results.length) process.exitCode = 1;
}

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Name the folder that holds paths/ and sight/.');
  process.exit(2);
}

const maps = readMapFiles(join(folder, 'paths'));
const pastOne = readLines(join(folder, 'paths/lengths-past-one-corner.tsv')).map((line) => line.split('\t'));
const scenariosPastOne = (map: MapFile): MapFile['scenarios'] =>
  pastOne.filter(([name]) => name === map.name).map((fields) => parseScenario(fields.slice(1)));
const sights = JSON.parse(readFileSync(join(folder, 'sight/symmetric.json'), 'utf8')) as SightCase[];

report(
  'Paths past no corner',
  maps.flatMap((map) => checkPaths(map, 'none', map.scenarios)),
);
report(
  'Paths past one corner',
  maps.flatMap((map) => checkPaths(map, 'one', scenariosPastOne(map))),
);
report('Sight', sights.map(checkSight));
