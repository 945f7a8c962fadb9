import type { Area, Place } from '../../../../book/places.ts';
import {
  inRange,
  overlaps,
  parseRange,
  rangeBetween,
  rangeFrom,
  rangeName,
  type CellAt,
  type CellRange,
} from '../../../../core/address.ts';
import { fail } from '../../../../core/result.ts';
import type { Swatch } from '../../../../studio/atlas.ts';
import { pasteCopied } from '../../../../studio/changes/copying.ts';
import { boundsOf, cellsIn } from '../../../../studio/changes/strokes.ts';
import type { Writer } from '../../../../studio/changes/writer.ts';
import type { Outline, TableRow } from '../../../../studio/tables/outline.ts';
import { addRow, cellOf } from '../../../../studio/tables/writing.ts';
import { isBlank } from '../../../../tables/field.ts';
import { toId } from '../../../../tables/names.ts';
import { AXES, common, linesOf, moved, WHOLE_SHEET, type Axis } from '../../../../workbook/edit/ranges.ts';
import { bandAt } from '../../../../workbook/model/formats.ts';
import { followCorner } from '../../editing.ts';
import { idValue } from '../../formulas/live-names.ts';
import { createLegend } from '../../world/maps/legend.ts';
import { splitReference } from '../../world/maps/references.ts';
import { MAPS } from '../../world/tables.ts';
import { blockOf, tablesOn, terrainOf } from './atlas.ts';
import { rulerOf, type Ruler } from './rulers.ts';

// Painting a map, which grows to take in whatever is painted past its edge.

const STILL: CellAt = { row: 0, column: 0 };

/** Nothing is inserted, but a map that has no Range begins wherever its tiles now do. */
function paintInPlace(
  writer: Writer,
  sheet: string,
  cells: readonly CellAt[],
  ink: Swatch | undefined,
): void {
  const { outline } = writer;
  const corner = outline.atlas!.cornerOf(sheet);
  write(writer, sheet, cells, ink);
  const now = writer.outline.atlas!.cornerOf(sheet);
  if (now.row === corner.row && now.column === corner.column) return;
  const [before, after] = [mapUnder(outline, sheet, cells), mapUnder(writer.outline, sheet, cells)];
  if (before && after) keepCoordinates(writer, sheet, before, after);
}

export function paint(
  writer: Writer,
  sheet: string,
  cells: readonly CellAt[],
  ink: Swatch | undefined,
): CellAt {
  const { outline } = writer;
  const own = outline.sheet(sheet)!;
  const ranges = rangesOn(outline, sheet);
  const isOutside = ({ row, column }: CellAt): boolean =>
    !outline.atlas!.terrainAt(own, row, column) && !ranges.some((range) => inRange(range, row, column));
  const outside = ink ? cells.filter(isOutside) : [];
  const map = outside.length > 0 ? mapUnder(outline, sheet, cells) : undefined;
  if (!map || outside.every(({ row, column }) => inRange(map, row, column))) {
    paintInPlace(
      writer,
      sheet,
      map ? cells : cells.filter(({ row, column }) => row >= 0 && column >= 0),
      ink,
    );
    return STILL;
  }

  let [was, grown] = [map, boundsOf([...outside, cornerOf(map), { row: map.bottom, column: map.right }])];
  for (const axis of ['rows', 'columns'] as const) {
    const count = makeRoom(writer, { sheet, range: was }, grown, axis);
    const [down, across] = axis === 'rows' ? [count, 0] : [0, count];
    [was, grown] = [moved(was, down, across), moved(grown, down, across)];
  }
  const by = { row: was.top - map.top, column: was.left - map.left };
  write(
    writer,
    sheet,
    cells.map(({ row, column }) => ({ row: row + by.row, column: column + by.column })),
    ink,
  );
  refuseToTakeIn(writer, sheet, was, grown);
  for (const axis of ['rows', 'columns'] as const) countOn(writer, { sheet, range: grown }, axis);
  setRange(writer, sheet, was, grown);
  keepCoordinates(writer, sheet, was, grown);
  return by;
}

function write(writer: Writer, sheet: string, cells: readonly CellAt[], ink: Swatch | undefined): void {
  const { outline } = writer;
  // A cell with no value is the terrain of its paint.
  const painted = ink ? [] : cells.filter(({ row, column }) => outline.cell({ sheet, row, column }).fill);
  writer.fill(sheet, painted, { value: null, format: { fill: null } });
  writer.fill(sheet, cells, ink ? idValue(ink.id) : null);
}

const cornerOf = ({ top, left }: CellRange): CellAt => ({ row: top, column: left });

/** The rows of the Maps table that name a sheet, each with its Range. */
function listedOn(outline: Outline, sheet: string): { row: TableRow; range: CellRange | undefined }[] {
  return outline
    .rowsOf(MAPS)
    .filter((row) => toId(outline.textOf(row, 'sheet')) === toId(sheet))
    .map((row) => ({
      row,
      range: parseRange(splitReference(outline.textOf(row, 'range'), outline.workbook.names).cells),
    }));
}

function rangesOn(outline: Outline, sheet: string): CellRange[] {
  return listedOn(outline, sheet).flatMap(({ range }) => range ?? []);
}

/** Of several maps on a sheet, the one nearest to where a stroke began. */
function mapUnder(
  outline: Outline,
  sheet: string,
  [start = STILL]: readonly CellAt[],
): CellRange | undefined {
  const { row, column } = start;
  const distance = ({ top, left, bottom, right }: CellRange): number =>
    Math.max(0, top - row, row - bottom) + Math.max(0, left - column, column - right);
  const [nearest] = rangesOn(outline, sheet).sort((a, b) => distance(a) - distance(b));
  return nearest ?? blockOf(outline, outline.sheet(sheet)!, createLegend(terrainOf(outline)));
}

