import { cellName, parseRange, rangeName } from '../../../core/address.ts';
import { didYouMean, suggest } from '../../../core/suggest.ts';
import { imageFault, type ImageFault } from '../../../pictures/image-fault.ts';
import { iconNames, pictureName, PROP_NAMES, searchNames, TEXTURE_NAMES } from '../../../pictures/names.ts';
import type { Figure, Scenery } from '../../../pictures/picture.ts';
import type { Kind } from '../../../tables/columns.ts';
import { formulaIn, savedValueFault, type Field } from '../../../tables/field.ts';
import { anyOf, quoted, toId } from '../../../tables/names.ts';
import { isImageFile } from '../../../workbook/csv/image-files.ts';
import { cellAt, shownText } from '../../../workbook/model/sheet.ts';
import { splitReference } from './maps/references.ts';

// A picture that cannot be had is only a warning, since the glyph will do.

export const MAX_ART_SIDE = 64;
const LONGEST_NAME = 200;
/** Looking through thousands of names is slow, so a workbook full of wrong ones gets advice only for the first. */
const MOST_ADVISED = 50;
/** In all the different ranges of pixel art together. */
const MAX_ART_CELLS = 4_000_000;

/** What one reading of a workbook has learned of its pictures, since thousands of rows may share one. */
interface Gallery {
  advised: number;
  artCells: number;
  /** By sheet and range. */
  readonly art: Map<string, Figure | undefined>;
  /** By place in the workbook's images. */
  readonly faults: Map<number, ImageFault | undefined>;
  /** By sheet, and then by cell. */
  readonly images: Map<string, Map<string, number>>;
}

const galleries = new WeakMap<Field['report'], Gallery>();

function galleryOf({ report, workbook }: Field): Gallery {
  if (!galleries.has(report)) {
    const images = workbook.sheets.map(({ name, pictures = [] }) => {
      return [
        name,
        new Map(pictures.map(({ row, column, image }) => [cellName(row, column), image])),
      ] as const;
    });
    galleries.set(report, {
      advised: 0,
      artCells: 0,
      art: new Map(),
      faults: new Map(),
      images: new Map(images),
    });
  }
  return galleries.get(report)!;
}

/** The Picture of a creature, an item, an ability, a line or the player. */
export const FIGURE: Kind<Figure> = {
  holds: 'picture',
  read(field) {
    const text = typedIn(field);
    return imageIn(field, () => (text === undefined ? undefined : figureCalled(text, field, [])));
  },
};

/** The Picture of a terrain. */
export const SCENERY: Kind<Scenery> = {
  holds: 'picture',
  read(field) {
    const text = typedIn(field);
    const [, what = text, under] = /^(?:(.*)\s)?on\s+([a-z]+)$/is.exec(text ?? '') ?? [];
    const isWhole = under === undefined || iconNames().has(pictureName(text!));
    const texture = isWhole ? undefined : textureCalled(under, field);
    const rest = (isWhole ? text : what)?.trim();
    const name = pictureName(rest ?? '');
    const own = TEXTURE_NAMES.find((known) => known === name);
    const prop = PROP_NAMES.find((known) => known === name);
    if (own && texture)
      warn(field, 'bad-picture', `${quoted(own)} is a texture, and cannot stand on another.`);
    const standing = imageIn(field, () => {
      if (prop) return { kind: 'prop', name: prop } as const;
      return own || rest === undefined
        ? undefined
        : figureCalled(rest, field, [...TEXTURE_NAMES, ...PROP_NAMES]);
    });
    if (standing) return { standing, ...(texture && { texture }) };
    return own && { texture: own };
  },
};

function warn({ report, at }: Field, code: string, message: string): undefined {
  return report.warn(code, at, message);
}

/** A range may be pointed at, and is then a formula. Any other formula counts by its value. */
function typedIn(field: Field): string | undefined {
  const { cell, workbook } = field;
  const formula = formulaIn(cell)
    ?.trim()
    .replace(/^[+@]|^_xlfn\.SINGLE\((.*)\)$/is, '$1');
  const cells = formula && splitReference(formula.slice(0, LONGEST_NAME), workbook.names).cells;
  if (cells && cells.includes(':') && parseRange(cells)) return formula;
  return (!savedValueFault(cell) && shownText(cell).trim().slice(0, LONGEST_NAME)) || undefined;
}

