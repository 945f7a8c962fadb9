import type { Refusal } from '../../../core/game.ts';
import { isLive } from '../formulas/live-book.ts';
import { refusal } from '../narration/words.ts';
import type { PanelRow } from '../world/world.ts';
import { abilitiesOf, abilityOfItem } from './combat/readiness.ts';
import type { Draft } from './state/draft.ts';
import type { PanelEntry } from './state/state.ts';
import { figureOf, holds, numberOf, wordsOf } from './story/calculate.ts';
import { runNamed } from './story/events.ts';

/** Works out the maker's panel, the Ifs of the player's abilities and the result, for the view to show. */
export function updateDisplay(draft: Draft): void {
  const { world, player, next } = draft;
  if (!isLive(world)) return;
  const firstFact = draft.facts.length;
  const panel = world.panel
    .filter(({ condition }) => holds(draft, condition))
    .map((row) => entryOf(draft, row));
  const atHand = [
    ...abilitiesOf(world, player),
    ...player.pack.flatMap(({ item }) => abilityOfItem(world, item) ?? []),
  ];
  const barred = atHand.filter(({ condition }) => !holds(draft, condition)).map(({ id }) => id);
  const result =
    next.status === 'playing' ? undefined : world.settings.result && wordsOf(draft, world.settings.result);

  const faults = draft.facts.splice(firstFact).filter((fact) => fact.type === 'fault');
  draft.facts.push(...faults.filter(({ message }) => !next.display?.faults.includes(message)));
  next.display = { panel, barred, result, faults: faults.map(({ message }) => message) };
}

function entryOf(draft: Draft, { label, value, max, event, key }: PanelRow): PanelEntry {
  const figure = value ? (figureOf(draft, value) ?? '?') : null;
  return {
    label: wordsOf(draft, label) ?? '?',
    value: figure,
    max: max ? numberOf(draft, max) : null,
    ...(event !== undefined && { event, key }),
  };
}

/** The move `press`. */
export function press(draft: Draft, event: string): Refusal | undefined {
  if (!draft.next.display?.panel.some((entry) => entry.event === event))
    return refusal(draft.world, 'no-such-button');
  const { origin } = draft.world.panel.find((row) => row.event === event)!;
  runNamed(draft, event, { here: draft.here }, origin);
  return undefined;
}
