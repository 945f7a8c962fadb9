import * as v from 'valibot';
import { badOption } from '../core/options.ts';
import { ok, type Result } from '../core/result.ts';
import { serialOf } from '../formula/clock.ts';

// A game's option `now`, which is what TODAY and NOW give from its start to its end.

/** The date of a game that is given none. */
export const USUAL_NOW = '2026-01-01T00:00';

const MINUTE = 60_000;

/** A spreadsheet's NOW is the time on the wall. */
export function nowAt(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE).toISOString().slice(0, 19);
}

export const SAVED_NOW = v.pipe(v.string(), v.check(isMoment));

export function readNow(now: unknown = USUAL_NOW): Result<string> {
  return v.is(SAVED_NOW, now)
    ? ok(now)
    : badOption('now', 'a date such as 2026-01-31 or 2026-01-31T09:00', now);
}

function isMoment(text: string): boolean {
  try {
    return Number.isFinite(serialOf(text, false));
  } catch {
    return false;
  }
}
