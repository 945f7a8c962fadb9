import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fails the build if the first screen needs more gzipped script than this. All else loads on demand. */
export function firstScreenBudget(mostBytes: number): Plugin {
  return {
    name: 'first-screen-budget',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports } of needed) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      }
      const bytes = [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const summary = `The first screen loads ${(bytes / 1000).toFixed(1)} kB of gzipped script; its budget is ${mostBytes / 1000} kB.`;
      if (bytes > mostBytes) this.error(summary);
      console.log(summary);
    },
  };
}
