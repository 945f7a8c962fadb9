import { eachDifferentChunk, entriesOf, type Layer, type TileSet } from '../rules/state/layer.ts';
import type { Body, Creature, MapState, QuestState, Scenery, Stack } from '../rules/state/state.ts';
import { statsOf } from '../world/stats.ts';
import type { Point } from '../world/world.ts';

// Things are named by their IDs and maps by their names, never by their place in a list that a later reader may
// build differently. read-state.ts is the other half, and the description of the format.

/** Remembers what a shared part of a state became, so that saving after each move writes only what is new. */
function remembering<Part extends object, Written>(write: (part: Part) => Written): (part: Part) => Written {
  const known = new WeakMap<Part, Written>();
  return (part) => {
    if (!known.has(part)) known.set(part, write(part));
    return known.get(part)!;
  };
}

const point = (at: Point | undefined): Point | null => (at ? { x: at.x, y: at.y } : null);
const stack = ({ item, count, dropped = false }: Stack): object => ({ item: item.id, count, dropped });

function layerWriter<T>(write: (value: T) => unknown): (layer: Layer<T>) => unknown[] {
  const chunkEntries = remembering((chunk: ReadonlyMap<number, T>) =>
    entriesOf([[chunk]]).map(({ x, y, value }) => [x, y, write(value)]),
  );
  return remembering((layer: Layer<T>) => {
    const entries: unknown[] = [];
    eachDifferentChunk(layer, [], (chunk) => entries.push(...chunkEntries(chunk!)));
    return entries;
  });
}

const terrainLayer = layerWriter<{ terrain: { id: string }; shut?: { id: string } }>(({ terrain, shut }) => ({
  terrain: terrain.id,
  shut: shut?.id ?? null,
}));
const itemLayer = layerWriter<readonly Stack[]>((pile) => pile.map(stack));
const scenery = ({ terrain, items }: Scenery): object => ({
  terrain: terrainLayer(terrain),
  items: itemLayer(items),
});

const chunkText = remembering((chunk: Int32Array) =>
  Array.from(chunk, (bits) => (bits >>> 0).toString(36)).join(' '),
);

const tileSet = remembering((set: TileSet) => {
  const chunks: unknown[] = [];
  eachDifferentChunk(set, [], (chunk, _, x, y) => chunks.push([x, y, chunkText(chunk!)]));
  return chunks;
});

function body({ x, y, hp, effects, footing, cooling }: Body): object {
  return {
    x,
    y,
    hp,
    footing: point(footing),
    ...(cooling && { cooling: [...cooling] }),
    effects: effects.map((active) => ({ ...active, effect: active.effect.id })),
  };
}

function creature(each: Creature): object {
  const { key, energy, born, outbound, standing, inView } = each;
  const places = { home: point(each.home), post: point(each.post), quarry: point(each.quarry) };
  return {
    ...body(each),
    key,
    kind: each.kind.id,
    energy,
    born,
    ...places,
    outbound,
    standing,
    inView,
    ...(each.own && { own: [...each.own] }),
  };
}

const mapState = remembering((map: MapState) => {
  const { memory } = map;
  return {
    ...scenery(map),
    creatures: map.creatures.map(creature),
    memory: {
      ...scenery(memory),
      seen: memory.seen === 'all' ? 'all' : tileSet(memory.seen),
      ...(memory.friends && {
        friends: memory.friends.map((friend) => ({ ...friend, kind: friend.kind.id })),
      }),
      ...(memory.passages && { passages: memory.passages }),
    },
  };
});

export function writeState(state: QuestState): object {
  const { world, player, talk, lastStep, seed, turn, beat, status, opening } = state;
  const { maxHp, gold, xp, level } = player;
  const mapName = (index: number): string => world.maps[index]!.name;
  return {
    ...{ seed, turn, beat, status, opening },
    ...(world.now !== undefined && { now: world.now }),
    ...(state.openingFaults && { openingFaults: state.openingFaults }),
    ending: state.ending ?? null,
    player: {
      ...body(player),
      ...{ map: mapName(player.map), maxHp, ...statsOf(player), gold, xp, level },
      pack: player.pack.map(stack),
      weapon: player.weapon?.id ?? null,
      armour: player.armour?.id ?? null,
    },
    sight: state.sight === Infinity ? 'all' : state.sight,
    maps: state.maps.map((map, index) => ({ name: mapName(index), ...mapState(map) })),
    variables: [...state.variables],
    defeated: [...state.defeated],
    spent: [...state.spent],
    talk: talk
      ? {
          speaker: creature(talk.speaker),
          map: mapName(talk.map),
          row: world.dialogue[talk.line]!.origin.row,
          text: talk.text,
          replies: talk.replies,
          ...(talk.each && { each: talk.each }),
        }
      : null,
    lastStep: lastStep
      ? { ...point(lastStep.from), map: mapName(lastStep.from.map), direction: lastStep.direction }
      : null,
    lastBlow: state.lastBlow ?? null,
    ...(state.display && { display: state.display }),
  };
}
