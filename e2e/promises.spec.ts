import { readdirSync, readFileSync } from 'node:fs';
import { sheetcade } from './support/command.ts';
import { key, log, nameBox } from './support/quest.ts';
import { readRecords, writeRecords } from './support/records.ts';
import { publicSurface } from './support/surface.ts';
import { expect, saved, test } from './support/test.ts';

// The files here are what users of a release have. If one of these tests fails, mend the product, not the file.
const FORMAT_1 = 'e2e/fixtures/format-1';
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('nothing that programs depend on has gone, and whatever is added is on record', async () => {
  const [recorded, present] = [json('e2e/fixtures/surface.json'), await publicSurface()];
  expect(
    recorded.filter((line) => !present.includes(line)),
    'gone',
  ).toEqual([]);
  expect(
    present.filter((line) => !recorded.includes(line)),
    'to add to surface.json',
  ).toEqual([]);
});

test('a format 1 workbook is the same world', () => {
  const { status, json: outcome } = sheetcade('run', `${FORMAT_1}/world.xlsx`, '--reveal', '--json');
  expect(status).toBe(0);
  expect(outcome).toMatchObject(json(`${FORMAT_1}/world.expected.json`));
});

for (const name of readdirSync(FORMAT_1).filter((file) => file.endsWith('.save.json'))) {
  test(`${name} opens as it was left`, () => {
    const { status, json: outcome } = sheetcade('run', '--load', `${FORMAT_1}/${name}`, '--json');
    expect(status).toBe(0);
    expect(outcome.view).toMatchObject(json(`${FORMAT_1}/${name.replace('.save', '.expected')}`));
  });
}

test('format 1 browser storage opens, whole', async ({ page }) => {
  await page.goto('./');
  await writeRecords(page, json(`${FORMAT_1}/backup.json`).records);
  const main = page.getByRole('main');

  await page.goto('#/quest');
  await expect(nameBox(page)).toHaveText('K7');
  await expect(log(page)).toContainText('So they sent you.');
  await key(page, 'Saves').click();
  await key(page, 'Load In the lodge').click();
  await expect(nameBox(page)).toHaveText('K8');

  await page.goto('#/poker');
  await expect(page.getByRole('checkbox', { name: 'Record' })).toBeChecked();
  await key(page, 'History').click();
  await expect(page.getByRole('dialog')).toContainText('History (1)');
  await page.goto('#/dice');
  await expect(main).toContainText('Roll 2 of 10');
  await expect(page.getByRole('button', { name: /^Pip/ })).toContainText('★');
  await page.goto('#/snake');
  await expect(main).toContainText('Score 100% ★ Your best');
  await page.goto('#/palindrome');
  await key(page, 'Saved').click();
  await expect(page.getByRole('dialog')).toContainText('racecar');
  await page.goto('#/twenty-one');
  await expect(main).toContainText('You won!');

  await saved(page);
  expect(Object.keys(await readRecords(page)).filter((name) => name.startsWith('set-aside/'))).toEqual([]);
});
