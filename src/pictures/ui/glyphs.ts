const FONT = "'Sheetcade Mono', 'DejaVu Sans Mono', ui-monospace, monospace";

export interface GlyphStyle {
  readonly colour: string;
  /** Things and creatures are bold and outlined, so that they stand out from any ground. */
  readonly raised?: boolean;
}

const fonts = new WeakMap<CanvasRenderingContext2D, number>();

/** A canvas does not notice its font arriving, so what was drawn before this settles must be drawn again. */
export function loadFont(): Promise<unknown> {
  return Promise.allSettled(['400', '700'].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
}

/** Setting a font is slow even when it is the same, and most glyphs of a frame share one. */
export function setFont(pen: CanvasRenderingContext2D, pixels: number, bold = false): void {
  const wanted = Math.round(pixels) * (bold ? -1 : 1);
  // Resizing a canvas resets its font, and its alignment with it.
  if (fonts.get(pen) === wanted && pen.textAlign === 'center') return;
  fonts.set(pen, wanted);
  pen.font = `${bold ? 700 : 400} ${Math.round(pixels)}px ${FONT}`;
  pen.textAlign = 'center';
}

/** Draws a glyph in the middle of the tile whose corner is at (x, y), all in device pixels. */
export function drawGlyph(
  pen: CanvasRenderingContext2D,
  glyph: string,
  x: number,
  y: number,
  size: number,
  { colour, raised }: GlyphStyle,
): void {
  if (glyph === ' ') return;
  setFont(pen, size * (raised ? 0.7 : 0.6), raised);
  const [middle, baseline] = [x + size / 2, y + size * (raised ? 0.73 : 0.7)];
  if (raised) {
    pen.lineJoin = 'round';
    pen.lineWidth = size / 8;
    pen.strokeStyle = '#17130a';
    pen.strokeText(glyph, middle, baseline, size * 0.86);
  }
  pen.fillStyle = colour;
  pen.fillText(glyph, middle, baseline, size * 0.86);
}
