import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Book } from '../../book/book.ts';
import { nowAt } from '../../book/now.ts';
import type { Place } from '../../book/places.ts';
import {
  inRange,
  parseCell,
  parseRange,
  rangeFrom,
  type CellAt,
  type CellRange,
} from '../../core/address.ts';
import { inkOn } from '../../core/channels.ts';
import { explain } from '../../core/result.ts';
import { canPoint } from '../../ui/sheet-grid/input/draft.ts';
import { isCommand } from '../../ui/sheet-grid/input/keys.ts';
import { bookSheet } from '../../ui/sheet-grid/book-sheet.ts';
import type { Editing, GridSheet, Mark } from '../../ui/sheet-grid/props.ts';
import { selectCell } from '../../ui/sheet-grid/selection.ts';
import { useGrid, type GridControl } from '../../ui/sheet-grid/use-grid.ts';
import { NO_FORMATS } from '../../workbook/model/formats.ts';
import { cellAt, shownText, type Workbook } from '../../workbook/model/sheet.ts';
import { SHEET_COLUMNS, SHEET_ROWS } from '../../workbook/xlsx/shared-formula.ts';
import { readReferences } from '../../workings/references.ts';
import { fillFrom, pasteCopied } from '../changes/copying.ts';
import { typedIn } from '../changes/typing.ts';
import type { Editor } from '../editor.ts';
import { complete } from '../tables/completion.ts';
import { stepBeyond } from './beyond.ts';
import { clear, paste, resize, SHORTCUTS } from './commands.ts';
import { MapOverlay } from './map-overlay.tsx';
import { MapPainting } from './map-painting.tsx';
import { GRID_ID, openCellMenu } from './menus.tsx';
import { actOnSelection, dragFrom, markerAt, toolOf, usedRange } from './painting.ts';
import { pickerFor } from './pickers.tsx';

const TILE = 40;
const TILES = { ...NO_FORMATS, rowHeight: TILE * 0.75, columnWidth: TILE / 7 };
const NO_LOOK = {};
/** The grid goes on this many cells past those in use, and past the selection. */
const SPARE = 64;
const MOST_MARKS = 300;

/** The sheet on show, as a grid that edits it. */
export function useSheet(editor: Editor): GridControl {
  const { sheet, outline, selection } = editor;
  const { workbook } = outline;
  const isMap = editor.paints.value === 'map';
  const book = useMemo(() => (isMap ? undefined : bookOf(editor, workbook)), [isMap, workbook]);
  const used = useMemo(() => usedRange(sheet), [sheet]);
  const reach = (last: number, most: number): number =>
    Math.min(most, (Math.floor(last / SPARE) + 2) * SPARE) - 1;
  const range = {
    ...used,
    bottom: reach(Math.max(used.bottom, selection.active.row), SHEET_ROWS),
    right: reach(Math.max(used.right, selection.active.column), SHEET_COLUMNS),
  };

  const grid: GridControl = useGrid({
    id: GRID_ID,
    label: sheet.name,
    describedBy: 'studio-keys',
    sheet: book ? cellsOf(editor, book) : tilesOf(editor),
    range,
    scale: isMap ? editor.tileSide.value / TILE : 1,
    headings: true,
    themed: isMap,
    painting: isMap
      ? (layout, cells) => <MapPainting editor={editor} layout={layout} cells={cells} />
      : undefined,
    overlay: isMap ? (layout) => <MapOverlay editor={editor} layout={layout} /> : undefined,
    selection,
    onSelect(next) {
      editor.select(next);
      editor.inspect(undefined);
    },
    onDrag: (start) => dragFrom(editor, start),
    fingerDrags: toolOf(editor) !== undefined || editor.picking.value !== undefined,
    onResize: isMap ? undefined : (side, index, pixels) => resize(editor, side, index, pixels),
    onOtherPress(at) {
      if (!inRange(grid.selected, at.row, at.column)) editor.select(selectCell(at));
      openCellMenu(editor, at);
      return true;
    },
    onKey: (event) => keyOnSheet(editor, event),
    editing: editingOf(editor),
  });
  const { draft } = grid.typing;
  const typedOn = editor.typedOn.value ?? sheet.name;
  useLayoutEffect(() => {
    if (draft || editor.typedOn.value === undefined) return;
    editor.typedOn.value = undefined;
    editor.showSheet(typedOn);
  }, [draft]);

  editor.focus = grid.focus;
  editor.endTyping = () => grid.typing.finish().refused === undefined;
  editor.holdFormula = () => {
    const { selectionStart: from = 0, selectionEnd: to = 0 } = grid.typing.field.current ?? {};
    if (!draft || !canPoint(draft, from, to)) return false;
    // The cell's field is about to go, and must not be left while it still has the caret.
    document.querySelector<HTMLElement>('.studio-entry')!.focus();
    grid.typing.setDraft({ ...draft, field: 'bar', caret: [from, to] });
    return true;
  };
  const reads = draft?.text.startsWith('=')
    ? readReferences(draft.text, (text) => rangeOn(text, typedOn, sheet.name)).found
    : [];
  const marks = [...marksOf(editor), ...reads.map((cells) => ({ range: cells, class: 'studio-read' }))];
  return { ...grid, props: { ...grid.props, marks } };
}