/** The image that is in the cell or floats over it. Without one, whatever its text gives. */
function imageIn<T>(field: Field, otherwise: () => T | undefined): Figure | T | undefined {
  const { workbook, at, cell, isAbsent } = field;
  const { images, faults } = galleryOf(field);
  const image = isAbsent ? undefined : images.get(at.sheet)?.get(cellName(at.row, at.column));
  const url = image === undefined ? undefined : workbook.images?.[image];
  if (image !== undefined && url !== undefined) {
    if (!faults.has(image)) faults.set(image, imageFault(url));
    const fault = faults.get(image);
    return fault ? warn(field, fault.code, fault.message) : { kind: 'image', url };
  }
  if (/^(_xlfn\.)?IMAGE\(/i.test(cell.formula ?? ''))
    return warn(
      field,
      'bad-picture',
      'Nothing is fetched from an address. Place the picture itself in the cell.',
    );
  const fault = typedIn(field) === undefined ? savedValueFault(cell) : undefined;
  return fault ? warn(field, fault.code, fault.message) : otherwise();
}

function textureCalled(typed: string, field: Field): Scenery['texture'] {
  const texture = TEXTURE_NAMES.find((name) => name === pictureName(typed));
  if (texture) return texture;
  const advice = didYouMean(typed, TEXTURE_NAMES) || ' Type one such as grass, planks or wall.';
  return warn(field, 'unknown-picture', `There is no texture ${quoted(typed)}.${advice}`);
}

/** `others` are the names besides the icons' that the cell could have held. */
function figureCalled(typed: string, field: Field, others: readonly string[]): Figure | undefined {
  const name = pictureName(typed);
  if (iconNames().has(name)) return { kind: 'icon', name };
  if (/^(https?:|data:|www\.)/i.test(typed))
    return warn(
      field,
      'bad-picture',
      'Nothing is fetched from an address. Place the picture itself in the cell.',
    );
  if (isImageFile(typed)) {
    const advice =
      'In a workbook, place the picture in the cell. In a folder of CSV sheets, put the file beside them.';
    return warn(field, 'missing-image', `There is no file ${quoted(typed)}. ${advice}`);
  }
  const { sheet, cells } = splitReference(typed, field.workbook.names);
  if (sheet !== undefined || cells.includes(':')) return pixelArt(sheet ?? field.at.sheet, cells, field);
  const isForTerrain = [...TEXTURE_NAMES, ...PROP_NAMES].some(
    (known) => name === known || name.includes(`-on-${known}`),
  );
  const fault =
    isForTerrain && others.length === 0
      ? `${quoted(typed)} is only for terrain.`
      : `There is no picture ${quoted(typed)}.`;
  return warn(field, 'unknown-picture', fault + adviceFor(name, [...others, ...iconNames()], field));
}

function adviceFor(name: string, known: readonly string[], field: Field): string {
  if (++galleryOf(field).advised > MOST_ADVISED) return '';
  const found = searchNames(name, known);
  const whole = found.filter((other) => `-${other}-`.includes(`-${name}-`));
  const near = [...new Set([...whole, suggest(name, known) ?? [], ...found].flat())].slice(0, 3);
  return near.length > 0
    ? ` Did you mean ${anyOf(near.map(quoted))}?`
    : ' The icons are those of game-icons.net.';
}

function pixelArt(sheetName: string, cells: string, field: Field): Figure | undefined {
  const { sheets } = field.workbook;
  const sheet = sheets.find(({ name }) => toId(name) === toId(sheetName));
  const range = parseRange(cells);
  if (!range)
    return warn(field, 'bad-picture', `${quoted(cells)} is not a range. Type one such as Art!A1:P16.`);
  if (!sheet) {
    const advice = didYouMean(
      sheetName,
      sheets.map(({ name }) => name),
    );
    return warn(field, 'bad-picture', `There is no sheet ${quoted(sheetName)}.${advice}`);
  }
  const [width, height] = [range.right - range.left + 1, range.bottom - range.top + 1];
  if (Math.max(width, height) > MAX_ART_SIDE)
    return warn(
      field,
      'bad-picture',
      `This range is ${width} × ${height} cells, and pixel art can be ${MAX_ART_SIDE} each way.`,
    );
  const gallery = galleryOf(field);
  const key = `${sheet.name}!${rangeName(range)}`;
  if (!gallery.art.has(key)) {
    if ((gallery.artCells += width * height) > MAX_ART_CELLS) {
      const message = `All the pixel art together can have ${MAX_ART_CELLS / 1e6} million cells, and this is past that. Use fewer or smaller ranges.`;
      return warn(field, 'bad-picture', message);
    }
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cellAt(sheet, range.top + y, range.left + x).fill ?? null),
    );
    gallery.art.set(key, rows.some((row) => row.some(Boolean)) ? { kind: 'pixels', rows } : undefined);
  }
  return (
    gallery.art.get(key) ??
    warn(
      field,
      'bad-picture',
      'No cell of this range is painted. Give its cells a fill colour, which a CSV file cannot keep.',
    )
  );
}
