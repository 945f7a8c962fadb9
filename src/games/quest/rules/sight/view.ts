import type { Figure, ThingLook } from '../../../../pictures/picture.ts';
import type { Origin } from '../../../../tables/origin.ts';
import type { Noun } from '../../../../wording/articles.ts';
import type { Wording } from '../../../../wording/wording.ts';
import { hasPictures } from '../../world/figures.ts';
import { byStat, statsOf, type Stats } from '../../world/stats.ts';
import { usesOf, type Uses } from '../../world/uses.ts';
import { isHarmful, onMap, titleOf, type Item, type Point } from '../../world/world.ts';
import { abilitiesOf, abilityOfItem } from '../combat/readiness.ts';
import { beside, compassOf, type Direction } from '../movement/directions.ts';
import { mapGridOf } from '../movement/map-grid.ts';
import { keyOf, valueAt } from '../state/layer.ts';
import type { Blow, Creature, PanelEntry, QuestState, Status } from '../state/state.ts';
import { maxHp, passesWalls, strength } from '../state/stats.ts';
import { seenAbility, targetsOf, type SeenAbility } from './aiming.ts';
import type { Appearance } from './appearance.ts';
import { damageForecast } from './forecast.ts';
import { KnownMap } from './known-map.ts';

// Coordinates count from 0 here. Only `toJson` counts from 1.

export type SeenItem = Omit<Item, 'origin'>;

export interface SeenCreature extends Point, Noun {
  readonly id: string;
  readonly glyph: string;
  readonly colour: string;
  readonly picture: Figure | undefined;
  /** Blocks and companions are friendly too. */
  readonly friendly: boolean;
  readonly pushable: boolean;
  readonly follows: boolean;
  readonly hp: number;
  readonly maxHp: number;
  /** The names of those that it is under. */
  readonly effects: readonly string[];
}

export interface SeenTile {
  readonly sight: 'visible' | 'remembered';
  readonly terrain: Appearance;
  /** The last is on top. */
  readonly items: readonly { readonly item: SeenItem; readonly count: number }[];
  readonly creature: SeenCreature | undefined;
}

/** Its stats are with equipment and effects. */
export interface PlayerView extends Point, Stats {
  readonly glyph: string;
  readonly colour: string;
  readonly picture: Figure | undefined;
  readonly hp: number;
  readonly maxHp: number;
  readonly gold: number;
  readonly xp: number;
  /** The experience of the next level, if there is one. */
  readonly nextXp: number | undefined;
  readonly level: number;
  readonly passesWalls: boolean;
  readonly pack: readonly {
    readonly item: SeenItem;
    readonly count: number;
    readonly equipped: boolean;
    /** What using it does. */ readonly ability?: SeenAbility;
  }[];
  readonly effects: readonly {
    readonly id: string;
    readonly name: string;
    readonly left: number;
    readonly turns: number;
    readonly harmful: boolean;
  }[];
}

