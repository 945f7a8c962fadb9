import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FOLDER = '.cache/fonts';
const FONTS = { 'mono.woff2': 'DejaVuSansMono.ttf', 'mono-bold.woff2': 'DejaVuSansMono-Bold.ttf' };

/** Other characters fall back on the device's own fonts. */
const KEPT = [
  [0x20, 0x17f], // Latin
  [0x391, 0x3c9], // Greek
  [0x2010, 0x2044], // punctuation
  [0x2190, 0x21d5], // arrows
  [0x2200, 0x2265], // mathematics
  [0x2302, 0x2302], // house
  [0x2500, 0x25ff], // boxes, blocks and shapes
  [0x2605, 0x2606], // stars
  [0x2620, 0x266f], // suits, chess and others
  [0x2690, 0x2699], // flags and tools
  [0x2713, 0x2740], // ticks and flowers
] as const;

/** Cuts the monospaced font down to the characters that games use. */
export function cutFonts(): Plugin {
  return {
    name: 'cut-fonts',
    async buildStart() {
      const text = KEPT.flatMap(([from, to]) =>
        Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i)),
      ).join('');
      await mkdir(FOLDER, { recursive: true });
      for (const [name, source] of Object.entries(FONTS)) {
        if (existsSync(`${FOLDER}/${name}`)) continue;
        const font = await readFile(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${source}`));
        await writeFile(
          `${FOLDER}/${name}`,
          await subsetFont(font, text, { targetFormat: 'woff2', noHinting: true, noLayoutClosure: true }),
        );
      }
    },
  };
}
