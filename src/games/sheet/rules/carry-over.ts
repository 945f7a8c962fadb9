import type { Book } from '../../../book/book.ts';
import { areaName, type Area, type Place } from '../../../book/places.ts';
import { eachDifference, NEW_STATE } from '../../../book/state.ts';
import { inRange } from '../../../core/address.ts';
import type { GivenOptions } from '../../../core/game.ts';
import { cellAt } from '../../../workbook/model/sheet.ts';
import { sheetNamed, type SheetWorld } from '../world/world.ts';
import { liveGameOf } from './live-game.ts';
import { start } from './play.ts';
import { writeState } from './saves.ts';
import { wholeSheet } from './screen.ts';
import type { SheetState } from './state.ts';

/** A defined name's cells before an edit and after it. */
type Anchor = readonly [before: Area, after: Area];

/**
 * The options that start a game in an edited workbook where this one stands. The cells that play has set are kept over
 * the new `start`, and follow their defined names if rows or columns were inserted. A cell that the maker has retyped
 * is the maker's. A game that had no use for the date until now takes `today`.
 */
export function optionsAfterEdit(state: SheetState, world: SheetWorld, today = state.now): GivenOptions {
  const now = world.usesClock && !state.world.usesClock ? today : state.now;
  const old = liveGameOf(state.world).at(state);
  const fresh = start(world, state.seed, now).state;
  const live = liveGameOf(world);
  const book = live.at(fresh);
  live.leave();
  book.restore({ ...fresh.book, rolls: state.book.rolls });
  const anchors = anchorsOf(old, book);
  carryCells(state, old, book, anchors);
  carryTables(old, book);

  const keepsScreen =
    areaName(state.world.screen) === areaName(world.screen) && hasSheet(world, state.screen.sheet);
  const { turn, key, direction, status, ending } = state;
  const { screen, selection } = state;
  const from: SheetState = {
    ...fresh,
    ...{ turn, key, direction, status, ending },
    ...(keepsScreen && {
      selection,
      screen: screen.whole ? wholeSheet(book, world.extents, screen.sheet) : screen,
    }),
    spent: spentAfter(state, world),
    book: book.snapshot(),
  };
  return { world, now, from: writeState(from) };
}

function hasSheet({ source }: SheetWorld, name: string): boolean {
  return source.sheets.some((sheet) => sheet.name === name);
}

function anchorsOf(old: Book, book: Book): Anchor[] {
  return old.workbook.names.flatMap(({ name, formula, sheet }): Anchor[] => {
    const isPlain = sheet === undefined && !/[(#[]/.test(formula);
    const [before, after] = isPlain ? [old.find(name), book.find(name)] : [];
    return before && after ? [[before, after]] : [];
  });
}

/** A cell moves as the name that holds it did, or else as the nearest above it and to its left. */
function movedPlace(anchors: readonly Anchor[], place: Place): Place {
  const { sheet, row, column } = place;
  const distance = ([{ range }]: Anchor): number =>
    inRange(range, row, column) ? 0 : row - range.top + column - range.left;
  const [nearest] = anchors
    .filter(([before]) => before.sheet === sheet && before.range.top <= row && before.range.left <= column)
    .sort((first, second) => distance(first) - distance(second));
  if (!nearest) return place;
  const [before, after] = nearest;
  return {
    sheet: after.sheet,
    row: row + after.range.top - before.range.top,
    column: column + after.range.left - before.range.left,
  };
}

function carryCells(state: SheetState, old: Book, book: Book, anchors: readonly Anchor[]): void {
  // What `start` set and play has since put back is no difference from the workbook, and must be carried too.
  const begun = start(state.world, state.seed, state.now).state.book;
  liveGameOf(state.world).at(state);
  for (const sheet of old.workbook.sheets) {
    const tables = sheet.tables.map(({ name }) => old.table(name)!.range);
    const carry = (row: number, column: number): void => {
      const from = { sheet: sheet.name, row, column };
      const to = movedPlace(anchors, from);
      const edited = sheetNamed(book.workbook, to.sheet);
      if (!edited || old.formula(from) !== undefined || tables.some((range) => inRange(range, row, column)))
        return;
      if (cellAt(edited, to.row, to.column).value === cellAt(sheet, row, column).value)
        book.put(to, old.value(from));
    };
    for (const earlier of [NEW_STATE, begun]) eachDifference(earlier, state.book, sheet.name, carry);
  }
}

function carryTables(old: Book, book: Book): void {
  const { tables: resized } = old.snapshot();
  for (const sheet of old.workbook.sheets) {
    for (const { name } of sheet.tables) {
      const area = old.table(name)!;
      let isTouched = Object.hasOwn(resized, name);
      eachDifference(NEW_STATE, old.snapshot(), sheet.name, (row, column) => {
        isTouched ||= inRange(area.range, row, column);
      });
      if (!isTouched || !book.clearTable(name).ok) continue;
      const isTyped = (_: unknown, x: number): boolean =>
        old.formula({ sheet: area.sheet, row: area.range.top, column: area.range.left + x }) === undefined;
      for (const row of old.values(area)) book.append(name, row.filter(isTyped));
    }
  }
}

/** A used Once stays with the row that says the same, wherever that has moved to. */
function spentAfter({ world: before, spent }: SheetState, after: SheetWorld): number[] {
  const onceRows = ({ events }: SheetWorld): [row: number, words: string][] =>
    events
      .flatMap((event) => [event, ...event.actions])
      .filter(({ once }) => once)
      .map((part) => [part.origin.row, JSON.stringify(part, withoutPlaces)]);
  const used = new Set(onceRows(before).flatMap(([row, words]) => (spent.includes(row) ? [words] : [])));
  return onceRows(after).flatMap(([row, words]) => (used.has(words) ? [row] : []));
}

function withoutPlaces(key: string, value: unknown): unknown {
  return ['origin', 'index', 'actions'].includes(key) ? undefined : value;
}
