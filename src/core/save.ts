import * as v from 'valibot';
import type { GivenOptions } from './game.ts';
import { fail, ok, type Failure, type Result } from './result.ts';

export const SAVE_FORMAT = 1;

/** A game in progress, as JSON. It opens from `state`, so it survives a corrected rule. */
export interface Save {
  readonly format: number;
  readonly game: string;
  readonly seed: string;
  readonly options: GivenOptions;
  /** The moves that lead from the start to `state`, without those taken back. */
  readonly moves: readonly string[];
  readonly state: unknown;
}

const ENVELOPE = v.object({
  format: v.literal(SAVE_FORMAT),
  game: v.string(),
  seed: v.string(),
  options: v.record(v.string(), v.unknown()),
  moves: v.array(v.string()),
  state: v.unknown(),
});

/** Checks what all saves have in common. The game checks its own options and state. */
export function readSave(data: unknown): Result<Save> {
  if (!v.is(v.object({ format: v.number(), game: v.string() }), data)) {
    return fail('damaged-save', 'This is not a Sheetcade save.');
  }
  if (data.format > SAVE_FORMAT) {
    return fail(
      'newer-save',
      `This save is in format ${data.format}, from a newer Sheetcade. Update Sheetcade to open it.`,
    );
  }
  return readSaved(ENVELOPE, data);
}

/** Reads the text of a save file. */
export function parseSave(text: string): Result<Save> {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return fail('damaged-save', 'This is not a Sheetcade save, or it was cut short.');
  }
  return readSave(data);
}

/** Checks a part of a save against its schema: most games' `readState` is one call of this. */
export function readSaved<T>(schema: v.GenericSchema<unknown, T>, saved: unknown): Result<T> {
  const result = v.safeParse(schema, saved, { abortEarly: true });
  return result.success ? ok(result.output) : damagedSave(v.getDotPath(result.issues[0]) ?? 'state');
}

export function damagedSave(part: string): Failure {
  return fail('damaged-save', `This save is damaged: its "${part}" is missing or wrong.`);
}
