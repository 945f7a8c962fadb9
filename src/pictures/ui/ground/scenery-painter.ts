import { Cache } from '../../../core/cache.ts';
import { figureIn } from '../../picture.ts';
import { fit, newPen, type Pen } from '../brush.ts';
import { wrap } from '../noise.ts';
import { spotsOf, type Around, type LookAt, type Region, type Plot, type Spot } from './spots.ts';
import { paintsAlike, paintTile } from './tile.ts';

/** Growing loses all that is kept, so it is done by about this many pixels at a time. */
const GROWTH = 320;
const MOST_WAYS = 6;

interface Painted {
  readonly x: number;
  readonly y: number;
  /** The spots that it was last seen to show. */
  readonly around: Around<Spot>;
}

/**
 * Paints any part of a map's terrain, without light, and repaints only the tiles that have changed. It keeps them on
 * one canvas that wraps round, so a tile that scrolls in takes the place of one that has left. However far the map is
 * walked, that stays a little larger than the largest region asked for.
 */
export class SceneryPainter {
  readonly #kept = newPen(1);
  readonly #spare = newPen(1);
  /** By tile, the ways in which it has been got ready. */
  readonly #prepared = new Cache<string, Around<Spot>[]>(1000, () => 1);
  #painted: (Painted | undefined)[] = [];
  #columns = 0;
  #rows = 0;
  #size = 0;

  /** The next painting draws glyphs and figures anew. For when a font, an icon or an image has arrived. */
  forget(): void {
    this.#painted = this.#painted.map((tile) => (tile?.around.some(needsFile) ? undefined : tile));
  }

  /** Fits a canvas to a region, at `size` pixels to a tile, and paints it. Returns what it painted from. */
  paint(pen: Pen, lookAt: LookAt, region: Region, size: number): Plot<Spot> {
    const spots = spotsOf(lookAt, region);
    const { left, top, columns, rows } = region;
    this.#makeRoom(region, size);
    for (let y = top; y < top + rows; y++)
      for (let x = left; x < left + columns; x++) this.#refresh(x, y, spots);
    fit(pen, columns * size, rows * size);
    for (let y = top - wrap(top, this.#rows); y < top + rows; y += this.#rows)
      for (let x = left - wrap(left, this.#columns); x < left + columns; x += this.#columns)
        pen.drawImage(this.#kept.canvas, (x - left) * size, (y - top) * size);
    return spots;
  }

  /** Paints the tiles that this region would need on a spare canvas, one at each step, so that their parts are cached. */
  *prepare(lookAt: LookAt, region: Region): Generator<void> {
    const [spots, size] = [spotsOf(lookAt, region), this.#size];
    const { left, top, columns, rows } = region;
    fit(this.#spare, size, size);
    for (let y = top; y < top + rows; y++) {
      for (let x = left; x < left + columns; x++) {
        const before = this.#paintedAt(x, y);
        if (before && spots.hasAround(x, y, before)) continue;
        const [ready, around] = [this.#prepared.get(`${x} ${y} ${size}`, () => []), spots.around(x, y)];
        if (ready.some((was) => spots.hasAround(x, y, was))) continue;
        if (ready.unshift(around) > MOST_WAYS) ready.pop();
        paintTile(this.#spare, 0, 0, around, { x, y, size });
        yield;
      }
    }
  }

  #makeRoom({ columns, rows }: Region, size: number): void {
    if (size === this.#size && columns <= this.#columns && rows <= this.#rows) return;
    const step = Math.ceil(GROWTH / size);
    const grown = (had: number, needed: number): number =>
      Math.max(size === this.#size ? had : 0, Math.ceil(needed / step) * step);
    [this.#columns, this.#rows] = [grown(this.#columns, columns), grown(this.#rows, rows)];
    [this.#size, this.#painted] = [size, Array<undefined>(this.#columns * this.#rows).fill(undefined)];
    fit(this.#kept, this.#columns * size, this.#rows * size);
  }

  #indexOf(x: number, y: number): number {
    return wrap(y, this.#rows) * this.#columns + wrap(x, this.#columns);
  }

  #paintedAt(x: number, y: number): Around<Spot> | undefined {
    const kept = this.#painted[this.#indexOf(x, y)];
    return kept?.x === x && kept.y === y ? kept.around : undefined;
  }

  #refresh(x: number, y: number, spots: Plot<Spot>): void {
    const before = this.#paintedAt(x, y);
    if (before && spots.hasAround(x, y, before)) return;
    const [around, size] = [spots.around(x, y), this.#size];
    this.#painted[this.#indexOf(x, y)] = { x, y, around };
    if (!before || !paintsAlike(before, around))
      paintTile(this.#kept, wrap(x, this.#columns) * size, wrap(y, this.#rows) * size, around, {
        x,
        y,
        size,
      });
  }
}

/** It is drawn from a font, an icon or an image. */
const needsFile = ({ look }: Spot): boolean => !!look && (!look.picture || !!figureIn(look.picture));
