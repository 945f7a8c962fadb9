import { Cache } from '../../../core/cache.ts';
import { channelsOf, type Channels } from '../../../core/channels.ts';
import type { TextureName } from '../../names.ts';
import type { Colours } from '../../picture.ts';
import { Brush, newPen, type Pen } from '../brush.ts';
import { pixelsIn } from '../keeping.ts';
import { chancesAt, PERIOD, TILE, wrap } from '../noise.ts';
import { TEXTURES } from '../textures/index.ts';
import type { Surface, Texture } from '../textures/texture.ts';
import { tonesOf, type Tones } from '../tones.ts';

/** A texture in a pair of colours. */
export interface Material {
  readonly key: string;
  readonly name: TextureName;
  readonly texture: Texture;
  readonly tones: Tones;
  /** A tone as channels, for work that goes pixel by pixel. */
  readonly channels: (level: number) => Channels;
}

/** Steps of the ramp from one whole tone to the next. */
const STEPS = 32;
const MOST_PATCH_PIXELS = 6e6;

const materials = new Cache<string, Material>(1000, () => 1);
const images = new Cache<string, ImageData>(MOST_PATCH_PIXELS, pixelsIn);
const canvases = new Cache<string, HTMLCanvasElement>(MOST_PATCH_PIXELS, pixelsIn);
const scratches = new Cache<number, Pen>(2, () => 1);

export function materialOf(name: TextureName, colours: Colours): Material {
  const key = name + colours.foreground + colours.background;
  return materials.get(key, () => {
    const tones = tonesOf(colours);
    const ramp = Array.from({ length: 4 * STEPS + 1 }, (_, i) => channelsOf(tones.tone(i / STEPS - 2)));
    const channels = (level: number): Channels =>
      ramp[Math.max(0, Math.min(4 * STEPS, (level + 2) * STEPS + 0.5)) | 0]!;
    return { key, name, texture: TEXTURES[name], tones, channels };
  });
}

/** A tile of a map, and its side in pixels. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export const keyOf = (material: Material, { x, y, size }: Square): string =>
  `${material.key} ${size} ${wrap(x, PERIOD)} ${wrap(y, PERIOD)}`;

/** The pixels that a ground has on a tile. They are shared, and must not be changed. */
export function groundPatch(material: Material, square: Square): ImageData {
  const { size } = square;
  return images.get(keyOf(material, square), () => {
    const pen = scratches.get(size, () => newPen(size));
    drawPatch(pen, material, material.texture, square);
    return pen.getImageData(0, 0, size, size);
  });
}

/** The top or the face of a wall, on a tile. */
export function wallPatch(material: Material, surface: Surface, square: Square): HTMLCanvasElement {
  return canvases.get(`${keyOf(material, square)} ${surface === material.texture}`, () => {
    const pen = newPen(square.size);
    drawPatch(pen, material, surface, square);
    return pen.canvas;
  });
}

function drawPatch(
  pen: Pen,
  { tones, channels }: Material,
  { wash, details }: Surface,
  square: Square,
): void {
  const { size } = square;
  const [column, row] = [wrap(square.x, PERIOD), wrap(square.y, PERIOD)];
  const image = new ImageData(size, size);
  const { data } = image;
  const unit = TILE / size;
  for (let y = 0, i = 0; y < size; y++) {
    for (let x = 0; x < size; x++, i += 4) {
      const colour = channels(wash(column * TILE + (x + 0.5) * unit, row * TILE + (y + 0.5) * unit));
      data[i] = colour[0];
      data[i + 1] = colour[1];
      data[i + 2] = colour[2];
      data[i + 3] = 255;
    }
  }
  pen.putImageData(image, 0, 0);
  details?.({ ...tones, brush: new Brush(pen, size), column, row, random: chancesAt(column, row) });
}
