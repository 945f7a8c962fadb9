import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { englishWordsModule } from './scripts/english-words.ts';

/** These need LibreOffice, and run with `--mode office`. */
const OFFICE = 'src/**/*.office.test.ts';

/** A test that replaces a module or a global has a process to itself. The rest share, which saves loading the code for each. */
const MOCKING = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && /\bvi\.\w/.test(readFileSync(path, 'utf8')));

export default defineConfig(({ mode }) => ({
  plugins: [englishWordsModule()],
  test: {
    setupFiles: ['src/core/testing/seed-properties.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    projects: (mode === 'office'
      ? [{ name: 'office', include: [OFFICE] }]
      : [
          { name: 'plain', include: ['src/**/*.test.ts'], exclude: [OFFICE, ...MOCKING], isolate: false },
          { name: 'mocking', include: MOCKING },
        ]
    ).map((test) => ({ extends: true, test })),
  },
}));