function bookOf({ project }: Editor, workbook: Workbook): Book {
  return new Book(workbook, {
    seed: '0',
    now: nowAt(new Date()),
    ...project.kind.bookOptions?.(workbook),
  });
}

/** A cell that names a colour for the game is shown in it. */
function cellsOf({ outline, sheet: { name } }: Editor, book: Book): GridSheet {
  const sheet = bookSheet(book, name);
  return {
    ...sheet,
    cellAt(row, column) {
      const cell = sheet.cellAt(row, column);
      const isColour =
        /^#[\da-f]{6}$/i.test(cell.text) &&
        outline.meaningAt({ sheet: name, row, column })?.picks === 'colour';
      return isColour ? { ...cell, look: { ...cell.look, fill: cell.text, colour: inkOn(cell.text) } } : cell;
    },
  };
}

/** A map's cells are only read out, one at a time. */
function tilesOf(editor: Editor): GridSheet {
  const { tiles: sheet, outline } = editor;
  return {
    formats: TILES,
    cellAt(row, column) {
      const cell = cellAt(sheet, row, column);
      const terrain = outline.atlas!.terrainAt(sheet, row, column)?.name ?? shownText(cell);
      const text = [markerAt(editor, { row, column })?.name, terrain].filter(Boolean).join(' on ');
      return { value: text || null, text: shownText(cell), look: NO_LOOK, content: text };
    },
  };
}

function rangeOn(reference: string, home: string, shown: string): CellRange | undefined {
  const [, sheet = home, cells = ''] = /^(?:'?(.+?)'?!)?([^!]+)$/.exec(reference) ?? [];
  return sheet.toLowerCase() === shown.toLowerCase() ? parseRange(cells) : undefined;
}

function marksOf(editor: Editor): Mark[] {
  const [name, copied] = [editor.name.value, editor.copied.value];
  const problems = (editor.project.live.problems.value ?? [])
    .filter(({ sheet }) => sheet === name)
    .slice(0, MOST_MARKS);
  return [
    ...problems.flatMap(({ cell, severity }) => {
      const at = parseCell(cell ?? '');
      return at ? [{ range: rangeFrom(at), class: `studio-mark studio-${severity}` }] : [];
    }),
    ...(copied?.sheet === name ? [{ range: copied.range, class: 'sheet-pointed' }] : []),
  ];
}

function keyOnSheet(editor: Editor, event: KeyboardEvent): boolean {
  const { key, shiftKey } = event;
  const shortcut = isCommand(event) && !shiftKey ? SHORTCUTS[key.toLowerCase()] : undefined;
  if (shortcut) shortcut(editor);
  else if (key === 'Enter' || key === ' ') return actOnSelection(editor);
  else if (stepBeyond(editor, event)) return true;
  else if (key !== 'Escape') return false;
  else if (editor.picking.value) editor.endPicking();
  else editor.copied.value = undefined;
  return true;
}

function editingOf(editor: Editor): Editing {
  const { outline } = editor;
  const name = editor.name.value;
  const home = editor.typedOn.value ?? name;
  const placeOf = ({ row, column }: CellAt, sheet = name): Place => ({ sheet, row, column });
  return {
    formulas: true,
    // Tab leaves a map, whose palette comes next.
    tabLeaves: editor.paints.value !== undefined,
    pointsInto: home === name ? undefined : name,
    typedAt: (at) => typedIn(outline, placeOf(at, home)),
    onEnter(entries, fills) {
      const made = editor.attempt((writer) => {
        for (const entry of entries) writer.type(placeOf(entry, home), entry.text);
        const typed = { sheet: home, range: rangeFrom(entries[0]!), outline: writer.outline };
        if (fills && home === name) pasteCopied(writer, editor.selected, typed);
      });
      return made.ok ? { stay: home !== name } : { refused: explain(made) };
    },
    choicesAt(at) {
      const meaning = outline.meaningAt(placeOf(at));
      const offers = meaning && outline.offersFor(meaning);
      return offers?.length ? offers : undefined;
    },
    pickerAt(at) {
      const meaning = outline.meaningAt(placeOf(at));
      // Where IDs will do as well as a place, the cell lists them and the form has the picker.
      return meaning && meaning.refersTo.length === 0
        ? pickerFor(editor, meaning, () => placeOf(at), placeOf(at))
        : undefined;
    },
    complete: (text, caret, at) => complete(outline, outline.meaningAt(placeOf(at, home)), text, caret),
    onClear: (range) => clear(editor, range),
    onCopy: (text, isCut) => void (editor.copied.value = { ...editor.selected, outline, text, isCut }),
    onPaste: (text) => paste(editor, text),
    onFill: (range, over) => void editor.change((writer) => fillFrom(writer, { sheet: name, range }, over)),
  };
}