function isInTheWay(outline: Outline, place: Place): boolean {
  const { sheet, row, column } = place;
  return !isBlank(outline.cell(place)) && !outline.atlas!.terrainAt(outline.sheet(sheet)!, row, column);
}

/** Inserts the lines that a map lacks between itself and the sheet's edge, or whatever is in its way. Gives how many. */
function makeRoom(writer: Writer, { sheet, range: map }: Area, grown: CellRange, axis: Axis): number {
  const { outline } = writer;
  const { start, end, line } = AXES[axis];
  if (grown[start] === map[start]) return 0;
  const others = [...tablesOn(outline, sheet), ...rangesOn(outline, sheet)].filter(
    (range) => !overlaps(range, map),
  );
  const wanted = common({ ...grown, [end]: map[start] - 1 }, WHOLE_SHEET);
  const isTaken = (cell: CellAt): boolean =>
    isInTheWay(outline, { sheet, ...cell }) || others.some((range) => inRange(range, cell.row, cell.column));
  const at = cellsIn(wanted).reduce(
    (first, cell) => (isTaken(cell) ? Math.max(first, cell[line] + 1) : first),
    0,
  );
  const count = at - grown[start];
  if (count <= 0) return 0;
  const cut = others.find((range) => range[start] < at && at <= range[end]);
  if (cut) {
    const message = `The map needs new ${axis} to grow that way, and they would cut through ${rangeName(cut)}. Move that, or the map, to a sheet of its own.`;
    writer.refusal ??= fail('no-room', message, { sheet, cell: rangeName(map) });
    return 0;
  }

  const own = outline.sheet(sheet)!;
  const lines = { sheet, axis, at, count };
  writer.make({ kind: 'insert-lines', ...lines });
  // New lines are to be like the map's, and not like the title before them, whose fill might mean a terrain.
  writer.make({
    kind: 'set-size',
    ...lines,
    size: bandAt(own.formats?.[axis] ?? [], map[start])?.size ?? null,
  });
  if (at > 0)
    writer.make({ kind: 'set-format', sheet, ranges: [linesOf(axis, at, count)], format: { clear: true } });
  // Rows come first, so any new ones already lie between the map and the ruler along its top.
  const corner = { row: axis === 'rows' ? map.top : grown.top, column: map.left };
  const ruler = at === map[start] ? rulerOf(own, corner, axis) : undefined;
  if (ruler) {
    const first = { outline, sheet, range: rangeFrom(ruler.cellAt(0)) };
    pasteCopied(writer, { sheet, range: rangeBetween(ruler.cellAt(0), ruler.cellAt(count - 1)) }, first);
    setMarks(writer, sheet, ruler, 0, ruler.length + count);
  }
  return count;
}

/** Nothing is moved on the right or below, and a note there would become a tile that means nothing. */
function refuseToTakeIn(writer: Writer, sheet: string, was: CellRange, grown: CellRange): void {
  const { outline } = writer;
  const gained = [
    { ...grown, left: was.right + 1 },
    { ...grown, top: was.bottom + 1 },
  ].flatMap(cellsIn);
  const taken = gained.find((cell) => isInTheWay(outline, { sheet, ...cell }));
  if (!taken) return;
  const message =
    'The map would grow over this cell, which holds something that is no terrain. Move or clear it first.';
  writer.refusal ??= fail('no-room', message, { sheet, cell: rangeName(rangeFrom(taken)) });
}

/** Has a ruler reach the far end of its map. */
function countOn(writer: Writer, { sheet, range }: Area, axis: Axis): void {
  const { outline } = writer;
  const ruler = rulerOf(outline.sheet(sheet)!, cornerOf(range), axis);
  if (!ruler) return;
  const length = range[AXES[axis].end] - range[AXES[axis].start] + 1;
  let free = ruler.length;
  while (free < length && isBlank(outline.cell({ sheet, ...ruler.cellAt(free) }))) free++;
  setMarks(writer, sheet, ruler, ruler.length, free);
}

function setMarks(writer: Writer, sheet: string, ruler: Ruler, from: number, to: number): void {
  if (from >= to) return;
  const marks = Array.from({ length: to - from }, (_, i) => ruler.markAt(from + i));
  const isAcross = ruler.cellAt(0).row === ruler.cellAt(1).row;
  const rows = isAcross ? [marks] : marks.map((mark) => [mark]);
  writer.make({ kind: 'set-cells', sheet, ...ruler.cellAt(from), rows });
}

/** A map whose edge is given, or would not be found where it now is, gets a Range. */
function setRange(writer: Writer, sheet: string, was: CellRange, grown: CellRange): void {
  const { outline } = writer;
  const given = listedOn(outline, sheet).find(({ range }) => range && rangeName(range) === rangeName(was));
  const found = given ? undefined : blockOf(outline, outline.sheet(sheet)!, createLegend(terrainOf(outline)));
  if (found && rangeName(found) === rangeName(grown)) return;
  if (outline.rowsOf(MAPS).length === 0)
    for (const name of outline.atlas!.maps) addRow(writer, MAPS, { sheet: name });
  const { row } = given ?? listedOn(writer.outline, sheet)[0] ?? {};
  if (row) writer.set(cellOf(writer, row, 'range'), rangeName(grown));
}

/** A place such as `Fort (10, 8)` counts from the map's corner, so it is typed again when that moves. */
function keepCoordinates(writer: Writer, sheet: string, was: CellRange, now: CellRange): void {
  const [down, across] = [was.top - now.top, was.left - now.left];
  if (down === 0 && across === 0) return;
  for (const { entry, ...cell } of followCorner(writer.workbook, { sheet, ...cornerOf(now) }, down, across))
    writer.set(cell, entry);
}
