let segmenter: Intl.Segmenter | undefined;

/** Splits text into what a reader takes for characters, so that accents and emoji stay whole. */
export function graphemes(text: string): string[] {
  // Most glyphs are one code unit, and the segmenter is slow to start.
  if (text.length === 1) return [text];
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
