import { readdirSync, readFileSync } from 'node:fs';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { tablesPage } from './reference.ts';

test('the manual’s page of tables is current', async () => {
  await expect(await format(tablesPage(), { parser: 'markdown', printWidth: 110 })).toMatchFileSnapshot(
    '../../../../docs/tables.md',
  );
});

test('the manual lists every code that reading and checking give', () => {
  const manual = readFileSync('docs/workbook.md', 'utf8');
  const codes = [
    'games/quest/world',
    'games/quest/checks',
    'games/quest/templates',
    'workbook',
    'workbook/xlsx',
  ].flatMap((folder) =>
    readdirSync(`src/${folder}`)
      .filter((file) => /^[\w-]+\.ts$/.test(file))
      .flatMap((file) =>
        [
          ...readFileSync(`src/${folder}/${file}`, 'utf8').matchAll(
            /(?:(?:error|warn|fail)\(|code:)\s*'([a-z-]+)'/g,
          ),
        ].map(([, code]) => code),
      ),
  );
  expect(codes).toContain('unknown-terrain');
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
