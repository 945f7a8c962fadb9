import { Cache } from '../../../core/cache.ts';
import type { Channels } from '../../../core/channels.ts';
import { TEXTURE_NAMES } from '../../names.ts';
import { pixelsIn } from '../keeping.ts';
import { noise, PERIOD, rise, TILE, wrap } from '../noise.ts';
import type { Liquid } from '../textures/texture.ts';
import { groundPatch, keyOf, type Material, type Square } from './materials.ts';
import { blurred, FAR, near } from './shares.ts';
import { MIDDLE, type Around, type Spot } from './spots.ts';

// Each ground's cells are blurred, noise is added, and the result is cut at a half: that is its edge. Cuts at other
// levels run beside it, and give a path its rim and water its sand and foam.

/** Three rows of three grounds. One that keeps to its cell, or lies under a wall, is left out. */
type Grounds = Around<Material | undefined>;

const EDGE = near(0.46);
/** How each blur reaches across and down. A rim or a bank is the edge seen from a little further north. */
const REACHES = {
  edge: [EDGE, EDGE],
  rim: [EDGE, near(0.46, 0.07)],
  bank: [EDGE, near(0.46, 0.14)],
  offshore: [FAR, FAR],
} as const;
const SHADE: Channels = [12, 24, 26];
const SAND: Channels = [214, 196, 132];
const SOIL: Channels = [86, 64, 40];

const [bays, nicks] = [noise(15, 15, 41), noise(4, 4, 42)];
const wobbles = new Cache<string, Float32Array>(2e6, ({ length }) => length);

/** However small an image is, it takes about as much room as this many pixels. */
const LEAST_PIXELS = 400;
const blends = new Cache<string, ImageData>(3e6, (image) => Math.max(LEAST_PIXELS, pixelsIn(image)));
const fields = new Cache<string, Float32Array>(4e6, ({ length }) => length);

const isSoft = ({ texture }: Material): boolean => texture.kind === 'earth' || texture.kind === 'liquid';
const isLiquid = ({ texture }: Material): boolean => texture.kind === 'liquid';

/** The flat ground of a tile, with the edges that it shares with its neighbours. It must not be changed. */
export function groundImage(ground: Material, around: Around<Spot>, square: Square): ImageData {
  const grounds = around.map((spot, i) =>
    spot.ground && isSoft(spot.ground) && (i === MIDDLE || !spot.wall) ? spot.ground : undefined,
  );
  const layers = [...new Set(grounds)].filter((layer) => layer !== undefined).sort(byLayer);
  if (!isSoft(ground) || layers.length < 2) return groundPatch(ground, square);
  const pattern = grounds.map((other) => other && layers.indexOf(other));
  const key = [...layers.map((layer) => keyOf(layer, square)), ...pattern].join();
  return blends.get(key, () => blend(layers, grounds, square));
}

function blend(layers: readonly Material[], grounds: Grounds, square: Square): ImageData {
  const earths = layers.filter((layer) => !isLiquid(layer));
  const liquids = layers.filter(isLiquid);
  const from = (layer: Material): Around<number | undefined> =>
    grounds.map((other) => other && Number(byLayer(other, layer) >= 0));
  const mix = ([first, ...others]: Material[], lay: typeof layEarth): ImageData => {
    const image = new ImageData(groundPatch(first!, square).data.slice(), square.size);
    for (const layer of others) lay(image.data, layer, from(layer), square);
    return image;
  };
  if (earths.length === 0) return mix(liquids, layLiquid);
  const land = mix(earths, layEarth);
  if (liquids.length > 0) layShore(land.data, mix(liquids, layLiquid).data, liquids[0]!, grounds, square);
  return land;
}

function byLayer(a: Material, b: Material): number {
  return (
    TEXTURE_NAMES.indexOf(a.name) - TEXTURE_NAMES.indexOf(b.name) ||
    Number(a.key > b.key) - Number(a.key < b.key)
  );
}

function fieldOf(
  cells: Around<number | undefined>,
  { size }: Square,
  kind: keyof typeof REACHES,
): Float32Array {
  const [across, down] = REACHES[kind];
  return fields.get(`${kind} ${size} ${cells.join()}`, () => blurred(cells, size, across, down));
}

function wobbleOn({ x, y, size }: Square): Float32Array {
  const [left, top] = [wrap(x, PERIOD) * TILE, wrap(y, PERIOD) * TILE];
  return wobbles.get(`${left} ${top} ${size}`, () => {
    const wobble = new Float32Array(size * size);
    for (let i = 0; i < wobble.length; i++) {
      const atX = left + ((i % size) * TILE) / size;
      const atY = top + (Math.floor(i / size) * TILE) / size;
      wobble[i] = bays(atX, atY) * 0.11 + nicks(atX, atY) * 0.04;
    }
    return wobble;
  });
}

