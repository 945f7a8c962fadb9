import { parseCell, type CellRange } from '../../../core/address.ts';
import { MAX_CELLS } from '../../limits.ts';
import { compact, mark } from '../../model/compact.ts';
import type { Undrawn } from '../../model/drawings.ts';
import { NO_FORMATS, type Note, type Pinned, type SheetFormats } from '../../model/formats.ts';
import type { Sheet, Workbook } from '../../model/sheet.ts';
import type { CellStyle } from '../../model/style.ts';
import type { Archive } from '../archive.ts';
import type { Palette } from '../colours.ts';
import type { SheetPart } from '../contents.ts';
import { NO_ELEMENT, type XmlElement } from '../element.ts';
import { linkedPath, pathsOf, readLinked, type Links } from '../links.ts';
import { readString } from '../strings.ts';
import { listIn } from '../styles.ts';
import { nameOfTable, OWN_TABLE_STYLE } from '../tables.ts';
import type { SharedParts, SheetWatcher, Worksheet } from '../worksheet.ts';
import { readXml } from '../xml.ts';
import { readCellStyles, readChanges } from './cell-styles.ts';
import { readConditionalFormats } from './conditional-formats.ts';
import { readControls } from './controls.ts';
import { Drawings } from './drawings.ts';
import { Images } from './images.ts';
import { LayoutReader, readSheetSettings } from './layout.ts';
import { rangesIn, readRanges } from './rule-parts.ts';
import { readValidations } from './validations.ts';

/** Reads what only some games need: pictures, and with a style sheet all formats. */
export class FormatReader {
  readonly #book: SharedParts;
  readonly #palette: Palette;
  readonly #images: Images;
  /** No two are alike. Empty if formats are not wanted. */
  readonly #styles: CellStyle[] = [];
  readonly #places: number[] = [];
  readonly #changes: readonly CellStyle[] = [];
  readonly #layouts = new Map<SheetPart, LayoutReader>();
  readonly #styledTables: string[] = [];
  /** As many as values and paint can have together. */
  readonly #room = { cells: 2 * MAX_CELLS };

  constructor(book: SharedParts, palette: Palette, styleSheet: XmlElement | undefined) {
    this.#book = book;
    this.#palette = palette;
    this.#images = new Images(book.archive, !styleSheet);
    if (!styleSheet) return;
    this.#changes = listIn(styleSheet, 'dxfs').map((changes) => readChanges(changes, palette));
    const [usual = {}, ...others] = readCellStyles(styleSheet, palette);
    const known = new Map<string, number>();
    for (const style of [usual, ...others]) {
      const key = JSON.stringify(style);
      if (!known.has(key)) known.set(key, this.#styles.push(style) - 1);
      this.#places.push(known.get(key)!);
    }
  }

  /** What the sheets that have been read have in common. */
  get shared(): Pick<Workbook, 'images' | 'styles' | 'styledTables' | 'mixedTexts'> {
    return {
      images: unlessEmpty(this.#images.urls),
      styles: unlessEmpty(this.#styles),
      styledTables: unlessEmpty(this.#styledTables),
      mixedTexts: unlessEmpty([...(this.#book.mixedTexts ?? [])]),
    };
  }

  watcherFor(part: SheetPart): SheetWatcher | undefined {
    if (this.#styles.length > 0) this.#layouts.set(part, new LayoutReader(this.#book.styles, this.#places));
    return this.#layouts.get(part);
  }

  read(part: SheetPart, worksheet: Worksheet, links: Links): Pick<Sheet, 'pictures' | 'formats'> {
    const { archive } = this.#book;
    const drawings = new Drawings(this.#images, this.#palette);
    drawings.addInCells(worksheet.pictured);
    const path = linkedPath(archive, links, 'drawing');
    if (path !== undefined) drawings.addFloating(archive, path);
    const pictures = unlessEmpty(drawings.pictures);
    const layout = this.#layouts.get(part);
    if (!layout) return { pictures };

    const { root } = layout;
    const legacy = links.get(root.child('legacyDrawing')?.prefixed('id') ?? '')?.path;
    const controls =
      legacy && archive.has(legacy) ? readControls(archive, legacy) : { buttons: [], undrawn: [] };
    const tables = pathsOf(links, 'table').map((table) => readXml(archive, table));
    this.#styledTables.push(...tables.filter(hasStyle).map(nameOfTable));
    const formats: SheetFormats = compact({
      ...NO_FORMATS,
      ...layout.layOut(worksheet, this.#room),
      ...readSheetSettings(root, this.#palette),
      conditionalFormats: readConditionalFormats(root, this.#changes, this.#palette),
      validations: readValidations(root),
      shapes: [...drawings.shapes, ...controls.buttons],
      undrawn: [...drawings.undrawn, ...controls.undrawn, ...readSparklines(root)],
      notes: unlessEmpty(readNotes(readLinked(archive, links, 'comments'))),
      pinned: unlessEmpty(readPinned(archive, links, worksheet, tables)),
      hidden: mark(part.isHidden),
      filtered: mark(
        [root, ...tables].some((each) => each.child('autoFilter', 'filterColumn')?.children.length),
      ),
    });
    return { pictures, formats };
  }
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** The style that we write ourselves has only faint stripes, which nobody misses. */
function hasStyle(table: XmlElement): boolean {
  return (table.child('tableStyleInfo')?.attribute('name') ?? OWN_TABLE_STYLE) !== OWN_TABLE_STYLE;
}

function readSparklines(sheet: XmlElement): Undrawn[] {
  return sheet
    .all('sparkline')
    .flatMap(readRanges)
    .map(({ top, left }) => ({ row: top, column: left, kind: 'sparkline' }));
}

function readPinned(
  archive: Archive,
  links: Links,
  { dataTables }: Worksheet,
  tables: readonly XmlElement[],
): Pinned[] {
  const rangesOf = (element: XmlElement | undefined): CellRange[] =>
    rangesIn(element?.attribute('ref') ?? '');
  const pivots = pathsOf(links, 'pivotTable').filter((path) => archive.has(path));
  const hasSlicer = pathsOf(links, 'slicer').length > 0;
  const linked = tables.filter(
    (table) => hasSlicer || (table.attribute('tableType') ?? 'worksheet') !== 'worksheet',
  );
  return [
    ...pivots
      .flatMap((path) => rangesOf(readXml(archive, path).child('location')))
      .map((range) => ({ range, owner: 'pivot table' })),
    ...dataTables.map((range) => ({ range, owner: 'what-if table' })),
    ...linked.flatMap(rangesOf).map((range) => ({
      range: { ...range, bottom: range.top },
      owner: 'header of a Table with a query or a slicer',
    })),
  ];
}

function readNotes(comments: XmlElement): Note[] {
  return comments.all('comment').flatMap((comment) => {
    const cell = parseCell(comment.attribute('ref') ?? '');
    return cell ? { ...cell, text: readString(comment.child('text') ?? NO_ELEMENT) } : [];
  });
}
