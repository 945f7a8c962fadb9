import { ok, type Result } from '../../core/result.ts';
import { fileTooLarge, MAX_CELLS, MAX_FILE_BYTES, MOST_FORMULAS } from '../limits.ts';
import { compact, mark } from '../model/compact.ts';
import type { Sheet, Workbook } from '../model/sheet.ts';
import { Archive } from './archive.ts';
import { readPalette } from './colours.ts';
import { readContents } from './contents.ts';
import type { XmlElement } from './element.ts';
import { refuseOtherZip, refuseUnlessZip } from './file-kind.ts';
import { FormatReader } from './formats/read.ts';
import { applyFormatting } from './formatting.ts';
import { linkedPath, pathsOf, readLinked, readLinks } from './links.ts';
import { readRichValues, type RichValue } from './rich-values.ts';
import { readSharedStrings } from './strings.ts';
import { readStyles } from './styles.ts';
import { readTable } from './tables.ts';
import { damaged, UnreadableFile } from './unreadable.ts';
import { type SharedParts, readWorksheet } from './worksheet.ts';
import { readXml } from './xml.ts';

/** A function decides from the workbook's cells. Of a long file it is first shown only the start of each sheet. */
type Need = boolean | ((cells: Workbook) => boolean);

export interface ReadOptions {
  /** `share` rises from 0 to 1. `doing` is a few words to show, such as "Reading Fort". */
  readonly onProgress?: (share: number, doing: string) => void;
  /** Whether to read styles, sizes, rules, shapes and pictures too. */
  readonly formats?: Need;
  /** Whether to read pictures even if formats are not read. */
  readonly pictures?: Need;
  /** Whether it is to be recalculated. Then reading stops at the first formula past the limit. */
  readonly isLive?: Need;
}

/** How much of a file one pass reads. */
type Depth = 'start' | 'cells' | 'pictures' | 'formats';

interface Pass extends Pick<ReadOptions, 'onProgress'> {
  readonly depth: Depth;
  readonly mostFormulas?: number;
}

/** The share of the work that is done when every part has been read. */
const SHARE_FOR_PARTS = 0.9;

