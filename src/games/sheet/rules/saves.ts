import * as v from 'valibot';
import { SHEET_COLUMNS, SHEET_ROWS } from '../../../book/limits.ts';
import { SAVED_NOW } from '../../../book/now.ts';
import { sizeOf } from '../../../book/places.ts';
import { BOOK_STATE } from '../../../book/stored-state.ts';
import { ok, type Result } from '../../../core/result.ts';
import { damagedSave, readSaved } from '../../../core/save.ts';
import { compact } from '../../../workbook/model/compact.ts';
import { MAX_SCREEN_CELLS, type SheetWorld } from '../world/world.ts';
import { STATUSES, type Position, type SheetState } from './state.ts';

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ROW = v.pipe(COUNT, v.ltValue(SHEET_ROWS));
const COLUMN = v.pipe(COUNT, v.ltValue(SHEET_COLUMNS));
const CELL = v.object({ row: ROW, column: COLUMN });
const SELECTED = v.object({ sheet: v.string(), active: CELL, end: CELL });
const SCREEN_RANGE = v.pipe(
  v.object({ top: ROW, left: COLUMN, bottom: ROW, right: COLUMN }),
  v.check(
    (range) => range.top <= range.bottom && range.left <= range.right && sizeOf(range) <= MAX_SCREEN_CELLS,
  ),
);

const POSITION: v.GenericSchema<unknown, Position> = v.object({
  seed: v.string(),
  now: SAVED_NOW,
  turn: COUNT,
  status: v.picklist(STATUSES),
  ending: v.optional(v.string()),
  book: BOOK_STATE,
  screen: v.object({ sheet: v.string(), range: SCREEN_RANGE, whole: v.optional(v.literal(true)) }),
  clicked: v.object({ sheet: v.string(), ...CELL.entries }),
  selection: SELECTED,
  previous: SELECTED,
  direction: v.string(),
  key: v.string(),
  spent: v.array(COUNT),
  opening: v.array(v.string()),
});

export function writeState(state: SheetState): Position {
  return compact({ ...state, world: undefined });
}

export function readState(saved: unknown, world: SheetWorld): Result<SheetState> {
  const position = readSaved(POSITION, saved);
  if (!position.ok) return position;
  const parts = ['screen', 'clicked', 'selection', 'previous'] as const;
  const stray = parts.find(
    (part) => !world.source.sheets.some(({ name }) => name === position.value[part].sheet),
  );
  return stray ? damagedSave(stray) : ok({ ...position.value, world });
}
