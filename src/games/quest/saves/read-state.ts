import * as v from 'valibot';
import { SAVED_NOW } from '../../../book/now.ts';
import { ok, type Result } from '../../../core/result.ts';
import { damagedSave, readSaved } from '../../../core/save.ts';
import type { Each } from '../../../events/repeats.ts';
import { MAX_NUMBER } from '../../../tables/limits.ts';
import { COMPASS } from '../rules/movement/directions.ts';
import { CHUNK, keyOf, LayerEditor, TileSetEditor, type Layer, type TileSet } from '../rules/state/layer.ts';
import {
  nthKey,
  sharedKey,
  type Creature,
  type MapState,
  type QuestState,
  type Scenery,
  type Stack,
} from '../rules/state/state.ts';
import { OWN_NUMBERS } from '../rules/state/stats.ts';
import { worldOfGame } from '../world/of-game.ts';
import { MAX_MAP_SIDE, MAX_SPEED } from '../world/limits.ts';
import { byStat } from '../world/stats.ts';
import { onMap, type Point, type World } from '../world/world.ts';

// The state in a Quest save. Coordinates and rows count from 0.

type Schema<T> = v.GenericSchema<unknown, T>;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const orNone = <T>(schema: Schema<T>): Schema<T | undefined> =>
  v.pipe(
    v.nullable(schema),
    v.transform((value) => value ?? undefined),
  );
const named = <K, T>(things: ReadonlyMap<K, T>): Schema<T> =>
  v.pipe(
    v.custom<K>((id) => things.has(id as K)),
    v.transform((id) => things.get(id)!),
  );

const COUNT = whole(0);
const NUMBER = v.pipe(v.number(), v.finite());
const COORDINATE = whole(0, MAX_MAP_SIDE - 1);
const POINT = { x: COORDINATE, y: COORDINATE };
const STAT_VALUES = byStat(() => NUMBER);
const VALUE = v.union([v.string(), NUMBER, v.boolean()]);
/** What format 2 of the workbook added to a state is left out of a save while it is unused. */
const ifUsed = <T>(schema: Schema<T>): Schema<T | undefined> => v.optional(orNone(schema), null);
const pairs = <T>(value: Schema<T>): Schema<Map<string, T>> =>
  v.pipe(
    v.array(v.tuple([v.string(), value])),
    v.transform((all) => new Map(all)),
  );
const OWN = v.pipe(
  pairs(VALUE),
  v.check((own) => OWN_NUMBERS.every((column) => typeof (own.get(column) ?? 0) === 'number')),
);
const DISPLAY = v.object({
  panel: v.array(
    v.object({
      label: v.string(),
      value: v.nullable(VALUE),
      max: v.nullable(NUMBER),
      event: v.optional(v.string()),
      key: v.optional(v.string()),
    }),
  ),
  barred: v.array(v.string()),
  result: ifUsed(v.string()),
  faults: v.array(v.string()),
});
const FIGHTER = v.object({ name: v.string(), ...STAT_VALUES, hp: COUNT, maxHp: COUNT });
const BLOW = v.object({
  attacker: FIGHTER,
  defender: FIGHTER,
  hit: v.boolean(),
  rolls: v.array(NUMBER),
  damage: COUNT,
});

/** Each chunk of 32 × 32 tiles: its corner, and a base-36 number for each row, whose lowest bit is the leftmost tile. */
const SEEN: Schema<TileSet> = v.pipe(
  v.array(
    v.tuple([COORDINATE, COORDINATE, v.pipe(v.string(), v.regex(/^[0-9a-z]{1,7}( [0-9a-z]{1,7}){31}$/))]),
  ),
  v.transform((chunks) => {
    const seen = new TileSetEditor([]);
    for (const [x, y, rows] of chunks)
      rows
        .split(' ')
        .forEach((bits, row) => seen.addRow(x, y - (y % CHUNK) + row, Number.parseInt(bits, 36)));
    return seen.snapshot();
  }),
);

function layerOf<T>(value: Schema<T>): Schema<Layer<T>> {
  return v.pipe(
    v.array(v.tuple([COORDINATE, COORDINATE, value])),
    v.transform((entries) => {
      const layer = new LayerEditor<T>([]);
      for (const [x, y, each] of entries) layer.set(x, y, each);
      return layer.snapshot();
    }),
  );
}

