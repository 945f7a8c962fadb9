import { Cache } from '../../../core/cache.ts';
import type { TileLook } from '../../picture.ts';
import { USUAL_COLOURS } from '../../usual-colours.ts';
import { numbering } from '../keeping.ts';
import { PROPS } from '../props/index.ts';
import type { Neighbour } from '../props/prop.ts';
import type { Sides, Texture } from '../textures/texture.ts';
import { materialOf, type Material } from './materials.ts';

/** A tile as far as it can be told from its own look and those of its eight neighbours. */
export interface Spot {
  /** Nothing for a tile that is not known. */
  readonly look?: TileLook;
  /** What lies flat. Under a wall or an unknown tile it is a neighbour's, so that edges have something to run into. */
  readonly ground?: Material;
  readonly wall?: Material;
  readonly joined?: Sides;
}

/** What a look says for itself. */
interface Parts extends Neighbour {
  readonly id: number;
  readonly look: TileLook;
  /** Its own texture, or the one that it is said to stand on. */
  readonly material?: Material;
  /** Its spot, if that is the same among any neighbours. */
  readonly spot?: Spot;
}

/** Three rows of three, with a tile in the middle. */
export type Around<T> = readonly T[];
export const [NORTH_WEST, NORTH, WEST, MIDDLE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST] = [
  0, 1, 3, 4, 5, 6, 7, 8,
];
const VOTES = [1, 3, 1, 3, 0, 3, 1, 3, 1];

const numberOf = numbering<TileLook>(({ glyph, foreground, background, picture }) => [
  glyph,
  foreground,
  background,
  picture,
]);
const allParts = new WeakMap<TileLook, Parts>();
/** Equal spots are one object, so that a painter can tell at a glance that nothing has changed. */
const spots = new Cache<string, Spot>(5000, () => 1);
const NOTHING: Spot = {};

export function sidesWhere<T>(around: Around<T>, holds: (neighbour: T) => boolean): Sides {
  const [north, east, south, west] = [NORTH, EAST, SOUTH, WEST].map((side) => holds(around[side]!));
  return { north: north!, east: east!, south: south!, west: west! };
}

/** A rectangle of values, by the map's coordinates. */
export class Plot<T> {
  readonly #values: T[] = [];
  readonly #region: Region;

  constructor(region: Region, valueAt: (x: number, y: number) => T) {
    this.#region = region;
    const { left, top, columns, rows } = region;
    for (let y = top; y < top + rows; y++)
      for (let x = left; x < left + columns; x++) this.#values.push(valueAt(x, y));
  }

  at(x: number, y: number): T {
    const { left, top, columns } = this.#region;
    return this.#values[(y - top) * columns + x - left]!;
  }

  around(x: number, y: number): Around<T> {
    const around: T[] = [];
    for (let down = -1; down <= 1; down++)
      for (let across = -1; across <= 1; across++) around.push(this.at(x + across, y + down));
    return around;
  }

  /** Whether `around` would give just these. It is asked of every tile at every step, so it makes no list. */
  hasAround(x: number, y: number, values: Around<T>): boolean {
    for (let down = -1, i = 0; down <= 1; down++)
      for (let across = -1; across <= 1; across++)
        if (this.at(x + across, y + down) !== values[i++]) return false;
    return true;
  }
}

/** A rectangle of tiles. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export function widened({ left, top, columns, rows }: Region, margin: number): Region {
  return { left: left - margin, top: top - margin, columns: columns + 2 * margin, rows: rows + 2 * margin };
}

/** Nothing for a tile that is not known, which then has no bearing on any picture. */
export type LookAt = (x: number, y: number) => TileLook | undefined;

/** The spots of a region, and of one tile more on each side. */
export function spotsOf(lookAt: LookAt, region: Region): Plot<Spot> {
  const parts = new Plot(widened(region, 2), (x, y) => partsOf(lookAt(x, y)));
  return new Plot(widened(region, 1), (x, y) => parts.at(x, y)?.spot ?? spotAmong(parts.around(x, y)));
}

function partsOf(look: TileLook | undefined): Parts | undefined {
  if (!look) return undefined;
  if (allParts.has(look)) return allParts.get(look);
  const { texture, standing, textureColours = look } = look.picture ?? {};
  // Glyphs, pixel art and images fill their tile, unless they are said to stand on something.
  const borrows = standing?.kind === 'prop' || standing?.kind === 'icon';
  const name = texture ?? (borrows ? undefined : 'plain');
  const material = name && materialOf(name, textureColours);
  const kind = material?.texture.kind;
  const id = numberOf(look);
  const isFixed = kind !== 'wall' && !(standing && (texture || borrows));
  const spot = isFixed ? spots.get(`${id}`, () => ({ look, ground: material })) : undefined;
  const parts = {
    id,
    look,
    material,
    kind,
    spot,
    prop: standing?.kind === 'prop' ? standing.name : undefined,
  };
  allParts.set(look, parts);
  return parts;
}

function spotAmong(around: Around<Parts | undefined>): Spot {
  const own = around[MIDDLE];
  if (!own) {
    const ground = commonest(around, ({ texture }) => texture.kind !== 'wall');
    return ground ? spots.get(ground.key, () => ({ ground })) : NOTHING;
  }
  const material = materialAmong(own, around);
  const wall = material.texture.kind === 'wall' ? material : undefined;
  const ground = wall ? commonest(around, ({ texture }) => texture.kind !== 'wall') : material;
  const joins = own.prop && PROPS[own.prop].joins;
  const joined = joins && sidesWhere(around, (other) => other !== undefined && joins(other));
  const key = [own.id, wall?.key, ground?.key, joined && Object.values(joined)].join();
  return spots.get(key, () => ({ look: own.look, ground, wall, joined }));
}

/** What stands on a tile takes the colours of its neighbours' texture, so that it leaves no patch. */
function materialAmong({ look, material, prop }: Parts, around: Around<Parts | undefined>): Material {
  if (material && !look.picture?.standing) return material;
  if (material) return commonest(around, ({ name }) => name === material.name) ?? material;
  const ofKind = (...kinds: (Texture['kind'] | undefined)[]): Material | undefined =>
    commonest(around, ({ texture }) => kinds.includes(texture.kind));
  return (
    ofKind(prop && PROPS[prop].prefers) ??
    ofKind('earth', 'floor') ??
    ofKind('liquid') ??
    (prop ? materialOf('dirt', USUAL_COLOURS.dirt) : materialOf('plain', look))
  );
}

function commonest(
  around: Around<Parts | undefined>,
  suits: (material: Material) => boolean,
): Material | undefined {
  let best: Material | undefined;
  let most = 0;
  for (const parts of around) {
    const material = parts?.material;
    if (!material || material === best || !suits(material)) continue;
    const votes = around.reduce((sum, other, i) => sum + (other?.material === material ? VOTES[i]! : 0), 0);
    if (votes > most) [best, most] = [material, votes];
  }
  return best;
}
