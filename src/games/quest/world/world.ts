import type { GameEvent } from '../../../events/event.ts';
import type { Calculation, LiveFormula } from '../../../tables/calculation.ts';
import type { Figure } from '../../../pictures/picture.ts';
import type { Table, Values } from '../../../tables/columns.ts';
import { quoted } from '../../../tables/names.ts';
import type { Origin } from '../../../tables/origin.ts';
import type { Wording } from '../../../wording/wording.ts';
import type { Value, Workbook } from '../../../workbook/model/sheet.ts';
import { STAT_KEYS } from './stats.ts';
import type {
  ABILITIES,
  CREATURES,
  EFFECTS,
  ITEMS,
  LEVELS,
  PANEL,
  SETTINGS,
  TERRAIN,
  VARIABLES,
} from './tables.ts';

// A World is plain data, so that it can be read in a worker. IDs are in lower case, and coordinates count from 0.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Place extends Point {
  /** An index into the world's maps. */
  readonly map: number;
}

/** A rectangle of tiles, from its top left corner. */
export interface Area extends Place {
  readonly width: number;
  readonly height: number;
}

/** The values of one row of a table, as its description has them. */
type RowOf<T extends Table> = Values<T['columns']>;

/** A row that other cells name by its ID. A blank Name has been filled in. */
export type Named<T extends Table> = RowOf<T> & { readonly name: string; readonly origin: Origin };

export type CreatureKind = Named<typeof CREATURES>;
export type Item = Named<typeof ITEMS>;
export type Effect = Named<typeof EFFECTS>;
export type Ability = Named<typeof ABILITIES>;
export type PanelRow = RowOf<typeof PANEL> & { readonly label: Calculation; readonly origin: Origin };
export type Level = RowOf<typeof LEVELS>;
export type Settings = Omit<Values<typeof SETTINGS>, 'start'> & { readonly start: Place };

export type Terrain = Named<typeof TERRAIN> & {
  readonly [Filled in 'foreground' | 'background' | 'blockedMessage' | 'enterMessage']: string;
} & Door;

/** What decides whether a tile opens. A terrain has it, and so does what the player knows of one. */
export interface Door {
  /** It blocks movement, and opens to another terrain. */
  readonly door: boolean;
  /** The ID of the item that opens it. */
  readonly key: string | undefined;
}

/** Whether walking into a tile opens it, for someone who carries what `carries` says. */
export function opens({ door, key }: Door, carries: (item: string) => boolean): boolean {
  return door && (key === undefined || carries(key));
}

export interface WorldMap {
  readonly name: string;
  /** The cell of its top left tile. */
  readonly origin: Origin;
  readonly width: number;
  readonly height: number;
  /** Row by row, indexes into the world's palette. */
  readonly tiles: Uint16Array;
  readonly sight?: Calculation;
  /** Its row in the Maps table, if there is one. */
  readonly listedAt?: Origin;
  /** Only a generated map has these. It is on no sheet, and its origin is A1 of one that is named after it. */
  readonly landmarks?: { readonly entry: Point; readonly far: Point };
}

export interface Exit {
  readonly from: Area;
  readonly to: Place;
  readonly message?: string;
  readonly origin: Origin;
}

export interface Placement {
  readonly thing: string;
  readonly at: Area | 'player';
  readonly count: number;
  readonly to?: Point;
  readonly origin: Origin;
}

export type Variable = Named<typeof VARIABLES> & {
  /** Its Start cell. A reference to that cell means the variable. */
  readonly startCell?: Origin;
};

/** What sets an event off, from its What. Without one, anything will do. */
export interface Subject {
  readonly areas: readonly Area[];
  /** Items or creatures. */
  readonly ids: readonly string[];
  readonly terrain: readonly string[];
  /** Whose arrival or leaving counts, if not the player's alone. */
  readonly who?: { readonly player: boolean; readonly creatures: readonly string[] | 'any' };
}

export type WorldEvent = GameEvent<Subject>;

