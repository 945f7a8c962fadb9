import { createRandom } from '../../../../core/random.ts';
import { placeOf } from '../../../../core/result.ts';
import { runawayMessage } from '../../../../events/queue.ts';
import { messagesOf } from '../../narration/narrate.ts';
import { worldOfGame } from '../../world/of-game.ts';
import { statsOf } from '../../world/stats.ts';
import type { Placement, World } from '../../world/world.ts';
import { setExperience } from '../combat/health.ts';
import { updateDisplay } from '../display.ts';
import { faultsIn, type QuestFact } from '../facts.ts';
import { place, type Placed } from '../movement/placing.ts';
import { adjustSight, lookAround } from '../sight/sight.ts';
import { setOff } from '../story/events.ts';
import { restoreCarry, type Carry } from './carry.ts';
import { Draft } from './draft.ts';
import { addToPack } from './pack.ts';
import type { QuestState } from './state.ts';

export function start(world: World, seed: string, carry?: Carry, now?: string): QuestState {
  return begin(world, seed, carry, now).state;
}

/** The first state of a game, and the facts of how it came about. */
export function begin(
  given: World,
  seed: string,
  carry?: Carry,
  now?: string,
): { state: QuestState; facts: readonly QuestFact[] } {
  const { world, fault } = worldOfGame(given, seed, now);
  let { draft } = populate(world, seed);
  if (fault)
    draft.report({
      type: 'fault',
      origin: undefined,
      message: `With this seed${world.usesClock ? ' and date' : ''}, ${placeOf(fault)} goes wrong, so the game has another's maps and numbers. ${fault.message}`,
    });
  adjustSight(draft);
  setOff(draft, { type: 'began' });
  const { runaway } = draft.queue;
  if (runaway) {
    draft = populate(world, seed).draft;
    draft.report({ type: 'fault', origin: runaway.origin, message: runawayMessage(runaway) });
  }
  if (carry && !draft.over) restoreCarry(draft, carry);
  return { state: firstState(draft), facts: draft.facts };
}

/** The state that a game starts from, whose opening is all that the draft has to tell. */
export function firstState(draft: Draft): QuestState {
  lookAround(draft);
  updateDisplay(draft);
  const faults = faultsIn(draft.facts);
  return {
    ...draft.finish(),
    opening: messagesOf(draft.narrate()),
    ...(faults.length > 0 && { openingFaults: faults }),
  };
}

/** A game before its `start` events, with what each placement put where. */
export function populate(world: World, seed: string): { draft: Draft; placed: Map<Placement, Placed[]> } {
  const draft = new Draft(emptyState(world, seed), false);
  const placed = new Map<Placement, Placed[]>();
  setExperience(draft, 0);
  for (const placement of world.placements) {
    const { thing, at, count, to } = placement;
    if (at === 'player') {
      addToPack(draft, world.items.get(thing)!, count);
      continue;
    }
    // Keyed by what and where, not by row, so that adding a row moves nothing else.
    const random = createRandom(
      seed,
      'place',
      thing,
      world.maps[at.map]!.name,
      at.x,
      at.y,
      at.width,
      at.height,
    );
    placed.set(placement, place(draft, { thing, area: at, count, post: to, random, exact: true }));
  }
  return { draft, placed };
}

export function emptyState(world: World, seed: string): QuestState {
  const { start, hp } = world.settings;
  const body = { ...start, hp, effects: [], footing: undefined, cooling: undefined };
  return {
    world,
    seed,
    turn: 0,
    beat: 0,
    status: 'playing',
    ending: undefined,
    player: {
      ...body,
      maxHp: hp,
      ...statsOf(world.settings),
      gold: 0,
      xp: 0,
      level: 1,
      pack: [],
      weapon: undefined,
      armour: undefined,
    },
    sight: 0,
    maps: world.maps.map(() => ({
      terrain: [],
      items: [],
      creatures: [],
      memory: { seen: [], terrain: [], items: [] },
    })),
    variables: new Map(),
    defeated: new Map(),
    spent: new Set(),
    talk: undefined,
    opening: [],
    lastStep: undefined,
    lastBlow: undefined,
    display: undefined,
  };
}
