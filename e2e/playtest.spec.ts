import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { sheetcade } from './support/command.ts';
import { downloaded, key, playScene, xlsxOf } from './support/quest.ts';
import { expect, expectUsable, PHONE, test } from './support/test.ts';

/** A fight that goes either way, and an orb that is walled in. */
const DUEL = [
  ['#########', '#@..g.*#o', '#########'],
  {
    Game: { Title: 'The <b>Duel', Hits: 'RAND()<0.5', HP: 9 },
    Creatures: [{ ID: 'goblin', HP: 9, Attack: 3 }],
    Items: [{ ID: 'cup', Glyph: '*' }, { ID: 'orb' }],
    Events: [{ On: 'take', What: 'cup', Do: 'win' }],
  },
] as const;

async function openPlaytest(page, ...scene) {
  await playScene(page, ...scene);
  if (page.viewportSize().width === PHONE.viewport.width) await key(page, 'Menu').click();
  await key(page, 'Maker').click();
  await key(page, 'Playtest').click();
  return page.getByRole('dialog', { name: /^Playtest/ });
}

test('the command finds the same on any number of threads, and its proof wins', async ({ page }, info) => {
  const [world, report] = [info.outputPath('duel.xlsx'), info.outputPath('report.html')];
  writeFileSync(world, await xlsxOf(...DUEL));
  const { status, json } = sheetcade('playtest', world, '--json', '--threads', '3', '--report', report);
  expect(status).toBe(0);
  expect(json).toMatchObject({
    ok: true,
    runs: 20,
    lost: 20 - json.won,
    stuck: 0,
    killers: [{ text: 'A goblin' }],
  });
  expect(sheetcade('playtest', world, '--json', '--threads', '1', '--report', report).json).toEqual(json);
  const { seed, moves } = json.proof;
  expect(sheetcade('run', world, '--seed', seed, '--moves', moves, '--json').json.view.status).toBe('won');

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(report).href);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The <b>Duel');
  await expect(page.locator('.playtest-sheet')).toHaveCSS('background-color', 'rgb(16, 21, 19)');
  expect(requests).toHaveLength(1);
  await expectUsable(page);
});

test('the command refuses a wrong count, and never writes a report over another file', async () => {
  expect(sheetcade('playtest', 'starter', '--runs', '0', '--json')).toMatchObject({
    status: 2,
    json: { ok: false },
  });
  const notes = test.info().outputPath('notes.html');
  writeFileSync(notes, 'Mine.');
  const { status, json } = sheetcade('playtest', 'starter', '--report', notes, '--json');
  expect([status, json.problems[0].code, readFileSync(notes, 'utf8')]).toEqual([1, 'file-exists', 'Mine.']);
});

test('the page shows the findings, and gives the report and a proof that wins', async ({ page }, info) => {
  const dialog = await openPlaytest(page, ...DUEL);
  await expect(dialog.getByRole('status').first()).toContainText('It can be won');
  await expect(dialog.getByRole('row', { name: /A goblin/ })).toBeVisible();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'orb' })).toContainText('Items!');
  await expect(dialog.getByRole('img', { name: 'Heat map of Map' })).toBeVisible();
  await expectUsable(page);

  const saved = async (name) => readFileSync(await downloaded(page, name, info.outputPath(name)), 'utf8');
  expect(await saved('Report')).toContain('Deaths: ');
  const { seed, moves } = JSON.parse(await saved('Proof'));
  const world = info.outputPath('duel.xlsx');
  writeFileSync(world, await xlsxOf(...DUEL));
  expect(sheetcade('run', world, '--seed', seed, '--moves', moves, '--json').json.view.status).toBe('won');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Stop ends a long playtest and keeps the runs that were played', async ({ page }) => {
    const field = Array.from({ length: 15 }, (_, y) => (y === 0 ? '@' : '.').padEnd(40, '.'));
    const dialog = await openPlaytest(page, field);
    await dialog.getByRole('radio', { name: '100 runs' }).check();
    await expect(dialog).toContainText(/Played [1-9]\d? of 100 runs/);
    await key(page, 'Stop').click();
    await expect(dialog).toContainText(/Stopped after [1-9]\d? of 100 runs/);
    await expect(dialog.getByRole('status').first()).toContainText('This world cannot be won');
    await expectUsable(page);
  });
});
