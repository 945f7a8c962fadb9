import { Cache } from '../../core/cache.ts';
import { channelsOf } from '../../core/channels.ts';
import { ICON_SIDE } from '../icon-files.ts';
import type { Figure, ThingLook } from '../picture.ts';
import { Brush, newPen, type Pen } from './brush.ts';
import { drawGlyph } from './glyphs.ts';
import { numbering, pixelsIn } from './keeping.ts';
import { sourceOf, type Source } from './sources.ts';
import { brightness, deepened, DUSK, faint, lighter, mix } from './tones.ts';

/** An icon's outline, as a share of its side. */
const OUTLINE = 0.045;
const INK = '#140c10';
/** An icon darker than this gets a pale outline in place of a dark one. */
const DARK = 70;

const sprites = new Cache<string, HTMLCanvasElement>(6e6, pixelsIn);
const numberOf = numbering<Figure>((figure) => figure);

export interface ThingStyle {
  /** Its side as a share of the tile's. */
  readonly scale?: number;
  /** It is out of sight, and is dimmed as the ground under it is. */
  readonly remembered?: boolean;
}

/** Draws a creature or an item standing on the tile whose corner is at these pixels, with its shadow. */
export function drawThing(
  pen: Pen,
  thing: ThingLook,
  left: number,
  top: number,
  size: number,
  style: ThingStyle = {},
): void {
  const { scale = 1, remembered } = style;
  const side = Math.round(size * scale);
  // The larger it is, the further it stands up out of its tile.
  const rise = Math.round((size - side) * 0.8 - size * 0.1);
  drawKept(pen, `shadow ${scale}`, left, top, size, (brush) =>
    brush.shadow(21, 30 + 4 * scale, 17 * scale, 7 * scale),
  );
  drawFigure(pen, thing, left + ((size - side) >> 1), top + rise, side, remembered);
}

/** Draws on a tile, and up to half a tile beyond it. The drawing is made once for each key and size. */
export function drawKept(
  pen: Pen,
  key: string,
  left: number,
  top: number,
  size: number,
  draw: (brush: Brush) => void,
): void {
  const margin = size >> 1;
  const sprite = sprites.get(`${key} ${size}`, () => {
    const brush = new Brush(newPen(2 * size), size, margin, margin);
    draw(brush);
    return brush.pen.canvas;
  });
  pen.drawImage(sprite, Math.round(left) - margin, Math.round(top) - margin);
}

/** Draws a picture to fit a square, or the glyph if there is none or it cannot be had. */
export function drawFigure(
  pen: Pen,
  thing: ThingLook,
  left: number,
  top: number,
  side: number,
  remembered = false,
): void {
  const { picture, glyph, colour } = thing;
  const source = picture ? sourceOf(picture) : 'failed';
  if (source === 'coming') return;
  const key = source === 'failed' ? glyph : `picture ${numberOf(picture!)}`;
  const sprite = sprites.get([key, colour, side, remembered].join(), () => {
    const own = newPen(side);
    if (source === 'failed')
      drawGlyph(own, glyph, -side * 0.1, -side * 0.1, side * 1.2, { colour, raised: true });
    else drawSource(own, source, colour, side);
    if (remembered) {
      own.globalCompositeOperation = 'source-atop';
      own.fillStyle = faint(DUSK.colour, DUSK.opacity * 0.85);
      own.fillRect(0, 0, side, side);
    }
    return own.canvas;
  });
  pen.drawImage(sprite, Math.round(left), Math.round(top));
}

function drawSource(pen: Pen, source: Source, colour: string, side: number): void {
  if (source instanceof Path2D) return drawIcon(pen, source, colour, side);
  const scale = side / Math.max(source.width, source.height);
  const [width, height] = [Math.ceil(source.width * scale), Math.ceil(source.height * scale)];
  // What is enlarged is pixel art, and stays sharp.
  pen.imageSmoothingEnabled = scale < 1;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, (side - width) >> 1, (side - height) >> 1, width, height);
}

function drawIcon(pen: Pen, path: Path2D, colour: string, side: number): void {
  const outline = Math.min(side * OUTLINE, 3 * devicePixelRatio);
  const scale = (side - 2 * outline) / ICON_SIDE;
  const ink = brightness(colour) < DARK ? lighter(colour, 0.8) : mix(colour, INK, 0.88);
  pen.setTransform(scale, 0, 0, scale, outline, outline);
  pen.fillStyle = pen.strokeStyle = ink;
  pen.lineJoin = 'round';
  pen.lineWidth = (2 * outline) / scale;
  pen.fill(path);
  pen.stroke(path);
  fillHoles(pen, ink, side);
  const tint = pen.createLinearGradient(180, 30, 330, ICON_SIDE);
  tint.addColorStop(0, lighter(colour, brightness(colour) < DARK ? 0.15 : 0.5));
  tint.addColorStop(0.5, colour);
  tint.addColorStop(1, mix(colour, deepened(colour), 0.75));
  pen.fillStyle = tint;
  pen.fill(path);
  pen.resetTransform();
}

/** Inks every pixel that cannot be reached from outside, so that no ground shows through an eye or a mouth. */
function fillHoles(pen: Pen, ink: string, side: number): void {
  const image = pen.getImageData(0, 0, side, side);
  const outside = new Uint8Array(side * side);
  const waiting = Array.from({ length: side }, (_, i) => [i, i * side, side * side - 1 - i]).flat();
  for (let i = waiting.pop(); i !== undefined; i = waiting.pop()) {
    if (outside[i] !== 0 || image.data[i * 4 + 3]! > 250) continue;
    outside[i] = 1;
    waiting.push(i - 1, i + 1, i - side, i + side);
  }
  const solid = [...channelsOf(ink), 255];
  outside.forEach((isOutside, i) => isOutside || image.data.set(solid, i * 4));
  pen.putImageData(image, 0, 0);
}
