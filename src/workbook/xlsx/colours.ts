import type { XmlCursor } from './xml.ts';

/** What a workbook's numbered colours stand for, each as `rrggbb`. */
export interface Palette {
  readonly theme: readonly (string | undefined)[];
  readonly indexed: readonly (string | undefined)[];
}

/** A colour as a style names it. */
export interface ColourChoice {
  readonly rgb: string | undefined;
  readonly theme: number;
  readonly indexed: number;
  readonly tint: number;
}

/** Styles count light before dark, though the theme lists dark first. */
const THEME_SLOTS = 'lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink'.split(
  ' ',
);

const PRIMARIES = '000000 ffffff ff0000 00ff00 0000ff ffff00 ff00ff 00ffff';

export const OFFICE_PALETTE: Palette = {
  theme: 'ffffff 000000 e7e6e6 44546a 4472c4 ed7d31 a5a5a5 ffc000 5b9bd5 70ad47 0563c1 954f72'.split(' '),
  indexed: `${PRIMARIES} ${PRIMARIES}
    800000 008000 000080 808000 800080 008080 c0c0c0 808080 9999ff 993366 ffffcc ccffff 660066 ff8080 0066cc ccccff
    000080 ff00ff ffff00 00ffff 800080 800000 008080 0000ff 00ccff ccffff ccffcc ffff99 99ccff ff99cc cc99ff ffcc99
    3366ff 33cccc 99cc00 ffcc00 ff9900 ff6600 666699 969696 003366 339966 003300 333300 993300 993366 333399 333333
    000000 ffffff`.split(/\s+/),
};

export function readTheme(xml: XmlCursor): Palette['theme'] {
  const slots = new Map<string, string | undefined>();
  while (xml.nextIn(1)) {
    // Spare schemes may follow the one in use.
    if (xml.name !== 'clrScheme' || slots.size > 0) continue;
    for (const slot of xml.children()) {
      if (xml.nextIn(xml.depth)) slots.set(slot, hex(xml.attribute('lastClr') ?? xml.attribute('val')));
    }
  }
  return THEME_SLOTS.map((slot, index) => slots.get(slot) ?? OFFICE_PALETTE.theme[index]);
}

export function readColourChoice(xml: XmlCursor): ColourChoice {
  return {
    rgb: hex(xml.attribute('rgb')),
    theme: Number(xml.attribute('theme')),
    indexed: Number(xml.attribute('indexed')),
    tint: Number(xml.attribute('tint')),
  };
}

/** As `#rrggbb`. */
export function resolveColour(
  { rgb, theme, indexed, tint }: ColourChoice,
  palette: Palette,
): string | undefined {
  const base = rgb ?? palette.theme[theme] ?? palette.indexed[indexed];
  return base && `#${tint && Math.abs(tint) <= 1 ? tinted(base, tint) : base}`;
}

/** Spreadsheets ignore the alpha that comes first. */
function hex(text: string | undefined): string | undefined {
  return /[\da-f]{6}$/.exec(text?.toLowerCase() ?? '')?.[0];
}

/** A tint moves lightness towards white or black, and keeps hue and saturation. */
function tinted(colour: string, tint: number): string {
  const channels = [0, 2, 4].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const before = (Math.max(...channels) + Math.min(...channels)) / 2;
  const after = tint < 0 ? before * (1 + tint) : before + (255 - before) * tint;
  const room = (lightness: number): number => Math.min(lightness, 255 - lightness);
  const spread = room(before) === 0 ? 0 : room(after) / room(before);
  return channels
    .map((channel) =>
      Math.round(after + (channel - before) * spread)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');
}
