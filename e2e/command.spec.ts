import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from '@playwright/test';
import { servePlay, sheetcade } from './support/command.ts';
import { xlsxOf } from './support/quest.ts';

const CLEAN = 'src/workbook/fixtures/clean.xlsx';
const MISTAKES = 'src/workbook/fixtures/mistakes.xlsx';

test('run prints one log entry for each move, and the view', () => {
  const { status, json } = sheetcade('run', CLEAN, '--moves', 's n undo', '--json', '--reveal');
  expect(status).toBe(0);
  expect(json).toMatchObject({
    ok: true,
    game: 'quest',
    seed: '0',
    view: { turn: 0, map: 'Yard', player: { x: 10, y: 8 } },
  });
  expect(json.log).toMatchObject([
    { move: 's', refused: true, messages: ['The stones have not moved in centuries.'] },
    { move: 'n', refused: false, messages: ['Old boards creak.'] },
    { move: 'undo', refused: false },
  ]);
  expect(json.truth.screen[7]).toBe('""""""#..@..#"""');
  expect(sheetcade('run', 'twenty-one', '--set', 'cards=10 9 2 1 1 1', '--moves', 'play').stdout).toContain(
    'You won!',
  );
});

test('run says what a game has to say before the first move', () => {
  expect(sheetcade('run', 'palindrome', '--set', 'input=madam, i').stdout).toMatch(
    /^Punctuation was left out/,
  );
  expect(sheetcade('run', 'palindrome', '--set', 'input=madam, i', '--json').json.opening).toEqual([
    expect.stringMatching(/^Punctuation was left out/),
  ]);
  expect(sheetcade('run', 'palindrome', '--set', 'input=madam  i').stdout).toBe('madam i madam\n');
});

test('check lists every mistake by cell, with status 1', () => {
  const { status, json } = sheetcade('check', MISTAKES, '--json');
  expect(status).toBe(1);
  expect(json).toMatchObject({ ok: false, maps: [{ name: 'Yard', width: 16, height: 10 }] });
  expect(json.problems).toContainEqual(
    expect.objectContaining({ severity: 'error', code: 'unknown-terrain', sheet: 'Yard', cell: 'D7' }),
  );
  expect(sheetcade('run', MISTAKES, '--json').json.problems).toEqual(json.problems);
  expect(sheetcade('check', CLEAN)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No problems.'),
  });
});

for (const [status, code, ...args] of [
  [1, 'file-not-found', 'check', 'nowhere.xlsx'],
  [1, 'file-not-found', 'run', 'pokr'],
  [1, 'unsupported-file', 'check', 'package.json'],
  [1, 'damaged-save', 'run', '--load', 'package.json'],
  [1, 'cannot-write', 'run', 'dice', '--save', 'no/such/folder.json'],
  [2, 'unknown-move', 'run', 'dice', '--moves', 'roll fly'],
  [2, 'unclosed-quote', 'run', 'palindrome', '--moves', '"input:a'],
  [2, 'bad-option', 'run', 'dice', '--set', 'rolls=abc'],
  [2, 'unknown-option', 'run', 'quest', '--set', 'hp=3'],
  [2, 'wrong-call', 'run', 'dice', '--fast'],
  [2, 'wrong-call', 'check'],
]) {
  test(`${args.join(' ')} fails with ${code}`, () => {
    expect(sheetcade(...args, '--json')).toMatchObject({
      status,
      stderr: '',
      json: { ok: false, problems: [{ code }] },
    });
    const plain = sheetcade(...args);
    expect(plain.status).toBe(status);
    expect(plain.stdout + plain.stderr).toMatch(/^error/);
    expect(plain.stderr).not.toMatch(/^\s+at /m);
  });
}

test('saving and loading is the same as playing straight on, and replaces nothing but a save', () => {
  const file = test.info().outputPath('save.json');
  sheetcade('run', 'quest', '--seed', 'a', '--moves', 'e explore', '--save', file);
  const straight = sheetcade(
    'run',
    'quest',
    '--seed',
    'a',
    '--moves',
    'e explore explore undo wait',
    '--json',
  ).json;
  expect(
    sheetcade('run', 'quest', '--load', file, '--moves', 'explore undo wait', '--save', file, '--json').json
      .view,
  ).toEqual(straight.view);
  expect(readdirSync(test.info().outputPath())).toEqual(['save.json']);

  for (const content of ['my notes', readFileSync(file, 'utf8').replace('"format":1', '"format":9')]) {
    writeFileSync(file, content);
    expect(sheetcade('run', 'dice', '--save', file).status).toBe(1);
    expect(readFileSync(file, 'utf8')).toBe(content);
  }
  expect(sheetcade('run', '--load', file, '--json').json.problems[0].code).toBe('newer-save');
});

test("a workbook's text cannot drive the terminal", async () => {
  const file = test.info().outputPath('world.xlsx');
  writeFileSync(
    file,
    await xlsxOf('@#', {
      Terrain: [{ ID: 'wall', Glyph: '#', BlocksMovement: true, BlockedMessage: 'a\x9b2Jb\u202ec' }],
    }),
  );
  expect(sheetcade('run', file, '--moves', 'e').stdout).toContain('a\\u009b2Jb\\u202ec');
  const { stdout, json } = sheetcade('run', file, '--moves', 'e', '--json');
  expect(stdout).not.toMatch(/[\x9b\u202e]/);
  expect(json.log[0].messages).toEqual(['a\x9b2Jb\u202ec']);
});

test('the server gives only the app and the world, only under its own name, and says when its port is busy', async () => {
  const { url, port, stop } = await servePlay(CLEAN);
  const statusOf = (path, headers = {}) =>
    new Promise((resolve, reject) =>
      get({ host: '127.0.0.1', port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
        'error',
        reject,
      ),
    );
  try {
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    for (const path of ['/', '/world', '/icon.svg']) expect(await statusOf(path)).toBe(200);
    for (const path of ['/clean.xlsx', '/../lib/cli.js', '/%2e%2e/%2e%2e/package.json', '/%', '/assets/'])
      expect(await statusOf(path)).toBe(404);
    expect(await statusOf('/world', { Host: `localhost:${port}` })).toBe(200);
    expect(await statusOf('/world', { Host: `localhost.example:${port}` })).toBe(403);
    expect(sheetcade('play', '--no-open', '--port', `${port}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  } finally {
    await stop();
  }
});
