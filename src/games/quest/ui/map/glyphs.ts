export const FONT = "'Sheetcade Mono', 'DejaVu Sans Mono', ui-monospace, monospace";

export interface GlyphStyle {
  readonly colour: string;
  /** Things and creatures are bold and outlined, so that they stand out from any ground. */
  readonly raised?: boolean;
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
  pen.font = raised ? `700 ${Math.round(size * 0.7)}px ${FONT}` : `${Math.round(size * 0.6)}px ${FONT}`;
  pen.textAlign = 'center';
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
