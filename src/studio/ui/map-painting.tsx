import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { overlaps, rangeName, type CellRange } from '../../core/address.ts';
import { newPen, type Pen } from '../../pictures/ui/brush.ts';
import { drawThing } from '../../pictures/ui/figures.ts';
import { drawGlyph, setFont } from '../../pictures/ui/glyphs.ts';
import { SceneryPainter } from '../../pictures/ui/ground/scenery-painter.ts';
import type { LookAt, Region } from '../../pictures/ui/ground/spots.ts';
import { arrivals } from '../../pictures/ui/sources.ts';
import { inSpareTime } from '../../pictures/ui/spare-time.ts';
import { boxOf, overlap, pixels, type Layout } from '../../ui/sheet-grid/layout.ts';
import { cellAt, shownText, type Sheet } from '../../workbook/model/sheet.ts';
import type { Atlas } from '../atlas.ts';
import { boundsOf, cellsIn } from '../changes/strokes.ts';
import type { Editor } from '../editor.ts';

const LINE = '#80808038';
const [BADGE, ON_BADGE] = ['#101513c0', '#ffffff'];
/** How a tile looks depends on the tiles this far round it. */
const REACH = 2;
/** Tiles this far out of view are got ready for a scroll. */
const AHEAD = 2;

interface Scene {
  readonly sheet: Sheet;
  readonly atlas: Atlas;
  /** A tile's side, in the device's pixels. */
  readonly size: number;
  readonly numbers: boolean;
}

/** A map's cells in view, drawn by the game's own painter, with all that stands on them and no fog. */
export function MapPainting({
  editor,
  layout,
  cells,
}: {
  editor: Editor;
  layout: Layout;
  cells: CellRange;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter, patch] = useMemo(() => [new SceneryPainter(), newPen(1)] as const, []);
  const size = Math.round(editor.tileSide.value * devicePixelRatio);
  const sheet = editor.project.sketch.value ?? editor.tiles;
  const scene = { sheet, atlas: editor.atlas.value!, size, numbers: editor.numbers.value };
  const painted = useRef(scene.sheet);

  useLayoutEffect(() => painter.forget(), [arrivals.value]);
  useLayoutEffect(() => {
    paint(canvas.current!.getContext('2d')!, painter, scene, cells);
    painted.current = scene.sheet;
    return inSpareTime(painter.prepare(looksIn(scene), regionOf(widened(cells, AHEAD))));
  }, [scene.sheet.name, scene.atlas, size, scene.numbers, rangeName(cells), arrivals.value]);
  // A stroke changes a few tiles, and only those are painted again.
  useLayoutEffect(() => {
    const range = changedIn(cells, painted.current, scene.sheet);
    painted.current = scene.sheet;
    if (!range) return;
    paint(patch, painter, scene, range);
    const [x, y] = [(range.left - cells.left) * size, (range.top - cells.top) * size];
    const pen = canvas.current!.getContext('2d')!;
    pen.clearRect(x, y, patch.canvas.width, patch.canvas.height);
    pen.drawImage(patch.canvas, x, y);
  }, [scene.sheet]);

  return (
    <canvas ref={canvas} class="studio-painting" aria-hidden="true" style={pixels(boxOf(layout, cells))} />
  );
}

/** The part of a range that may look different in the second sheet, if any does. */
function changedIn(cells: CellRange, { rows: was }: Sheet, { rows: now }: Sheet): CellRange | undefined {
  const near = was === now ? [] : cellsIn(widened(cells, REACH));
  const changed = near.filter(({ row, column }) => was[row]?.[column] !== now[row]?.[column]);
  return changed.length > 0 ? overlap(widened(boundsOf(changed), REACH), cells) : undefined;
}

function widened({ top, left, bottom, right }: CellRange, by: number): CellRange {
  return { top: top - by, left: left - by, bottom: bottom + by, right: right + by };
}

function regionOf({ top, left, bottom, right }: CellRange): Region {
  return { left, top, columns: right - left + 1, rows: bottom - top + 1 };
}

function looksIn({ sheet, atlas }: Scene): LookAt {
  return (x, y) => atlas.terrainAt(sheet, y, x)?.look;
}

/** Fits a canvas to some cells, and paints them. */
function paint(pen: Pen, painter: SceneryPainter, scene: Scene, cells: CellRange): void {
  const { sheet, atlas, size, numbers } = scene;
  const region = regionOf(cells);
  const { top, left } = region;
  painter.paint(pen, looksIn(scene), region, size);
  const corner = (row: number, column: number): [number, number] => [
    (column - left) * size,
    (row - top) * size,
  ];
  for (const { row, column } of cellsIn(cells)) {
    const isTile = atlas.terrainAt(sheet, row, column) !== undefined;
    if (!isTile) pen.clearRect(...corner(row, column), size, size);
    if (numbers || !isTile) label(pen, shownText(cellAt(sheet, row, column)), ...corner(row, column), size);
  }
  pen.fillStyle = LINE;
  for (let x = 1; x <= region.columns; x++) pen.fillRect(x * size - 1, 0, 1, pen.canvas.height);
  for (let y = 1; y <= region.rows; y++) pen.fillRect(0, y * size - 1, pen.canvas.width, 1);
  // A figure stands a little out of its tile.
  const near = widened(cells, 1);
  for (const { area, look } of atlas.markers) {
    if (!look || area.sheet !== sheet.name || !overlaps(area.range, near)) continue;
    const [x, y] = corner(area.range.top, area.range.left);
    if (look.picture) drawThing(pen, look, x, y, size, { scale: 0.95 });
    else drawGlyph(pen, look.glyph, x, y, size, { colour: look.colour, raised: true });
  }
}

function label(pen: Pen, text: string, x: number, y: number, size: number): void {
  if (text === '') return;
  const short = text.length > 5 ? `${text.slice(0, 4)}…` : text;
  const height = Math.max(size * 0.34, Math.min(size, 12 * devicePixelRatio));
  const width = Math.min(size, height * (0.4 + 0.5 * short.length));
  pen.fillStyle = BADGE;
  pen.fillRect(x, y, width, height);
  setFont(pen, height * 0.8, true);
  pen.fillStyle = ON_BADGE;
  pen.fillText(short, x + width / 2, y + height * 0.78, width - 2);
}
