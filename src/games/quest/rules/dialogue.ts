import { refuse, type Refusal } from '../../../core/game.ts';
import type { Line, Sequel } from '../world/world.ts';
import { holds, textOf } from './calculate.ts';
import type { Draft } from './draft.ts';
import { setOff } from './events.ts';
import { capitalised, the } from './phrases.ts';
import { settled, type Actor } from './stage.ts';
import type { Talk } from './state.ts';

export function greet(draft: Draft, speaker: Actor): void {
  const line = firstLine(draft, speaker, (each) => each.speaker === speaker.kind.id);
  if (!line) draft.say(capitalised(`${the(speaker.kind.name)} has nothing to say.`));
  speak(draft, speaker, line);
}

/** `choice` counts from 1 among the replies on offer. */
export function reply(draft: Draft, talk: Talk, choice: number): Refusal | undefined {
  const offered = talk.replies[choice - 1];
  if (!offered)
    return refuse('no-such-reply', `There is no reply ${choice}. Pick from 1 to ${talk.replies.length}.`);
  const present = draft.stage.actors.find(({ key }) => key === talk.speaker.key);
  const speaker = present ?? { ...talk.speaker, was: talk.speaker, gone: true };
  speak(draft, speaker, follow(draft, speaker, draft.world.dialogue[talk.line]!.replies[offered.index]!));
  return undefined;
}

function firstLine(draft: Draft, speaker: Actor, matches: (line: Line) => boolean): Line | undefined {
  return draft.world.dialogue.find(
    (line) => matches(line) && holds(draft, line.condition, { actor: speaker.key }),
  );
}

/** Runs the event of a line or reply, and gives the line that comes next. */
function follow(draft: Draft, speaker: Actor, { event, next }: Sequel): Line | undefined {
  if (event !== undefined)
    setOff(draft, {
      on: 'call',
      id: event,
      actor: speaker,
      here: { map: draft.player.map, x: speaker.x, y: speaker.y },
    });
  return next === undefined || draft.over
    ? undefined
    : firstLine(draft, speaker, ({ name }) => name === next);
}

/** Says lines until one has replies to offer, or there are no more. */
function speak(draft: Draft, speaker: Actor, first: Line | undefined): void {
  const occasion = { actor: speaker.key };
  for (let line = first; line && draft.allows(line.origin);) {
    const text = textOf(draft, line.text, occasion) ?? '';
    draft.say(text, 'story', capitalised(speaker.kind.name));
    const after = follow(draft, speaker, line.replies.length > 0 ? { ...line, next: undefined } : line);
    const replies = line.replies.flatMap(({ condition, text }, index) =>
      !draft.over && holds(draft, condition, occasion)
        ? [{ index, text: textOf(draft, text, occasion) ?? '…' }]
        : [],
    );
    if (replies.length > 0) {
      draft.next.talk = {
        speaker: settled(speaker),
        line: draft.world.dialogue.indexOf(line),
        text,
        replies,
      };
      return;
    }
    line = after;
  }
}