function stateSchema(
  world: World,
): Schema<Omit<QuestState, 'world' | 'maps'> & { maps: (MapState & { name: number })[] }> {
  const map = named(new Map(world.maps.map(({ name }, index) => [name, index])));
  const [item, terrain] = [named(world.items), named(world.terrain)];
  const stack: Schema<Stack> = v.object({ item, count: whole(1, MAX_NUMBER), dropped: v.boolean() });
  const scenery: { [Key in keyof Scenery]: Schema<Scenery[Key]> } = {
    terrain: layerOf(v.object({ terrain, shut: orNone(terrain) })),
    items: layerOf<readonly Stack[]>(v.pipe(v.array(stack), v.minLength(1))),
  };
  const body = {
    ...POINT,
    hp: COUNT,
    footing: orNone(v.object(POINT)),
    cooling: ifUsed(pairs(COUNT)),
    effects: v.array(v.object({ effect: named(world.effects), left: whole(1), began: COUNT, gained: COUNT })),
  };
  const creature: Schema<Creature> = v.object({
    ...body,
    key: v.string(),
    kind: named(world.creatures),
    own: ifUsed(OWN),
    energy: whole(0, MAX_SPEED * 1000),
    born: COUNT,
    home: v.object(POINT),
    post: orNone(v.object(POINT)),
    quarry: orNone(v.object(POINT)),
    outbound: v.boolean(),
    standing: v.boolean(),
    inView: v.boolean(),
  });
  const sheet = v.picklist(world.source.sheets.map(({ name }) => name));
  const each: Schema<Each | undefined> = v.optional(
    v.union([
      v.object({ value: v.union([v.null(), VALUE, v.object({ error: v.string() })]) }),
      v.object({ cell: v.object({ sheet, row: whole(0, 2 ** 20 - 1), column: whole(0, 2 ** 14 - 1) }) }),
    ]),
  );
  const talk = v.pipe(
    v.object({
      speaker: creature,
      map,
      row: named(new Map(world.dialogue.map(({ origin }, index) => [origin.row, index]))),
      text: v.string(),
      replies: v.array(v.object({ index: COUNT, text: v.string(), each })),
      each,
    }),
    v.transform(({ row, ...rest }) => ({ ...rest, line: row })),
    v.check(({ line, replies }) =>
      replies.every(({ index }) => index < world.dialogue[line]!.replies.length),
    ),
  );
  const lastStep = v.pipe(
    v.object({ ...POINT, map, direction: v.picklist(COMPASS) }),
    v.transform(({ direction, ...from }) => ({ from, direction })),
  );

  return v.object({
    seed: v.string(),
    turn: COUNT,
    beat: COUNT,
    status: v.picklist(['playing', 'won', 'lost']),
    ending: orNone(v.string()),
    opening: v.array(v.string()),
    openingFaults: v.optional(v.array(v.string())),
    player: v.object({
      ...body,
      ...{ map, maxHp: whole(1), ...STAT_VALUES, gold: COUNT, xp: COUNT, level: whole(1) },
      ...{ pack: v.array(stack), weapon: orNone(item), armour: orNone(item) },
    }),
    sight: v.union([
      COUNT,
      v.pipe(
        v.literal('all'),
        v.transform(() => Infinity),
      ),
    ]),
    maps: v.array(
      v.object({
        name: map,
        ...scenery,
        creatures: v.array(creature),
        memory: v.object({
          ...scenery,
          seen: v.union([v.literal('all'), SEEN]),
          friends: v.optional(v.array(v.object({ key: v.string(), kind: named(world.creatures), ...POINT }))),
          passages: v.optional(v.array(v.object(POINT))),
        }),
      }),
    ),
    variables: pairs(VALUE),
    defeated: pairs(COUNT),
    spent: v.pipe(
      v.array(COUNT),
      v.transform((rows) => new Set(rows)),
    ),
    talk: orNone(talk),
    lastStep: orNone(lastStep),
    lastBlow: orNone(BLOW),
    display: ifUsed(DISPLAY),
  });
}

export function readState(saved: unknown, given: World): Result<QuestState> {
  const seeded = readSaved(v.object({ seed: v.string(), now: v.optional(SAVED_NOW) }), saved);
  if (!seeded.ok) return seeded;
  const { world } = worldOfGame(given, seeded.value.seed, seeded.value.now);
  const read = readSaved(stateSchema(world), saved);
  if (!read.ok) return read;
  const { player } = read.value;
  const byMap = new Map(read.value.maps.map(({ name, ...map }) => [name, map]));
  const maps: MapState[] = [];
  const withOwnKey = keyKeeper();
  for (const [index, map] of world.maps.entries()) {
    const state = byMap.get(index);
    if (!state) return damagedSave('maps');
    const bodies: Point[] = [...state.creatures, ...(player.map === index ? [player] : [])];
    const tiles = new Set(bodies.filter(({ x, y }) => onMap(map, x, y)).map(({ x, y }) => keyOf(x, y)));
    if (tiles.size !== bodies.length) return damagedSave('positions');
    maps.push({ ...state, creatures: state.creatures.map(withOwnKey) });
  }
  return ok({ ...read.value, world, maps });
}

/** Saves of format 1 may give one key to several creatures. Each but the first gets a key of its own. */
function keyKeeper(): (creature: Creature) => Creature {
  const taken = new Set<string>();
  return (creature) => {
    let { key } = creature;
    for (let nth = 1; taken.has(key); nth++) key = nthKey(sharedKey(creature.key), nth);
    taken.add(key);
    return { ...creature, key };
  };
}
