import { readFileSync, writeFileSync } from 'node:fs';
import { sheetcade } from './support/command.ts';
import {
  downloaded,
  formulaBar,
  key,
  lastLine,
  log,
  nameBox,
  playScene,
  press,
  tileAt,
} from './support/quest.ts';
import { expect, expectUsable, saved, test } from './support/test.ts';

const CASTLE = [
  { Hall: '@k!rL..', Tower: '...$.o' },
  {
    Game: { Damage: 'Attacker.Attack' },
    Terrain: [
      {
        ID: 'gate',
        Name: 'gate',
        Glyph: 'L',
        BlocksMovement: true,
        BlocksVision: true,
        OpensTo: 'doorway',
        Key: 'key',
      },
    ],
    Creatures: [
      { ID: 'rat', HP: 5, Attack: 4, Behaviour: 'still' },
      { ID: 'ogre', HP: 99, Attack: 99, Behaviour: 'still' },
    ],
    Items: [
      { ID: 'key', Kind: 'key' },
      { ID: 'potion', Glyph: '!', Kind: 'potion', Heal: 5, Effect: 'haste' },
      { ID: 'crown', Glyph: '$', Kind: 'treasure', Value: 50 },
    ],
    Effects: [{ ID: 'haste', Turns: 20, Speed: 10 }],
    Exits: [{ From: 'Hall!G1', To: 'Tower!A1', Message: 'Up you go.' }],
    Events: [{ On: 'take', What: 'crown', If: 'rat.Defeated>0', Do: 'win', Value: 'The crown is yours.' }],
  },
];
const hitPoints = (page) => page.getByRole('meter', { name: 'Hit points' });

test('fight, pick up, unlock, take an exit, reload, and carry on to the end', async ({ page }) => {
  await playScene(page, ...CASTLE);
  await page.mouse.move(...(await tileAt(page, 'D', 1)));
  await expect(formulaBar(page)).toContainText('Rat Hostile, 5 of 5 hit points.');
  await page.mouse.move(...(await tileAt(page, 'F', 1)));
  await expect(formulaBar(page)).toContainText('Unseen');

  await press(page, 'd d d d');
  await expect(log(page)).toContainText('You pick up a key.');
  await expect(lastLine(page)).toContainText('The rat is defeated.');
  await expect(hitPoints(page)).toContainText('12/20');
  await key(page, 'Use potion').click();
  await expect(hitPoints(page)).toContainText('17/20');
  await press(page, 'd d');
  await expect(lastLine(page)).toContainText('You open the gate with the key.');
  await press(page, 'k');
  await expect(lastLine(page)).toContainText('You close the gate.');
  await press(page, 'd d d d');
  await expect(page.getByRole('heading', { name: 'Tower' })).toBeVisible();
  await expectUsable(page);

  await saved(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Tower' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Haste');
  await expect(log(page)).toContainText('Up you go.');
  await key(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Hall', level: 2 })).toBeVisible();
  await press(page, 'd o');
  await expect(page.getByRole('region', { name: 'The end' })).toContainText('The crown is yours.');
  await expectUsable(page);

  await saved(page);
  await page.getByRole('link', { name: 'Arcade' }).click();
  await expect(formulaBar(page)).toContainText(/Tower, saved at turn \d+/);
});

test('a lost game can be undone', async ({ page }) => {
  await playScene(page, '@.o', { Creatures: CASTLE[1].Creatures });
  await press(page, 'd');
  const ending = page.getByRole('region', { name: 'The end' });
  await expect(ending).toContainText('You were killed by an ogre.');
  await ending.getByRole('button', { name: 'Undo' }).click();
  await expect(hitPoints(page)).toContainText('20/20');
});

test('it can be played without seeing the map', async ({ page }) => {
  await playScene(page, ...CASTLE);
  const spoken = page.locator('[aria-live=polite]');
  await press(page, 'l d');
  await expect(spoken).toContainText('Key. In sight, 1 step east.');
  await press(page, 'Escape n');
  await expect(page.getByRole('dialog')).toContainText('Hostile, 5 of 5 hit points. In sight, 3 steps east.');
  await expectUsable(page);
  await key(page, 'Go to Key at B1').press('Enter');
  await expect(spoken).toContainText('You pick up a key.');
  await press(page, 'i');
  await expectUsable(page);
  await key(page, 'Drop key').press('Enter');
  await expect(spoken).toContainText('You drop the key.');
});

test('named saves and save files bring their world, and a bad file changes nothing', async ({
  page,
}, info) => {
  await playScene(page, ...CASTLE);
  await press(page, 'd');
  await key(page, 'Saves').click();
  await page.getByRole('textbox').fill('<b>By the key</b>');
  await key(page, 'Save').click();
  await expect(key(page, 'Load <b>By the key</b>')).toBeVisible();
  await expectUsable(page);
  const file = await downloaded(page, 'Download this game', info.outputPath('save.json'));
  expect(sheetcade('run', '--load', file, '--moves', 'e', '--save', file).status).toBe(0);

  await page.goto('#/quest?world=starter');
  await key(page, 'Saves').click();
  const newer = info.outputPath('newer.json');
  writeFileSync(newer, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), format: 2 }));
  await page.locator('dialog input[type=file]').setInputFiles(newer);
  await expect(page.getByRole('dialog')).toContainText('from a newer Sheetcade');
  await page.locator('dialog input[type=file]').setInputFiles(file);
  await expect(nameBox(page)).toHaveText('C1');
  await key(page, 'Saves').click();
  await key(page, 'Load <b>By the key</b>').click();
  await expect(nameBox(page)).toHaveText('B1');
});
