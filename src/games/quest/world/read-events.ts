import { didYouMean } from '../../../core/suggest.ts';
import { readId, readPlaceText } from './field.ts';
import { readDeed, type EventContext, type EventRow } from './read-actions.ts';
import { EVENTS } from './tables.ts';
import type { Action, WorldEvent } from './world.ts';

type OpenEvent = WorldEvent & { actions: Action[] };

export function readEvents(context: EventContext): WorldEvent[] {
  const { reader } = context;
  const rows = reader.rows(EVENTS);
  const heads = new Map(rows.filter((row) => row.has('on')).map((row) => [row, readHead(row, context)]));
  // A row joins the nearest event of its name above it, or else the first below.
  const named = new Map([...heads.values()].toReversed().map((event) => [event.name, event]));
  let above: OpenEvent | undefined;

  for (const row of rows) {
    const { event: name, condition, once } = row.values;
    const head = heads.get(row);
    const event = head ?? (name === undefined ? above : named.get(name));
    const deed = readDeed(row, context);
    if (head) named.set(name, head);
    if (event && deed)
      event.actions.push({
        ...deed,
        origin: row.field('verb').at,
        ...(head ? { once: false } : { condition, once }),
      });
    if (!event && (name !== undefined || row === rows[0])) {
      const near =
        name === undefined
          ? ''
          : didYouMean(
              name,
              [...named.keys()].filter((each) => each !== undefined),
            );
      reader.report.error(
        'no-trigger',
        row.origin,
        `This row has no On, and no event to belong to. Type when it runs, such as start or call.${near}`,
      );
    }
    if (!head && row.has('what')) {
      reader.report.warn(
        'unused-value',
        row.field('what').at,
        'What is not used in a row whose On is blank.',
      );
    }
    above = event;
  }
  return [...heads.values()];
}

function readHead(row: EventRow, { reader, places }: EventContext): OpenEvent {
  const { event: name, on = 'call', condition, once } = row.values;
  const event = { name, on, condition, once, origin: row.origin, actions: [] };
  const what = row.field('what');
  if (on === 'enter' || on === 'bump') {
    if (!row.has('what'))
      reader.report.error('missing-value', what.at, `"${on}" needs an area in What, like Fort!K9:M12.`);
    return { ...event, area: places.area(what, readPlaceText(what)) };
  }
  if (on === 'take' || on === 'use' || on === 'defeat') {
    const thing = readId(what);
    if (thing !== undefined) reader.refer(on === 'defeat' ? 'creature' : 'item', thing, what.at);
    return { ...event, thing };
  }
  if (row.values.on === 'call' && name === undefined) {
    reader.report.error(
      'missing-value',
      row.field('event').at,
      'A call event needs a name in the Event column, for a reply to call it by.',
    );
  }
  return event;
}
