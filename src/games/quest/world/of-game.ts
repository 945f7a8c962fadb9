import type { Problem } from '../../../core/result.ts';
import { buildWorld } from './build-world.ts';
import type { World } from './world.ts';

interface Made {
  readonly world: World;
  readonly fault?: Problem;
}

/** The last world that was made from each, since a game asks for its own again whenever it is loaded or replayed. */
const lastMade = new WeakMap<World, Made & { seed: string; now: string | undefined }>();

/**
 * The world of one game, with its maps and cells as that game's seed and date make them. If they come out wrong, such
 * as a cave too small for its placements, the game has them as they were read, and `fault` says why.
 */
export function worldOfGame(world: World, seed: string, moment = world.now): Made {
  const now = world.usesClock && moment;
  if ((world.seed ?? seed) === seed && world.now === now) return { world };
  let made = lastMade.get(world);
  if (made?.seed !== seed || made.now !== now) {
    const reading = buildWorld(world.source, seed, now);
    made = reading.world
      ? { seed, now, world: reading.world }
      : { seed, now, world: now === undefined ? world : { ...world, now }, fault: reading.problems[0]! };
    lastMade.set(world, made);
  }
  return made;
}
