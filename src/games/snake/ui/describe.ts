import { cellsOf, rangeOf } from '../selection.ts';
import { endingOf, type SnakeView } from '../view.ts';
import { holds, zoneRange } from '../zone.ts';

/** What is selected and what the last move did, in two parts for the formula bar. */
export function describe(view: SnakeView): readonly [subject: string, rest: string] {
  if (view.over) return [view.crash ? 'Crashed.' : 'Finished.', endingOf(view)];
  const [range, zone] = [rangeOf(view.selection), zoneRange(view.zone)];
  const count = cellsOf(range).length;
  const subject = count === 1 ? '1 cell' : `${count} cells`;
  if (!holds(zone, range)) return [subject, `${count === 1 ? 'outside' : 'not all in'} the zone`];
  return [subject, view.direction ? `went ${view.direction}` : 'selected'];
}

/** What to aim for or, at the end, how the score came about. */
export function adviceOf({ mode, over, cells, filled, gap }: SnakeView): string {
  if (over) {
    const sum =
      mode === 'snake'
        ? `You filled ${filled} of ${cells}.`
        : `Your largest and smallest counts differ by ${gap}.`;
    return `${sum} Move to play again.`;
  }
  return {
    practice: 'Move the selection through the zone and it leaves a trail. Shift or a drag extends it.',
    snake: 'Fill as much of the zone as you can, without running into a filled cell.',
    balance: 'Fill the whole zone, with the four counts as even as you can. You may overwrite.',
  }[mode];
}

/** What starting another game would cost. Practice has no score to lose. */
export function lossOf({ mode, over, cells, filled }: SnakeView): string | undefined {
  if (mode === 'practice' || over || filled === 0) return undefined;
  return `Your game will end without a score, at ${filled} of ${cells} cells.`;
}
