import { mayHold, type Calculation } from '../../../tables/calculation.ts';
import { quoted } from '../../../tables/names.ts';
import { cellOf, type Origin } from '../../../tables/origin.ts';
import { endingsOf } from '../actions/index.ts';
import { phrase } from '../narration/words.ts';
import { TRIGGERS } from '../triggers/index.ts';
import type { World } from '../world/world.ts';
import { reachIn } from './reach-in.ts';
import type { Reach } from './reach.ts';

interface Unreachable {
  readonly status: 'won' | 'lost';
  readonly origin: Origin;
  readonly message: string;
}

export function unreachableEndings(world: World, reach: Reach): Unreachable[] {
  return endingsOf(world)
    .filter(({ action }) => !reach.actions.has(action))
    .map(({ action, event, status }) => {
      const words = (action.value as Calculation | undefined) ?? { value: phrase(world, status) };
      const ending = event.name ?? ('value' in words ? String(words.value) : action.verb);
      const mayRun = mayHold(event.condition) && mayHold(action.condition);
      const reason = mayRun ? TRIGGERS[event.on]!.whyNever(world, event.what) : 'its If never holds';
      const message = `The ending ${quoted(ending)} (${action.verb}) cannot be reached: ${reason}.`;
      return { status, origin: action.origin, message };
    });
}

/** The reach check lets every formula turn out well, so a world in which it finds no win has none. */
export function whyUnwinnable(world: World): string | undefined {
  const wins = endingsOf(world).filter(({ status }) => status === 'won');
  if (wins.length === 0) return 'No row of Events has win in its Do column.';
  const reach = reachIn(world);
  const lost =
    reach && !reach.beyond && world.seed === undefined && !world.dated
      ? unreachableEndings(world, reach).filter(({ status }) => status === 'won')
      : [];
  return lost.length === wins.length ? `${lost[0]!.message} See ${cellOf(lost[0]!.origin)}.` : undefined;
}