/** All that the player may know. Tiles are read on demand, so a view costs nothing for the size of its map. */
export interface QuestView {
  readonly title: string;
  readonly author: string | undefined;
  readonly intro: string | undefined;
  readonly opening: readonly string[];
  readonly status: Status;
  readonly ending: string | undefined;
  readonly turn: number;
  readonly map: {
    readonly name: string;
    readonly width: number;
    readonly height: number;
    readonly origin: Origin;
  };
  /** The sight radius, which is Infinity without fog. */
  readonly sight: number;
  readonly player: PlayerView;
  /** Those in view. */
  readonly creatures: readonly SeenCreature[];
  /** Friends and blocks that are out of view, where they were last seen. */
  readonly remembered: readonly SeenCreature[];
  readonly dialogue:
    | {
        readonly speaker: SeenCreature;
        readonly text: string;
        readonly picture: Figure | undefined;
        readonly replies: readonly string[];
        /** An answer is to be typed. */ readonly asks: boolean;
      }
    | undefined;
  /** The format of its workbook. */
  readonly format: number;
  readonly wording: Wording;
  /** Those in which the player may step. */
  readonly directions: readonly Direction[];
  /** The maker's rows. If the world has any at all, they replace the built-in numbers. */
  readonly panel: readonly PanelEntry[];
  readonly hasPanel: boolean;
  readonly uses: Uses;
  readonly abilities: readonly SeenAbility[];
  /** The maker's text for a game that has ended. */
  readonly result: string | undefined;
  /** The directions in which there is something to close. */
  readonly closable: readonly Direction[];
  /** The last step that the player made on this map. */
  readonly lastStep: { readonly from: Point; readonly direction: Direction } | undefined;
  readonly lastBlow: Blow | undefined;
  /** The Damage setting, as a formula without its `=`. */
  readonly damageRule: string;
  /** Whether the world has any picture. */
  readonly hasPictures: boolean;
  /** How an ability is drawn, whoever uses it. */
  lookOfAbility(id: string): ThingLook;
  /** Nothing for a tile that is unseen or off the map. */
  tile(x: number, y: number): SeenTile | undefined;
  /** The tiles at which an ability could be aimed, nearest first. For one aimed at foes, those that hold a foe. */
  targets(ability: Pick<SeenAbility, 'aim' | 'range'>): readonly Point[];
  /** What an ability would take from the creature in view on a tile, if that is more than 0 and no secret. */
  damageTo(ability: string, at: Point): number | undefined;
  /** Whether a seen tile is an exit. */
  isExit(x: number, y: number): boolean;
  /** The steps that Travel would plan towards a seen tile. The last may be one that cannot be stood on. */
  route(x: number, y: number): readonly Point[] | undefined;
  /** The map as the page shows it and walks on it: a false wall is a wall until it has been walked into. */
  readonly seeming: Pick<KnownMap, 'lookAt' | 'route'>;
}

const NO_ITEMS: SeenTile['items'] = [];

export function viewOf(state: QuestState): QuestView {
  const { world, player, talk, lastStep } = state;
  const { settings } = world;
  const map = world.maps[player.map]!;
  const { memory, creatures: all } = state.maps[player.map]!;
  const [known, seeming] = [new KnownMap(state), new KnownMap(state, true)];
  const inView = all.filter((creature) => creature.inView);
  const creatures = inView.map((creature) => seenCreature(creature, maxHp(creature)));
  const keys = new Set(inView.map(({ key }) => key));
  const remembered = memory.friends?.filter(({ key }) => !keys.has(key)) ?? [];
  const occupants = new Map(creatures.map((creature) => [keyOf(creature.x, creature.y), creature]));
  let visible: ((x: number, y: number) => boolean) | undefined;

  return {
    title: titleOf(world),
    author: settings.author,
    intro: settings.intro,
    opening: state.opening,
    status: state.status,
    ending: state.ending,
    turn: state.turn,
    map: { name: map.name, width: map.width, height: map.height, origin: map.origin },
    sight: state.sight,
    player: playerView(state),
    creatures,
    remembered: remembered.map((friend) => seenCreature({ ...friend, hp: friend.kind.hp }, friend.kind.hp)),
    dialogue: talk && {
      speaker: seenCreature(talk.speaker, maxHp(talk.speaker)),
      text: talk.text,
      picture: world.dialogue[talk.line]!.picture,
      replies: talk.replies.map(({ text }) => text),
      asks: world.dialogue[talk.line]!.ask !== undefined,
    },
    format: settings.format,
    wording: world.wording,
    directions: compassOf(settings.directions),
    panel: state.display?.panel ?? [],
    uses: usesOf(world),
    hasPanel: world.panel.length > 0,
    abilities: abilitiesOf(world, player).map((ability) => seenAbility(state, ability)),
    result: state.display?.result,
    targets: (ability) => targetsOf(state, ability, (x, y) => occupants.get(keyOf(x, y))?.friendly === false),
    damageTo: (ability, at) => damageForecast(state, ability, at),
    closable: compassOf(settings.directions).filter((direction) => {
      const { x, y } = beside(player, direction);
      return (
        onMap(map, x, y) &&
        valueAt(memory.terrain, x, y)?.shut &&
        !valueAt(memory.items, x, y) &&
        !occupants.has(keyOf(x, y))
      );
    }),
    lastStep:
      lastStep?.from.map === player.map
        ? { from: { x: lastStep.from.x, y: lastStep.from.y }, direction: lastStep.direction }
        : undefined,
    lastBlow: state.lastBlow,
    damageRule: 'formula' in settings.damage ? settings.damage.formula : String(settings.damage.value),
    hasPictures: hasPictures(world),
    lookOfAbility(id) {
      const { glyph, colour, picture } = world.abilities.get(id)!;
      return { glyph, colour, picture };
    },
    tile(x, y) {
      const terrain = known.lookAt(x, y);
      if (!terrain) return undefined;
      const items =
        valueAt(memory.items, x, y)?.map(({ item, count }) => ({ item: seenItem(item), count })) ?? NO_ITEMS;
      const sight = (visible ??= visibleTiles(state))(x, y) ? 'visible' : 'remembered';
      return { sight, terrain, items, creature: occupants.get(keyOf(x, y)) };
    },
    isExit: (x, y) => known.lookAt(x, y) !== undefined && known.isExit(x, y),
    route: (x, y) => known.route({ x, y }),
    seeming: { lookAt: (x, y) => seeming.lookAt(x, y), route: (to) => seeming.route(to) },
  };
}

