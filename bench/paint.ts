import type { Page } from '@playwright/test';
import { formatTime, type Figure } from './harness.ts';
import { frameFigures, percentile, timeEvent, withHugeWorld, type Timing } from './page.ts';

const [WARM_UP, STEPS, OPENINGS] = [50, 200, 5];
/** Milliseconds between one paint and the next key. */
const PAUSES = { tapped: 150, held: 15 };
/** The built app in a browser, walking into unseen ground on a huge map, with undo and autosave on. */
export async function* measure(): AsyncIterable<Figure> {
  for (const look of ['glyphs', 'pictures'] as const) {
    yield* withHugeWorld(look === 'pictures', async function* (newPage, address) {
      yield* walk(await newPage(), address, look);
      if (look === 'pictures') yield await firstPictures(newPage, address);
    });
  }
}

async function* walk(page: Page, address: string, look: string): AsyncIterable<Figure> {
  await page.goto(address);
  await page.getByText('Turn 0').waitFor();
  for (let step = 0; step < WARM_UP; step++) await timeKey(page, PAUSES.held);
  for (const [pace, pause] of Object.entries(PAUSES)) {
    const timings: Timing[] = [];
    for (let step = 0; step < STEPS; step++) timings.push(await timeKey(page, pause));
    yield* frameFigures(`${look}: ${pace} key to paint`, timings);
  }
  await page.getByText(`Turn ${WARM_UP + 2 * STEPS}`).waitFor();
  await page.close();
}

async function firstPictures(newPage: () => Promise<Page>, address: string): Promise<Figure> {
  const times: number[] = [];
  while (times.length < OPENINGS) times.push(await firstPicture(await newPage(), address));
  const median = percentile(times, 0.5);
  return {
    work: 'the first picture of a world, over a second',
    ratio: median / 1000,
    atMost: 1,
    detail: `median ${formatTime(median)}, slowest ${formatTime(Math.max(...times))}`,
  };
}

/** From asking for Old Fort, with nothing cached, to the end of the frame that shows its ground and its figures' icons. */
async function firstPicture(page: Page, address: string): Promise<number> {
  await page.goto(new URL('index.html#/quest?world=old-fort', address).href, { waitUntil: 'commit' });
  const time = await page.evaluate(async () => {
    for (;;) {
      await new Promise(requestAnimationFrame);
      const chip = document.querySelector<HTMLCanvasElement>('.quest-pictured canvas');
      if (chip?.getContext('2d')!.getImageData(0, 0, chip.width, chip.height).data.some(Boolean)) break;
    }
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    return performance.now();
  });
  await page.close();
  return time;
}

/** The key is let go after the frame. Any sooner, and Chromium holds back the clock's message until the next frame. */
async function timeKey(page: Page, pause: number): Promise<Timing> {
  const timing = await timeEvent(page, 'keydown', () => page.keyboard.down('ArrowRight'));
  await page.keyboard.up('ArrowRight');
  await page.waitForTimeout(pause);
  return timing;
}
