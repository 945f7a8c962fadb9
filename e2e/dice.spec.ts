import { expect, expectUsable, PHONE, saved, test } from './support/test.ts';

const key = (page, name) => page.getByRole('button', { name, exact: true });
const player = (page, number) => page.getByRole('region', { name: `Player ${number}` });
const YELLOW = 'rgb(255, 226, 138)';

test('a game by keyboard stops at its result, survives a reload, and gives way to the next', async ({
  page,
}) => {
  await page.goto('#/dice?seed=golden');
  await expect(page.getByText('Ready to roll')).toBeVisible();
  for (let repeats = 0; repeats < 13; repeats++) await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(page.getByRole('main')).toContainText(
    'Player 1 wins the game Level on wins, 77 to 76 on total',
  );
  await expect(player(page, 1).getByRole('img', { name: '6 and 4' })).toBeVisible();
  await expect(player(page, 1)).toHaveCSS('background-color', YELLOW);
  await expect(player(page, 2)).not.toHaveCSS('background-color', YELLOW);
  await expectUsable(page);

  await saved(page);
  await page.reload();
  await expect(player(page, 2)).toContainText('4 wins · total 76');
  await page.keyboard.press('r');
  await expect(page.getByText('Roll 1 of 10')).toBeVisible();
});

test.describe('on a phone in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('the number of rolls is checked, and the pip is kept', async ({ page }) => {
    await page.goto('#/dice?seed=golden');
    await key(page, 'Roll').tap();
    await key(page, '10 rolls').tap();
    await expect(page.getByRole('dialog')).toContainText('without a result, at roll 1');
    for (const wrong of ['0', 'abc']) {
      await page.getByRole('textbox', { name: 'Rolls' }).fill(wrong);
      await key(page, 'Start game').tap();
      await expect(page.getByRole('dialog')).toContainText(`from 1 to 1,000, not "${wrong}"`);
    }
    await expect(page.getByText('Roll 1 of 10')).toBeVisible();
    await page.getByRole('textbox', { name: 'Rolls' }).fill('1,000');
    await key(page, 'Start game').tap();
    await key(page, 'Roll all').tap();
    await expect(page.getByRole('main')).toContainText(/wins the game|is a draw/);

    await page.getByRole('button', { name: 'Pip' }).tap();
    await key(page, 'Star').tap();
    await key(page, 'Faces').tap();
    await saved(page);
    await page.reload();
    const faces = page.getByRole('list', { name: 'Face arrays' });
    await expect(faces.getByText('★')).toHaveCount(21);
    await expect(player(page, 1).getByRole('img')).toContainText('★');
    await expect(key(page, 'Roll')).toBeInViewport({ ratio: 1 });
    await expectUsable(page);
    await key(page, 'Faces').tap();
    await expect(faces).toBeHidden();
  });
});

test('Redo keeps the keyboard’s focus when there is no more to redo, and then goes', async ({ page }) => {
  await page.goto('#/dice');
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await page.getByRole('button', { name: 'Undo' }).press('Enter');
  const redo = page.getByRole('button', { name: 'Redo' });
  await redo.press('Enter');
  await expect(redo).toBeDisabled();
  await expect(redo).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(redo).toBeHidden();
});
