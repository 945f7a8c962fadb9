import type { GivenOptions } from '../../../core/game.ts';
import { runawayMessage } from '../../../events/queue.ts';
import { nearestFree } from '../rules/movement/arrival.ts';
import { adjustSight } from '../rules/sight/sight.ts';
import { carryOf, restoreBelongings } from '../rules/state/carry.ts';
import { Draft } from '../rules/state/draft.ts';
import { emptyState, firstState } from '../rules/state/start.ts';
import type { Player, QuestState } from '../rules/state/state.ts';
import { passesWalls } from '../rules/state/stats.ts';
import { runThese } from '../rules/story/events.ts';
import { writeState } from '../saves/write-state.ts';
import { worldOfGame } from '../world/of-game.ts';
import type { World } from '../world/world.ts';
import { Alignment } from './alignment.ts';
import { keepEvents } from './keep-events.ts';
import { keepScenery } from './keep-scenery.ts';
import { keepEffects, keepThings } from './keep-things.ts';

/**
 * A game as it stands in an edited version of its world. All that has happened stays so, wherever the edit did not
 * touch it. New placements appear, new `start` rows run, and a game that had ended goes on. A game that had no use
 * for the date until now takes `now`.
 */
export function carryOver(was: QuestState, world: World, now?: string): QuestState {
  const alignment = new Alignment(was.world, worldOfGame(world, was.seed, was.world.now ?? now).world);
  const { spent, newAtStart } = keepEvents(alignment, was.spent);
  let draft = keepGame(alignment, was, spent);
  runThese(draft, newAtStart);
  const { runaway } = draft.queue;
  if (runaway) {
    draft = keepGame(alignment, was, spent);
    draft.report({ type: 'fault', origin: runaway.origin, message: runawayMessage(runaway) });
  }
  return firstState(draft);
}

/** The options that start a session from there. Its moves begin at the edit, so undo stops at it. */
export function optionsAfterEdit(was: QuestState, world: World, now?: string): GivenOptions {
  return { world, from: writeState(carryOver(was, world, now)) };
}

function keepGame(alignment: Alignment, was: QuestState, spent: ReadonlySet<number>): Draft {
  const { after: world } = alignment;
  const empty = emptyState(world, was.seed);
  const maps = [...empty.maps];
  was.maps.forEach((state, map) => {
    const now = alignment.mapOf(map);
    if (now !== undefined) maps[now] = { ...keepScenery(alignment, map, state), creatures: [] };
  });
  const defeated = new Map([...was.defeated].filter(([id]) => world.creatures.has(id)));
  const draft = new Draft({ ...empty, turn: was.turn, beat: was.beat, maps, defeated, spent }, false);
  restoreBelongings(draft, carryOf(was));
  keepPlayer(draft, alignment, was.player);
  adjustSight(draft);
  keepThings(draft, alignment, was);
  return draft;
}

/** A player whose tile has gone is at the start, and one whose tile has been walled up is beside it. */
function keepPlayer(draft: Draft, alignment: Alignment, was: Player): void {
  const { player, world } = draft;
  // What killed the player should not do so again at once.
  if (was.hp > 0) player.effects = keepEffects(world, was);
  player.cooling = was.cooling;
  const at = alignment.placeOf(was);
  if (!at || draft.stageOf(at.map).terrainAt(at.x, at.y) === world.palette[0]) return;
  const footing = was.footing && alignment.placeOf({ ...was.footing, map: was.map });
  const staysInWall = footing && passesWalls(player) && alignment.untouched(was);
  const tile = staysInWall ? at : nearestFree(draft, at, player);
  if (tile)
    Object.assign(player, { map: at.map, x: tile.x, y: tile.y, footing: staysInWall ? footing : undefined });
}
