import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/browser.js';
import { formatTime, type Figure } from './harness.ts';
import { openMap } from './maps.ts';

const COMMAND = 'dist/lib/cli.js';
const SIDE = 1000;
const ROAD = SIDE / 2;
const [WARM_UP, STEPS] = [50, 200];
/** Milliseconds between one paint and the next key. */
const PAUSES = { tapped: 150, held: 15 };
const FRAME_MS = 16;

/** For one key: the time that the page was busy, and the time that passed, which includes waiting for the frame. */
interface Timing {
  readonly busy: number;
  readonly passed: number;
}

/** The built app in a browser, walking into unseen ground on a huge map, with undo and autosave on. */
export async function* measure(): AsyncIterable<Figure> {
  assert(existsSync(COMMAND), 'This row needs the built app: npm run build');
  const folder = await mkdtemp(join(tmpdir(), 'sheetcade-'));
  await writeWorld(folder);
  const server = spawn(process.execPath, [COMMAND, 'play', folder, '--port', '0', '--no-open']);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const [printed] = (await once(server.stdout, 'data')) as [Buffer];
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
    await page.goto(/http:\S+/.exec(String(printed))![0]);
    await page.getByText('Turn 0').waitFor();
    for (let step = 0; step < WARM_UP; step++) await timeKey(page, PAUSES.held);
    for (const [pace, pause] of Object.entries(PAUSES)) {
      const timings: Timing[] = [];
      for (let step = 0; step < STEPS; step++) timings.push(await timeKey(page, pause));
      const percentile = (share: number, part: keyof Timing): number =>
        timings.map((timing) => timing[part]).sort((a, b) => a - b)[Math.floor(share * STEPS)]!;
      const spread = (part: keyof Timing): string =>
        `median ${formatTime(percentile(0.5, part))}, 95th percentile ${formatTime(percentile(0.95, part))}`;
      yield {
        work: `${pace} key to paint, over a frame`,
        ratio: percentile(0.95, 'busy') / FRAME_MS,
        atMost: 1,
        detail: spread('busy'),
      };
      yield { work: 'with the wait for the frame', detail: spread('passed') };
    }
    await page.getByText(`Turn ${WARM_UP + 2 * STEPS}`).waitFor();
  } finally {
    await browser.close();
    server.kill();
    await rm(folder, { recursive: true });
  }
}

async function timeKey(page: Page, pause: number): Promise<Timing> {
  const timing = await page.evaluateHandle(() => ({
    result: new Promise<Timing>((resolve) => {
      // Added last, so it runs after the game's own listener and the render that follows it.
      addEventListener(
        'keydown',
        ({ timeStamp }) => {
          const handled = performance.now();
          requestAnimationFrame(() => {
            const frameBegan = performance.now();
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () =>
              resolve({
                busy: handled - timeStamp + performance.now() - frameBegan,
                passed: performance.now() - timeStamp,
              });
            port2.postMessage(null);
          });
        },
        { once: true },
      );
    }),
  }));
  await page.keyboard.press('ArrowRight');
  const result = await timing.evaluate(({ result }) => result);
  await page.waitForTimeout(pause);
  return result;
}

async function writeWorld(folder: string): Promise<void> {
  const { isWall } = openMap(SIDE);
  const row = (y: number): string =>
    Array.from({ length: SIDE }, (_, x) => (y !== ROAD && isWall(x, y) ? 2 : 1)).join();
  const sheets = {
    Game: `Setting,Value\nStart,"Plain (100, ${ROAD + 1})"`,
    Terrain: 'ID,Glyph,Background,BlocksMovement,BlocksVision\n1,.,#5b8a43,no,no\n2,#,#958b78,yes,yes',
    Plain: Array.from({ length: SIDE }, (_, y) => row(y)).join('\n'),
  };
  for (const [name, text] of Object.entries(sheets)) await writeFile(join(folder, `${name}.csv`), text);
}
