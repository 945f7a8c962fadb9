import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../games/index.ts';
import { read } from '../workbook/testing/files.ts';
import { addWorkings } from './workings.ts';

function newPath(name = 'out.xlsx') {
  const folder = mkdtempSync(join(tmpdir(), 'sheetcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

async function workings(...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command();
  addWorkings(program);
  await program.parseAsync(['workings', ...args, '--json'], { from: 'user' });
  const answer = { ...JSON.parse(write.mock.calls[0][0]), status: process.exitCode ?? 0 };
  write.mockRestore();
  process.exitCode = undefined;
  return answer;
}

const cellsOf = async (path) => (await read(readFileSync(path))).sheets[0].rows.flat();

test('every game writes formulas with their results, over earlier Workings', async () => {
  const path = newPath();
  for (const { id } of GAMES) {
    expect(await workings(id, '-o', path)).toMatchObject({ ok: true, game: id, status: 0 });
    expect(
      (await cellsOf(path)).filter((cell) => cell?.formula && cell.value !== null).length,
    ).toBeGreaterThan(10);
  }
});

test('text that starts with = stays text', async () => {
  const path = newPath();
  await workings('palindrome', '--set', 'input==1+2', '-o', path);
  const cell = (await read(readFileSync(path))).sheets[0].rows[1][1];
  expect([cell.value ?? cell, cell.formula]).toEqual(['=1+2', undefined]);
});

test('another workbook is never replaced', async () => {
  const [path, world] = [newPath(), 'src/workbook/fixtures/clean.xlsx'];
  copyFileSync(world, path);
  expect(await workings('dice', '-o', path)).toMatchObject({
    status: 1,
    problems: [{ code: 'file-exists' }],
  });
  expect(readFileSync(path)).toEqual(readFileSync(world));
});

test('a name that is not .xlsx is a wrong call', async () => {
  const path = newPath('out.csv');
  expect((await workings('dice', '-o', path)).status).toBe(2);
  expect(existsSync(path)).toBe(false);
});
