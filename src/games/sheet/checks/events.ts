import { USUAL_NOW } from '../../../book/now.ts';
import { areaName } from '../../../book/places.ts';
import { NEW_STATE } from '../../../book/state.ts';
import { eventsNamed, eventsOn, type Action, type GameEvent } from '../../../events/event.ts';
import { MAX_CALL_DEPTH } from '../../../events/queue.ts';
import { NO_EACH_IN_CONDITION } from '../../../events/repeats.ts';
import type { Calculation } from '../../../tables/calculation.ts';
import { quoted, toId } from '../../../tables/names.ts';
import type { Report } from '../../../tables/report.ts';
import { ACTIONS } from '../actions/index.ts';
import { start } from '../rules/play.ts';
import { partOn } from '../rules/screen.ts';
import { TRIGGERS } from '../triggers/index.ts';
import { SHORTEST_TICK, type Places, type SheetWorld } from '../world/world.ts';
import { knownAreas, type Inspection } from './inspection.ts';

/** Reports what is wrong with the events in every game, whatever is played. */
export function checkEvents(inspection: Inspection, world: SheetWorld): void {
  const { live, report } = inspection;
  for (const event of world.events) {
    if (TRIGGERS[event.on]!.hasCells && event.what) checkCells(inspection, world, event.what as Places);
    checkCondition(inspection, event);
    for (const action of event.actions) {
      ACTIONS[action.verb]!.inspect?.(inspection, action);
      live.book.restore(NEW_STATE);
    }
  }
  checkCalls(world.events, report);
  checkTick(world, report);
}

/** Runs the `start` events once. */
export function checkStart(world: SheetWorld, report: Report): void {
  const { mishap } = start(world, '0', USUAL_NOW);
  if (mishap) report.error(mishap.code, mishap.origin, mishap.message);
}

/** An event that is called sees its caller's Each, and a maker may have a name Each. */
function checkCondition({ live, report }: Inspection, { on, condition }: GameEvent): void {
  if (on === 'call' || !condition || !('formula' in condition)) return;
  const isEach = (name: string): boolean => toId(name) === 'each';
  const compiled = live.compile(condition);
  const isOwn = live.book.workbook.names.some(({ name }) => isEach(name));
  if (compiled.ok && !isOwn && compiled.value.reads.names.some(isEach))
    report.warn('no-each', condition.origin, NO_EACH_IN_CONDITION);
}

function checkCells(inspection: Inspection, { screen, events, hasScreen }: SheetWorld, places: Places): void {
  const areas = knownAreas(inspection, places);
  const hasOtherScreens =
    !hasScreen || events.some(({ actions }) => actions.some(({ verb }) => verb === 'show'));
  for (const area of hasOtherScreens ? [] : areas) {
    if (partOn(screen, area)) continue;
    const message = `${areaName(area)} is not on the screen, ${areaName(screen)}, so the player cannot reach it.`;
    inspection.report.warn('off-screen', places[0]!.origin, message);
  }
}

function checkTick({ tick, events }: SheetWorld, report: Report): void {
  const [event] = eventsOn(events, 'tick');
  const seconds = tick && 'value' in tick ? tick.value : undefined;
  if (typeof seconds === 'boolean' || Number(seconds) < 0)
    report.error('bad-number', tick!.origin, 'Tick is the seconds between ticks. Type a number such as 0.5.');
  else if (event && (!tick || seconds === 0))
    report.warn(
      'never-runs',
      event.origin,
      'This event never runs. Give the Game table a Tick: the seconds between ticks.',
    );
  else if (tick && seconds !== 0 && !event)
    report.warn('unused-value', tick.origin, 'Tick is not used, as there is no tick event.');
  else if (typeof seconds === 'number' && seconds > 0 && seconds < SHORTEST_TICK)
    report.warn('rounded', tick!.origin, `Tick is at least ${SHORTEST_TICK}, so ${seconds} counts as that.`);
}

/** Finds calls that lead back to themselves with no If or Once to stop them. */
function checkCalls(events: readonly GameEvent[], report: Report): void {
  const isSure = ({ condition, once }: GameEvent | Action): boolean => !condition && !once;
  const finished = new Set<GameEvent>();
  const underWay = new Set<GameEvent>();
  const follow = (event: GameEvent): void => {
    if (!isSure(event) || finished.has(event) || underWay.size > MAX_CALL_DEPTH) return;
    underWay.add(event);
    for (const action of event.actions) {
      if (mayEnd(action)) break;
      const name =
        action.verb === 'call' && isSure(action) && !action.repeat
          ? (action.target as Calculation)
          : undefined;
      for (const called of name && 'value' in name ? eventsNamed(events, String(name.value)) : []) {
        if (!underWay.has(called)) follow(called);
        else
          report.error(
            'endless-call',
            name!.origin,
            `This calls ${quoted(called.name!)} again and again. Give the row an If that stops it.`,
          );
      }
    }
    underWay.delete(event);
    finished.add(event);
  };
  const canEnd = events.some(
    ({ on, actions }) => on === 'call' && actions.some(({ verb }) => ACTIONS[verb]!.ends),
  );
  // A call to an event that wins or loses is a way out too.
  const mayEnd = ({ verb }: Action): boolean => ACTIONS[verb]!.ends === true || (verb === 'call' && canEnd);
  events.forEach(follow);
}
