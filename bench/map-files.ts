import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Point, TileTest } from '../src/grid/index.ts';

export interface Ground {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly isWall: TileTest;
}

export type Journey = readonly [x0: number, y0: number, x1: number, y1: number];

export interface MapFile extends Ground {
  /** Each with its shortest length, where a diagonal costs √2 and passes no corner. */
  readonly scenarios: readonly { readonly journey: Journey; readonly length: number }[];
}

/** Every `.map` in a folder, with its `.map.scen`, in the format of Sturtevant's pathfinding benchmarks. */
export function readMapFiles(folder: string): MapFile[] {
  const files = readdirSync(folder).filter((file) => file.endsWith('.map'));
  if (files.length === 0) throw new Error(`There is no .map file in ${folder}.`);
  return files.sort().map((file) => {
    const rows = readLines(join(folder, file)).slice(4);
    const scenarios = readLines(join(folder, `${file}.scen`)).slice(1);
    return {
      name: basename(file, '.map'),
      width: rows[0]!.length,
      height: rows.length,
      isWall: (x, y) => rows[y]?.[x] !== '.',
      scenarios: scenarios.map((line) => parseScenario(line.split('\t').slice(4))),
    };
  });
}

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split(/\r?\n/);
}

/** From the fields x0, y0, x1, y1 and length. */
export function parseScenario(fields: readonly string[]): MapFile['scenarios'][number] {
  const [x0, y0, x1, y1, length] = fields.map(Number);
  return { journey: [x0!, y0!, x1!, y1!], length: length! };
}

export function lengthOf(path: readonly Point[] | null): number {
  if (!path?.length) return Infinity;
  return path.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - path[i]![0], y - path[i]![1]), 0);
}
