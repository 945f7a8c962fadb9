import type { Page } from '@playwright/test';
import { key, nameBox } from './support/quest.ts';
import { expect, expectUsable, PHONE, test } from './support/test.ts';

const cell = (page: Page, name: string) => page.locator(`#game-${name}`);

async function press(page: Page, keys: string) {
  for (const name of keys.split(' ')) await page.keyboard.press(name === 'Enter' ? name : `Arrow${name}`);
}

/** A hand in which Player 1 holds one card and Player 2 stands. */
async function playPoker(page: Page, deal: () => Promise<void>, hold: () => Promise<void>) {
  await page.goto('#/sheet?world=poker&seed=a');
  await expect(nameBox(page)).toHaveText('E11');
  await deal();
  await expect(cell(page, 'B11')).toContainText('42 are left');
  const held = await cell(page, 'E6').textContent();
  await hold();
  await expect(cell(page, 'E7')).toHaveText('HELD');
  await deal();
  await expect(cell(page, 'B11')).toContainText('38 are left');
  await deal();
  await expect(cell(page, 'E6')).toHaveText(held);
  await expect(cell(page, 'B11')).toHaveText(/^Player \d wins/);
  await expect(cell(page, 'C14')).toHaveText(await cell(page, 'D5').textContent());
  await expectUsable(page);
}

async function playDice(page: Page, roll: () => Promise<void>, rollAll: () => Promise<void>) {
  await page.goto('#/sheet?world=dice&seed=a');
  await expect(nameBox(page)).toHaveText('K17');
  await roll();
  await expect(cell(page, 'B17')).toHaveText('Roll 1 of 10');
  const sums = [await cell(page, 'K6').textContent(), await cell(page, 'K12').textContent()];
  // One more shows which pip was picked.
  await expect(page.getByRole('gridcell', { name: '●' })).toHaveCount(Number(sums[0]) + Number(sums[1]) + 1);
  await rollAll();
  await expect(page.locator('.game-ending h2')).toHaveText(/^Player \d wins the game/);
  await expect(cell(page, 'B20')).toHaveText('10');
  await expectUsable(page);
}

test('the Poker remix is played to a showdown by keyboard', ({ page }) =>
  playPoker(
    page,
    () => press(page, 'Enter'),
    () => press(page, 'Up Up Up Up Up Enter Down Down Down Down Down'),
  ));

test('the Dice remix is played to its end by keyboard', ({ page }) =>
  playDice(
    page,
    () => press(page, 'Enter'),
    () => press(page, 'Left Enter'),
  ));

test('Remix, in a table game’s Workings, leads to its workbook in the Studio', async ({ page }) => {
  await page.goto('#/twenty-one');
  await key(page, 'Workings').first().click();
  await page.getByRole('link', { name: 'Remix' }).click();
  await cell(page, 'E12').click();
  await expect(cell(page, 'B15')).toHaveText('1');
  await expect(page).toHaveURL(/#\/studio/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the Poker remix is played to a showdown by touch', ({ page }) =>
    playPoker(
      page,
      () => cell(page, 'E11').tap(),
      () => cell(page, 'E6').tap(),
    ));

  test('the Dice remix is played to its end by touch', ({ page }) =>
    playDice(
      page,
      () => cell(page, 'K17').tap(),
      () => cell(page, 'G17').tap(),
    ));
});

for (const [size, use, action] of [
  ['a desktop', {}, 'click'],
  ['a phone', PHONE, 'tap'],
] as const) {
  test.describe(`the other remixes on ${size}`, () => {
    test.use(use);
    const hit = async (page: Page, cells: string) => {
      for (const name of cells.split(' ')) await cell(page, name)[action]();
    };

    test('Game of 21 is dealt once, and then a thousand times', async ({ page }) => {
      await page.goto('#/sheet?world=twenty-one&seed=a');
      await hit(page, 'E12');
      await expect(cell(page, 'E15')).toHaveText(await cell(page, 'B11').textContent());
      await hit(page, 'C12');
      await expect(cell(page, 'B15')).toHaveText(/^1,?001$/);
    });

    test('Snake ends on a filled cell, and keeps its score', async ({ page }) => {
      await page.goto('#/sheet?world=snake&seed=a');
      await hit(page, 'B2 C2 C3 B3 B2');
      await expect(cell(page, 'K17')).toHaveText('4%');
    });

    test('a palindrome is given a capital, and saved', async ({ page }) => {
      await page.goto('#/sheet?world=palindrome&seed=a');
      await hit(page, 'B10 N2');
      await expect(cell(page, 'B26')).toHaveText('Never odo reven');
    });
  });
}