/** Reads an .xlsx or .xlsm file. Any other bytes give a problem that says what they are; it never rejects. */
export function readWorkbook(
  file: Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Promise<Result<Workbook>> {
  const bytes = ArrayBuffer.isView(file) ? file : new Uint8Array(file);
  if (bytes.length > MAX_FILE_BYTES) return Promise.resolve(fileTooLarge(bytes.length));
  try {
    return Promise.resolve(ok(readWhatIsNeeded(bytes, options)));
  } catch (error) {
    const refusal = error instanceof UnreadableFile ? error : damaged(`reading it failed (${String(error)})`);
    return Promise.resolve(refusal.failure);
  }
}

/** The start of a file nearly always tells what is needed of it, so that a long one is read only once. */
function readWhatIsNeeded(
  bytes: Uint8Array,
  { onProgress: report, formats, pictures, isLive }: ReadOptions,
): Workbook {
  let start: Reading | undefined;
  // The whole is read from its beginning again, and that should not show.
  let reached = 0;
  const onProgress: Pass['onProgress'] = (share, doing) =>
    report?.((reached = Math.max(reached, share)), doing);
  const readStart = (): Workbook => (start ??= readFile(bytes, { depth: 'start', onProgress })).workbook;
  const holds = (need: Need | undefined, cells: () => Workbook): boolean =>
    typeof need === 'function' ? need(cells()) : need === true;
  const depthFor = (cells: () => Workbook): Depth => {
    if (holds(formats, cells)) return 'formats';
    return pictures && hasImages(bytes) && holds(pictures, cells) ? 'pictures' : 'cells';
  };

  const depth = depthFor(readStart);
  const mostFormulas = holds(isLive, readStart) ? MOST_FORMULAS : Infinity;
  if (start?.isWhole)
    return depth === 'cells' ? start.workbook : readFile(bytes, { depth, mostFormulas }).workbook;
  const { workbook } = readFile(bytes, { depth, mostFormulas, onProgress });
  const needed = depthFor(() => workbook);
  return needed === depth ? workbook : readFile(bytes, { depth: needed }).workbook;
}

function hasImages(bytes: Uint8Array): boolean {
  return new Archive(bytes).paths.some((path) => /\bmedia\//i.test(path));
}

/** The file's parts, and the one that lists its sheets. */
export function openWorkbook(bytes: Uint8Array): { archive: Archive; path: string; root: XmlElement } {
  const refusal = refuseUnlessZip(bytes);
  if (refusal) throw refusal;
  const archive = new Archive(bytes);
  const [path = 'xl/workbook.xml'] = pathsOf(readLinks(archive, ''), 'officeDocument');
  if (!archive.has(path) || !/\.xml$/i.test(path)) throw refuseOtherZip(archive);
  const root = readXml(archive, path, {
    open({ name }, depth) {
      if (depth > 1) return;
      if (name !== 'workbook') throw refuseOtherZip(archive);
      archive.spendDeclaredSizes();
    },
  });
  return { archive, path, root };
}

interface Reading {
  readonly workbook: Workbook;
  /** False if only the start of some sheet was read. */
  readonly isWhole: boolean;
}

function readFile(bytes: Uint8Array, { onProgress, depth, mostFormulas = Infinity }: Pass): Reading {
  const formats = depth === 'formats';
  const { archive, path, root } = openWorkbook(bytes);
  let doing = 'Opening the workbook';
  archive.onProgress = (share) => onProgress?.(share * SHARE_FOR_PARTS, doing);
  const links = readLinks(archive, path);
  const { sheets: parts, names, from1904, otherTabs } = readContents(root, links);
  const styleSheet = readLinked(archive, links, 'styles');
  const palette = readPalette(readLinked(archive, links, 'theme'), styleSheet);
  const stringsPath = linkedPath(archive, links, 'sharedStrings');
  let richValues: (RichValue | undefined)[] | undefined;
  const mixedTexts = formats ? new Set<string>() : undefined;
  const book: SharedParts = {
    archive,
    mixedTexts,
    from1904,
    readsOnlyStarts: depth === 'start',
    formulasLeft: mostFormulas,
    styles: readStyles(styleSheet, palette, from1904),
    strings: stringsPath === undefined ? [] : readSharedStrings(archive, stringsPath, mixedTexts),
    richValue: (number) => (richValues ??= readRichValues(archive, links))[number],
  };
  const formatReader = new FormatReader(book, palette, formats ? styleSheet : undefined);

  let room = MAX_CELLS;
  const worksheets = parts.map((part) => {
    doing = `Reading ${part.name}`;
    const worksheet = readWorksheet(book, part, room, formatReader.watcherFor(part));
    room -= worksheet.grid.area;
    return worksheet;
  });
  archive.onProgress = undefined;
  const isWhole = worksheets.every((worksheet) => worksheet.isWhole);
  if (isWhole) onProgress?.(SHARE_FOR_PARTS, 'Reading colours and formats');
  applyFormatting(worksheets);

  const sheets = parts.map((part, index): Sheet => {
    const worksheet = worksheets[index]!;
    const sheetLinks = readLinks(archive, part.path);
    const cells: Sheet = { name: part.name, rows: worksheet.grid.rows, tables: [] };
    return compact({
      ...cells,
      tables: pathsOf(sheetLinks, 'table').map((table) => readTable(archive, table, cells)),
      merges: worksheet.merges.length > 0 ? worksheet.merges : undefined,
      ...((formats || depth === 'pictures') && formatReader.read(part, worksheet, sheetLinks)),
    });
  });
  if (isWhole) onProgress?.(1, 'Done');
  const workbook = compact<Workbook>({
    sheets,
    names,
    from1904: mark(from1904),
    marksArrays: true,
    ...formatReader.shared,
    otherTabs: formats && otherTabs.length > 0 ? otherTabs : undefined,
  });
  return { workbook, isWhole };
}