/** Moves a pixel towards a colour. */
function tint(pixels: Uint8ClampedArray, pixel: number, colour: Channels, share: number): void {
  if (share <= 0) return;
  const at = pixel * 4;
  pixels[at]! += (colour[0] - pixels[at]!) * share;
  pixels[at + 1]! += (colour[1] - pixels[at + 1]!) * share;
  pixels[at + 2]! += (colour[2] - pixels[at + 2]!) * share;
}

/** Moves a pixel towards the same one of another image. */
function overlay(pixels: Uint8ClampedArray, pixel: number, other: Uint8ClampedArray, share: number): void {
  if (share <= 0) return;
  for (let at = pixel * 4; at < pixel * 4 + 3; at++)
    pixels[at] = share === 1 ? other[at]! : pixels[at]! + (other[at]! - pixels[at]!) * share;
}

function layEarth(
  pixels: Uint8ClampedArray,
  earth: Material,
  cells: Around<number | undefined>,
  square: Square,
): void {
  const [patch, wobble] = [groundPatch(earth, square).data, wobbleOn(square)];
  const [edge, rim] = [fieldOf(cells, square, 'edge'), fieldOf(cells, square, 'rim')];
  const isHeaped = 'heaped' in earth.texture;
  const shade = earth.channels(-0.9);
  for (let i = 0; i < edge.length; i++) {
    // A little over the half, so that cells which touch at a corner are joined.
    const depth = edge[i]! + wobble[i]! * 1.2 + 0.03;
    const above = rim[i]! + wobble[i]! * 1.2 + 0.03;
    if (depth < 0.32 && above < 0.4) continue;
    const cover = rise(0.49, 0.55, depth);
    tint(pixels, i, SHADE, isHeaped ? 0.35 * rise(0.4, 0.55, above) : 0.2 * rise(0.32, 0.52, depth));
    overlay(pixels, i, patch, cover);
    tint(
      pixels,
      i,
      shade,
      cover * (0.3 * rise(0.82, 0.55, depth) + (isHeaped ? 0 : 0.5 * rise(0.56, 0.46, above))),
    );
  }
}

/** Liquids have no edge between them: one shades into the other. */
function layLiquid(
  pixels: Uint8ClampedArray,
  liquid: Material,
  cells: Around<number | undefined>,
  square: Square,
): void {
  const [patch, wobble] = [groundPatch(liquid, square).data, wobbleOn(square)];
  const edge = fieldOf(cells, square, 'edge');
  for (let i = 0; i < edge.length; i++) overlay(pixels, i, patch, rise(0.3, 0.7, edge[i]! + wobble[i]! * 2));
}

function layShore(
  pixels: Uint8ClampedArray,
  water: Uint8ClampedArray,
  liquid: Material,
  grounds: Grounds,
  square: Square,
): void {
  const cells = grounds.map((ground) => ground && Number(isLiquid(ground)));
  const [edge, bank] = [fieldOf(cells, square, 'edge'), fieldOf(cells, square, 'bank')];
  const [offshore, wobble] = [fieldOf(cells, square, 'offshore'), wobbleOn(square)];
  const { foam, shoal } = liquid.texture as Liquid;
  const [froth, shallow] = [liquid.channels(foam), liquid.channels(shoal)];
  const beach = foam >= 2 ? SAND : SHADE;
  for (let i = 0; i < edge.length; i++) {
    const drift = wobble[i]! * 0.8;
    const depth = edge[i]! + drift + 0.03;
    if (depth < 0.3) continue;
    const wet = Math.min(depth - 0.05, bank[i]! + drift + 0.03);
    const cover = rise(0.47, 0.52, wet);
    if (cover < 1) {
      tint(pixels, i, beach, 0.55 * rise(0.3, 0.4, depth));
      tint(pixels, i, SOIL, rise(0.47, 0.52, depth));
    }
    overlay(pixels, i, water, cover);
    tint(pixels, i, shallow, cover * 0.6 * rise(1, 0.5, offshore[i]!));
    const ripple = rise(0.035, 0, Math.abs(wet - 0.8)) * rise(-0.02, 0.05, drift);
    tint(pixels, i, froth, cover * (0.9 * rise(0.64, 0.55, wet) + 0.45 * ripple));
  }
}
