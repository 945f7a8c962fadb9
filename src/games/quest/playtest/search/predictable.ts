import { eventsOn } from '../../../../events/event.ts';
import type { LiveFormula } from '../../../../tables/calculation.ts';
import { toId } from '../../../../tables/names.ts';
import { liveBookOf } from '../../formulas/live-book.ts';
import type { Area, World } from '../../world/world.ts';

/**
 * Whether every game of a world is the same game, in which nothing but the state's features decides what a move does.
 * Only then does a search that has been through every state prove anything.
 */
export function isPredictable(world: World): boolean {
  const { seed, creatures, placements, events, dialogue, formulas } = world;
  const isScattered = (area: unknown): boolean => {
    const { width = Infinity, height = 1 } = (area ?? {}) as Partial<Area>;
    return typeof area === 'object' && width * height > 1;
  };
  const spawns = events.flatMap(({ actions }) => actions.filter(({ verb }) => verb === 'spawn'));
  const fights = [...creatures.values()].some(({ friendly }) => !friendly);
  return (
    seed === undefined &&
    !world.usesClock &&
    // The search makes up no answers, and two creatures that look alike to it may act in another order.
    dialogue.every(({ ask }) => ask === undefined) &&
    [...creatures.values()].every(({ behaviour }) => behaviour === 'still') &&
    eventsOn(events, 'act').length === 0 &&
    ![...placements.map(({ at }) => at), ...spawns.map(({ target }) => target)].some(isScattered) &&
    [...formulas, ...(fights ? [world.settings.damage] : [])].every(
      (formula) => 'value' in formula || isTimeless(world, formula),
    )
  );
}

function isTimeless(world: World, formula: LiveFormula): boolean {
  const compiled = liveBookOf(world).compile(formula);
  // What a formula reads by OFFSET or INDIRECT cannot be told.
  if (!compiled.ok || /offset|indirect/i.test(formula.formula)) return false;
  const { chance, names } = compiled.value.influences();
  return !chance && !names.some((name) => toId(name) === 'turn');
}