/** A copy of the field of view, since the map's own is working memory that the next move reuses. */
export function visibleTiles({ world, player, maps, sight }: QuestState): (x: number, y: number) => boolean {
  if (sight === Infinity) return () => true;
  const map = world.maps[player.map]!;
  const [left, top] = [Math.max(0, player.x - sight), Math.max(0, player.y - sight)];
  const [width, height] = [
    Math.min(map.width, player.x + sight + 1) - left,
    Math.min(map.height, player.y + sight + 1) - top,
  ];
  const mask = new Uint8Array(width * height);
  const { fov } = mapGridOf(world, map, maps[player.map]!.terrain);
  fov.compute(player.x, player.y, sight);
  fov.forEachVisible((x, y) => void (mask[(y - top) * width + x - left] = 1));
  return (x, y) => x >= left && x < left + width && mask[(y - top) * width + x - left] === 1;
}

function seenCreature(
  { kind, x, y, hp, effects = [] }: Pick<Creature, 'kind' | 'x' | 'y' | 'hp'> & Partial<Creature>,
  most: number,
): SeenCreature {
  const { id, name, article, glyph, colour, picture, friendly, pushable, behaviour } = kind;
  return {
    id,
    name,
    article,
    glyph,
    colour,
    picture,
    friendly,
    pushable,
    follows: behaviour === 'follow',
    x,
    y,
    hp,
    maxHp: most,
    effects: effects.map(({ effect }) => effect.name),
  };
}

function seenItem(item: Item): SeenItem {
  const { id, name, article, glyph, colour, picture, kind, value, heal, effect, description, ability } = item;
  return {
    id,
    name,
    article,
    glyph,
    colour,
    picture,
    kind,
    value,
    ...statsOf(item),
    heal,
    effect,
    description,
    ability,
  };
}

function playerView(state: QuestState): PlayerView {
  const { player, world } = state;
  const { x, y, hp, maxHp, gold, xp, level } = player;
  return {
    ...{ x, y, hp, maxHp, gold, xp, level },
    glyph: world.settings.glyph,
    colour: world.settings.colour,
    picture: world.settings.picture,
    nextXp: world.levels[level - 1]?.xp,
    ...byStat((stat) => strength(player, stat)),
    passesWalls: passesWalls(player),
    pack: player.pack.map(({ item, count }) => {
      const ability = abilityOfItem(world, item);
      const equipped = item === player.weapon || item === player.armour;
      return {
        item: seenItem(item),
        count,
        equipped,
        ...(ability && { ability: seenAbility(state, ability) }),
      };
    }),
    effects: player.effects.map(({ effect, left }) => ({
      id: effect.id,
      name: effect.name,
      left,
      turns: Math.max(left, effect.turns),
      harmful: isHarmful(effect),
    })),
  };
}
