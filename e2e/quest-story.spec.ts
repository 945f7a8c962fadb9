import type { Page } from '@playwright/test';
import { expect, expectUsable, PHONE, test } from './support/test.ts';

const NUMBER_PAD = { nw: 7, n: 8, e: 6, se: 3, s: 2, sw: 1 };
const OVER_THE_COINS_TO_PELL = 'e e e n n n nw se s s s se e sw s s s sw';

async function openOldFort(page: Page) {
  await page.goto('#/quest?seed=story');
  await expect(page.getByRole('heading', { name: 'The Old Fort', level: 2 })).toBeVisible();
}

test('a tonic is bought from the shop by keyboard', async ({ page }) => {
  await openOldFort(page);
  for (const step of OVER_THE_COINS_TO_PELL.split(' '))
    await page.keyboard.press(`Numpad${NUMBER_PAD[step]}`);
  const shop = page.getByRole('region', { name: 'Talking to Pell' });
  const tonic = shop.getByRole('button', { name: 'Nettle tonic: heals 14 (10 gold)' });
  await expect(shop).toContainText('You have 10 gold.');
  await expectUsable(page);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(tonic).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(shop).toContainText('You have 0 gold.');
  await expect(tonic).toBeHidden();
  await expect(page.getByRole('listitem').filter({ hasText: 'Nettle tonic ×2' })).toBeVisible();

  await page.keyboard.press('Digit1');
  await expect(shop).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Maud is answered by touch', async ({ page }) => {
    await openOldFort(page);
    await page.getByRole('button', { name: 'South-west' }).tap();
    const talk = page.getByRole('region', { name: 'Talking to Maud' });
    await expect(talk).toContainText('The goblins took my kettle.');
    await expectUsable(page);

    await talk.getByRole('button', { name: 'Where are the goblins?' }).tap();
    await expect(talk).toBeHidden();
    await expect(
      page.getByRole('paragraph').filter({ hasText: 'Maud: Over the bridge' }).first(),
    ).toBeVisible();
  });
});