/** What follows a line or a reply. */
export interface Sequel {
  readonly event?: string;
  readonly next?: string;
  readonly origin: Origin;
}

export interface Reply extends Sequel {
  readonly text: Calculation;
  readonly condition?: Calculation;
  /** Its For. */
  readonly repeat?: Calculation;
}

export interface Line extends Sequel {
  readonly speaker?: string;
  readonly name?: string;
  readonly condition?: Calculation;
  readonly text: Calculation;
  /** The variable that the player's answer goes into. */
  readonly ask?: string;
  readonly picture?: Figure;
  readonly replies: readonly Reply[];
}

export interface World {
  /** The cells that it was read from. Saves carry these, and formulas look things up in them. */
  readonly source: Workbook;
  readonly settings: Settings;
  readonly wording: Wording;
  /** Every terrain, after void at index 0. */
  readonly palette: readonly Terrain[];
  readonly terrain: ReadonlyMap<string, Terrain>;
  readonly maps: readonly WorldMap[];
  readonly exits: readonly Exit[];
  readonly creatures: ReadonlyMap<string, CreatureKind>;
  readonly items: ReadonlyMap<string, Item>;
  readonly effects: ReadonlyMap<string, Effect>;
  /** By rising XP. */
  readonly levels: readonly Level[];
  readonly placements: readonly Placement[];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly events: readonly WorldEvent[];
  readonly dialogue: readonly Line[];
  readonly abilities: ReadonlyMap<string, Ability>;
  readonly panel: readonly PanelRow[];
  /** Every ƒ formula. */
  readonly formulas: readonly LiveFormula[];
  /** The maker's own columns of three tables: where each is on its sheet, by its plain name. */
  readonly ownColumns: Readonly<Record<'creatures' | 'items' | 'terrain', ReadonlyMap<string, number>>>;
  /** The cells of tables that were drawn by chance as the game began, and stay so. */
  readonly drawn: readonly (Origin & { readonly value: Value })[];
  /** The seed that it was made for, if another would make it differently. */
  readonly seed?: string;
  /** A formula has TODAY or NOW, and this is the moment that they give. */
  readonly usesClock?: true;
  readonly now?: string;
  /** The first cell of a table or a map that another date might make differently. */
  readonly dated?: Origin;
}

export function inArea(area: Area, { map, x, y }: Place): boolean {
  return (
    map === area.map && x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
  );
}

export function onMap({ width, height }: Pick<WorldMap, 'width' | 'height'>, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The terrain that the maker drew, before any door opened. Off the map it is void. */
export function drawnTerrain(palette: readonly Terrain[], map: WorldMap, x: number, y: number): Terrain {
  return palette[onMap(map, x, y) ? map.tiles[y * map.width + x]! : 0]!;
}

export function titleOf(world: World): string {
  return world.settings.title ?? world.maps[0]!.name;
}

export function isHarmful(effect: Effect): boolean {
  return Math.min(effect.hpPerTurn, effect.speed, effect.sight, ...STAT_KEYS.map((stat) => effect[stat])) < 0;
}

/** One tile, as an area. */
export function areaAt({ map, x, y }: Place): Area {
  return { map, x, y, width: 1, height: 1 };
}

/** A creature's or item's name for a message, and its ID if that is another. */
export function nameAndId({ creatures, items }: World, id: string): string {
  const { name } = creatures.get(id) ?? items.get(id)!;
  return name.toLowerCase() === id ? quoted(name) : `${quoted(name)} (${id})`;
}

/** An area with this many tiles more on every side, as far as its map goes. */
export function widened(area: Area, by: number, map: Pick<WorldMap, 'width' | 'height'>): Area {
  const [x, y] = [Math.max(0, area.x - by), Math.max(0, area.y - by)];
  const [right, bottom] = [
    Math.min(map.width, area.x + area.width + by),
    Math.min(map.height, area.y + area.height + by),
  ];
  return { map: area.map, x, y, width: right - x, height: bottom - y };
}
