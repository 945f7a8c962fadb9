import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { Mrpas } from 'mrpas';
import { FOV } from 'rot-js';
import { createFov, createGrid, type Fov, type Point, type TileTest } from '../src/grid/index.ts';
import { formatTimes, geometricMean, race, type Figure } from './harness.ts';
import type { Ground } from './map-files.ts';
import { caveMap, openMap, placesOn } from './maps.ts';

/** Every contestant leaves behind an answer that can be asked about any tile. */
type Eye = Pick<Fov, 'compute' | 'isVisible'>;

// wglt's package.json hides its types from an import.
const { Console } = createRequire(import.meta.url)('wglt') as {
  Console: new (
    width: number,
    height: number,
    isWall: TileTest,
  ) => { computeFov: Eye['compute']; isVisible: TileTest };
};

const SIDE = 256;
const LOOKS = 200;

export async function* measure(): AsyncIterable<Figure> {
  const ratios: number[] = [];
  for (const ground of [openMap(SIDE), caveMap(SIDE)]) {
    const origins = placesOn(ground, LOOKS);
    const ours = createFov(createGrid(SIDE, SIDE, { blocksVision: ground.isWall }), { shape: 'square' });
    const peers = peersOn(ground);
    for (const radius of [8, 30]) {
      const samples = origins.slice(0, 10);
      const asymmetric = countAsymmetricPairs(ours, ground, samples, radius);
      assert.equal(asymmetric, 0, 'Our sight is not symmetric.');

      const runnerFor = (eye: Eye) => () => origins.forEach(([x, y]) => eye.compute(x, y, radius));
      const times = await race(
        Object.fromEntries(Object.entries({ ours, ...peers }).map(([name, eye]) => [name, runnerFor(eye)])),
      );
      const fastest = Object.keys(peers).sort((a, b) => times[a]! - times[b]!)[0]!;
      const ratio = times[fastest]! / times.ours!;
      ratios.push(ratio);
      yield {
        work: `${ground.name}, radius ${radius}`,
        ratio,
        atLeast: 2,
        detail: formatTimes(times, LOOKS),
      };

      const differing = (100 * shareDiffering(ours, peers[fastest]!, ground, samples, radius)).toFixed(1);
      const theirs = countAsymmetricPairs(peers[fastest]!, ground, samples, radius);
      yield {
        work: '',
        detail: `${fastest} differs on ${differing}% of tiles; asymmetric pairs: ours ${asymmetric}, theirs ${theirs}`,
      };
    }
  }
  yield { work: 'Geometric mean', ratio: geometricMean(ratios), atLeast: 3.5 };
}

function peersOn({ width, height, isWall }: Ground): Record<string, Eye> {
  const isClear = (x: number, y: number): boolean => !isWall(x, y);
  // The peers that report by callback write stamps, so that they pay nothing for clearing.
  const stamps = new Int32Array((width + 2) * (height + 2));
  let stamp = 0;
  const reveal = (x: number, y: number): void => void (stamps[(y + 1) * (width + 2) + x + 1] = stamp);
  const isVisible = (x: number, y: number): boolean => stamps[(y + 1) * (width + 2) + x + 1] === stamp;
  const stamping = (compute: Eye['compute']): Eye => ({
    compute(x, y, radius) {
      stamp++;
      compute(x, y, radius);
    },
    isVisible,
  });

  const precise = new FOV.PreciseShadowcasting(isClear, { topology: 8 });
  // This one is always round, so it has fewer tiles to cover than the rest.
  const recursive = new FOV.RecursiveShadowcasting(isClear);
  const mrpas = new Mrpas(width, height, isClear);
  const wglt = new Console(width, height, isWall);
  return {
    'rot-js precise': stamping((x, y, radius) => precise.compute(x, y, radius, reveal)),
    'rot-js recursive': stamping((x, y, radius) => recursive.compute(x, y, radius, reveal)),
    mrpas: stamping((x, y, radius) => mrpas.compute(x, y, radius, isVisible, reveal)),
    wglt: {
      compute: (x, y, radius) => wglt.computeFov(x, y, radius),
      isVisible: (x, y) => wglt.isVisible(x, y),
    },
  };
}

function floorsAround({ isWall }: Ground, [x, y]: Point, radius: number): Point[] {
  const side = 2 * radius + 1;
  const square = Array.from({ length: side * side }, (_, i): Point => [
    x - radius + (i % side),
    y - radius + Math.floor(i / side),
  ]);
  return square.filter((tile) => !isWall(...tile));
}

function look(eye: Eye, origin: Point, radius: number, tiles: Point[]): boolean[] {
  eye.compute(...origin, radius);
  return tiles.map((tile) => eye.isVisible(...tile));
}

function shareDiffering(ours: Eye, peer: Eye, ground: Ground, origins: Point[], radius: number): number {
  const differences = origins.flatMap((origin) => {
    const floors = floorsAround(ground, origin, radius);
    const theirs = look(peer, origin, radius, floors);
    return look(ours, origin, radius, floors).map((seen, i) => seen !== theirs[i]);
  });
  return differences.filter(Boolean).length / differences.length;
}

function countAsymmetricPairs(eye: Eye, ground: Ground, origins: Point[], radius: number): number {
  return origins.flatMap((origin) => {
    const floors = floorsAround(ground, origin, radius);
    return look(eye, origin, radius, floors).filter(
      (seen, i) => seen !== look(eye, floors[i]!, radius, [origin])[0],
    );
  }).length;
}
