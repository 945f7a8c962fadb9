import { tokenize } from '@borgar/fx';
import type { Book } from '../../../book/book.ts';
import { USUAL_NOW } from '../../../book/now.ts';
import type { Place } from '../../../book/places.ts';
import { inRange, overlaps, parseCell, rangeFrom, type CellRange } from '../../../core/address.ts';
import { eventsNamed } from '../../../events/event.ts';
import { isError, type Scalar } from '../../../formula/values.ts';
import { quoted } from '../../../tables/names.ts';
import { Report } from '../../../tables/report.ts';
import { cellAt, type RichCell, type Sheet } from '../../../workbook/model/sheet.ts';
import { liveGameOf } from '../rules/live-game.ts';
import { blankState } from '../rules/play.ts';
import { buttonsOf, cornerOf, partOn } from '../rules/screen.ts';
import type { SheetReading } from '../world/build-world.ts';
import type { SheetWorld } from '../world/world.ts';

/** Adds what is worth a maker's notice, but not worth looking for whenever a game starts. */
export function withWarnings(reading: SheetReading): SheetReading {
  const { world } = reading;
  if (!world) return reading;
  const report = new Report();
  const book = liveGameOf(world).at(blankState(world, '0', USUAL_NOW));
  const shows = world.events.some(({ actions }) => actions.some(({ verb }) => verb === 'show'));
  for (const sheet of world.source.sheets) {
    checkResults(world, book, sheet, report);
    if (shows || sheet.name === world.home || world.tabs.includes(sheet.name)) {
      checkDrawings(world, sheet, report);
      checkLooks(world, sheet, report);
    }
  }
  for (const area of world.tiles) {
    if (shows || partOn(world.screen, area)) continue;
    report.warn(
      'off-screen',
      { sheet: area.sheet, ...cornerOf(area.range) },
      'These Tiles are not on the screen.',
    );
  }
  const problems = report.problems(world.source.sheets.map(({ name }) => name));
  return { ...reading, problems: [...reading.problems, ...problems] };
}

function checkDrawings({ events }: SheetWorld, sheet: Sheet, report: Report): void {
  for (const { kind, row, column } of sheet.formats?.undrawn ?? [])
    report.warn(
      'not-drawn',
      { sheet: sheet.name, row, column },
      `Sheetcade cannot draw this ${kind}, so the player does not see it.`,
    );
  for (const { macro, event, row, column } of buttonsOf(sheet)) {
    if (eventsNamed(events, event).length > 0) continue;
    const message = `This button's macro does not run. Give the Events table a call event named ${quoted(macro)}.`;
    report.warn('no-event', { sheet: sheet.name, row, column }, message);
  }
}

/** Off the screen they do no harm. Texts in several fonts get one warning for a sheet. */
function checkLooks({ source, screen }: SheetWorld, sheet: Sheet, report: Report): void {
  const isShown = (range: CellRange): boolean => sheet.name !== screen.sheet || overlaps(range, screen.range);
  for (const { name, range } of sheet.tables) {
    if (!source.styledTables?.includes(name) || !isShown(range)) continue;
    const message = `Sheetcade cannot draw the style of the Table ${quoted(name)}. Give its cells fills and borders of their own.`;
    report.warn('not-drawn', { sheet: sheet.name, ...cornerOf(range) }, message);
  }
  const mixed = new Set<unknown>(source.mixedTexts);
  for (const [row, cells] of mixed.size > 0 ? sheet.rows.entries() : []) {
    const column = cells.findIndex(
      (_, column) => mixed.has(cellAt(sheet, row, column).value) && isShown(rangeFrom({ row, column })),
    );
    if (column < 0) continue;
    const message =
      'Sheetcade cannot draw several fonts or colours in one cell, so all its text has the cell’s own.';
    return void report.warn('not-drawn', { sheet: sheet.name, row, column }, message);
  }
}

function checkResults({ eventsArea, home }: SheetWorld, book: Book, sheet: Sheet, report: Report): void {
  sheet.rows.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      if (typeof cell !== 'object' || cell?.formula === undefined) return;
      const at = { sheet: sheet.name, row, column };
      if (eventsArea?.sheet === sheet.name && inRange(eventsArea.range, row, column)) {
        const own = sheet.name === home ? undefined : ownCellIn(cell.formula, eventsArea.range);
        if (own)
          report.warn(
            'own-sheet',
            at,
            `In a real formula, ${own} is a cell of the Events table. For the screen's, put its sheet's name before it.`,
          );
      } else if (differs(cell, book.value(at)) && isSettled(book, at)) {
        const message =
          'This formula gives another result than the one that was saved with it. Check it in play.';
        report.warn('different-result', at, message);
      }
    }),
  );
}

function ownCellIn(formula: string, table: CellRange): string | undefined {
  return tokenize(formula).find(({ type, value }) => {
    const at = type === 'range' ? parseCell(value.split(':')[0]!) : undefined;
    return at && at.column >= table.left && at.column <= table.right;
  })?.value;
}

function differs({ value, error }: RichCell, result: Scalar): boolean {
  if (error !== undefined) return !isError(result);
  if (value === null) return false;
  if (typeof value !== 'number' || typeof result !== 'number') return value !== result;
  return Math.abs(value - result) > 1e-9 * Math.max(1, Math.abs(value));
}

function isSettled(book: Book, at: Place): boolean {
  const { chance, clock, names } = book.influences(at);
  return !chance && !clock && names.length === 0 && book.problemsAt(at).length === 0;
}
