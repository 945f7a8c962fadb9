import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FUNCTIONS } from './index.ts';

test('the reference lists every function with its arguments, and no other', () => {
  const page = readFileSync(new URL('../../../docs/formulas.md', import.meta.url), 'utf8');
  const section = page.split('\n## ').find((part) => part.startsWith('Functions'))!;
  const firstCells = section.match(/^\|[^|]*/gm)!.join();
  const listed = [...firstCells.matchAll(/`([^`]*)`/g)].map(([, call]) => call);
  expect(listed.sort()).toEqual([...FUNCTIONS].map(([name, { usage }]) => `${name}(${usage})`).sort());
});
