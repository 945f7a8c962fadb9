import { Cache } from '../../../core/cache.ts';
import { channelsOf } from '../../../core/channels.ts';
import { figureIn } from '../../picture.ts';
import { Brush, newPen, SHADOW, type Pen } from '../brush.ts';
import { drawFigure, drawKept, drawThing } from '../figures.ts';
import { drawGlyph } from '../glyphs.ts';
import { pixelsIn } from '../keeping.ts';
import { chanceAt, chancesAt, rise, TILE } from '../noise.ts';
import { PROPS } from '../props/index.ts';
import { border } from '../textures/texture.ts';
import { DARKNESS, faint, tonesOf } from '../tones.ts';
import { groundImage } from './blend.ts';
import type { Square } from './materials.ts';
import { MIDDLE, NORTH, NORTH_WEST, sidesWhere, WEST, type Around, type Spot } from './spots.ts';
import { drawWall } from './wall.ts';

/** How many ways each prop is drawn. */
const VARIANTS = 6;
const ALONE = { north: false, east: false, south: false, west: false };
/** In units: how far a wall's shadow falls to the east and south, and how soft it is. */
const [CAST_EAST, CAST_SOUTH, SOFTNESS] = [10, 8, 5];

const shadows = new Cache<string, HTMLCanvasElement>(1e6, pixelsIn);

/** It has ground at most: no wall, no glyph and nothing standing. */
const isBare = ({ look, wall }: Spot): boolean =>
  !wall && (!look || (!!look.picture && !look.picture.standing));
/** Walls and floors show where they end, so it matters to them whether a neighbour is known. */
const hasOutline = ({ ground, wall }: Spot): boolean => !!wall || ground?.texture.kind === 'floor';

/** It shows one ground and nothing else, or only the dark. */
function isPlain(around: Around<Spot>): boolean {
  const own = around[MIDDLE]!.ground;
  const blends = ({ ground }: Spot): boolean => !!own && !!ground && ground !== own;
  return !hasOutline(around[MIDDLE]!) && around.every(isBare) && !around.some(blends);
}

/** Whether a tile need not be painted again. Most that come into sight have the ground that was guessed for them. */
export function paintsAlike(before: Around<Spot>, after: Around<Spot>): boolean {
  if (before[MIDDLE]!.ground === after[MIDDLE]!.ground && isPlain(before) && isPlain(after)) return true;
  const isSoft = !hasOutline(after[MIDDLE]!);
  return before.every((old, i) => {
    const spot = after[i]!;
    return old === spot || (isSoft && old.ground === spot.ground && isBare(old) && isBare(spot));
  });
}

/** Paints one tile whole, with its corner at these pixels. Nothing but `around` and `square` has a bearing on it. */
export function paintTile(pen: Pen, left: number, top: number, around: Around<Spot>, square: Square): void {
  const { size } = square;
  const { ground, wall } = around[MIDDLE]!;
  if (ground) pen.putImageData(groundImage(ground, around, square), left, top);
  if (ground && !hasOutline(around[MIDDLE]!) && around.every(isBare)) return;
  if (!ground && around.every(isBare)) {
    pen.fillStyle = DARKNESS;
    return pen.fillRect(left, top, size, size);
  }
  pen.save();
  pen.beginPath();
  pen.rect(left, top, size, size);
  pen.clip();
  const brush = new Brush(pen, size, left, top);
  if (!ground) brush.bar(0, 0, TILE, TILE, DARKNESS);
  else if (!wall) edgeFloor(brush, around);
  const casters = [NORTH_WEST, NORTH, WEST, MIDDLE].map((place) => around[place]!.wall !== undefined);
  if (casters.includes(true)) pen.drawImage(shadowOf(casters, size), 0, 0, TILE, TILE);
  if (wall) drawWall(brush, wall, around, square);

  // What stands reaches into the tiles round it, and is drawn in row order so that the nearer hides the farther.
  pen.resetTransform();
  around.forEach((spot, i) => {
    const [across, down] = [(i % 3) - 1, Math.floor(i / 3) - 1];
    const variant = Math.floor(chanceAt(square.x + across, square.y + down, 0) * VARIANTS);
    drawStanding(pen, spot, left + across * size, top + down * size, size, variant);
  });
  pen.restore();
}

function edgeFloor(brush: Brush, around: Around<Spot>): void {
  const { look, ground } = around[MIDDLE]!;
  if (!look?.picture || ground?.texture.kind !== 'floor') return;
  const ends = sidesWhere(
    around,
    (other) => other.look !== undefined && (other.ground !== ground || !!other.wall),
  );
  ground.texture.trim?.(brush, ground.tones, ends);
  border(brush, ends, 0, 1, faint(ground.tones.outline, 0.55));
}

/** The shadow that walls to the north-west, north and west, and on the tile itself, throw on it. */
function shadowOf(casters: readonly boolean[], size: number): HTMLCanvasElement {
  return shadows.get(`${casters.join()} ${size}`, () => {
    const image = new ImageData(size, size);
    const shade = channelsOf(SHADOW);
    const past = (pixel: number, edge: number): number =>
      rise(edge - SOFTNESS, edge + SOFTNESS, (pixel * TILE) / size);
    for (let i = 0; i < size * size; i++) {
      const [east, south] = [past(i % size, CAST_EAST), past(Math.floor(i / size), CAST_SOUTH)];
      const shares = [(1 - east) * (1 - south), east * (1 - south), (1 - east) * south, east * south];
      image.data.set(shade, i * 4);
      image.data[i * 4 + 3] =
        108 * shares.reduce((sum, share, place) => sum + share * Number(casters[place]), 0);
    }
    const pen = newPen(size);
    pen.putImageData(image, 0, 0);
    return pen.canvas;
  });
}

function drawStanding(
  pen: Pen,
  { look, joined = ALONE }: Spot,
  left: number,
  top: number,
  size: number,
  variant: number,
): void {
  if (!look) return;
  const { picture, glyph, foreground: colour, background } = look;
  const figure = figureIn(picture);
  if (!picture) {
    drawGlyph(pen, glyph, left, top, size, { colour });
  } else if (figure?.kind === 'icon') {
    drawThing(pen, { glyph, colour, picture: figure }, left, top, size, { scale: 0.84 });
  } else if (figure) {
    drawFigure(pen, { glyph, colour, picture: figure }, left, top, size);
  } else if (picture.standing?.kind === 'prop') {
    const { name } = picture.standing;
    const key = [name, colour, background, Object.values(joined), variant].join();
    drawKept(pen, key, left, top, size, (brush) =>
      PROPS[name].draw({ ...tonesOf(look), brush, joined, random: chancesAt(variant, 0) }),
    );
  }
}
