import { nowAt } from '../book/now.ts';
import type { GivenOptions } from '../core/game.ts';
import type { WorkbookWorld } from './kind.ts';

/** The options of a game that begins in a world at this moment. */
export function startingOptions(world: WorkbookWorld, moment: Date): GivenOptions {
  return world.usesClock ? { world, now: nowAt(moment) } : { world };
}
