import { defineConfig } from 'vite';
import { cutFonts } from './scripts/cut-fonts.ts';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [cutFonts()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  worker: { format: 'es' },
  build: { outDir: 'dist/app', modulePreload: { polyfill: false } },
});
