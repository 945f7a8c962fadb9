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
const [WARM_UP, STEPS] = [50, 400];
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
    const timings: Timing[] = [];
    for (let step = 0; step < WARM_UP + STEPS; step++) timings.push(await timeKey(page, 'ArrowRight'));
    await page.getByText(`Turn ${WARM_UP + STEPS}`).waitFor();

    const percentile = (share: number, part: keyof Timing): number =>
      timings
        .slice(WARM_UP)
        .map((timing) => timing[part])
        .sort((a, b) => a - b)[Math.floor(share * STEPS)]!;
    const spread = (part: keyof Timing): string =>
      `median ${formatTime(percentile(0.5, part))}, 95th percentile ${formatTime(percentile(0.95, part))}`;
    yield {
      work: 'key to paint, busy, over a frame',
      ratio: percentile(0.95, 'busy') / FRAME_MS,
      atMost: 1,
      detail: spread('busy'),
    };
    yield { work: 'with the wait for the frame', detail: spread('passed') };
  } finally {
    await browser.close();
    server.kill();
    await rm(folder, { recursive: true });
  }
}

async function timeKey(page: Page, key: string): Promise<Timing> {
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
  await page.keyboard.press(key);
  const result = await timing.evaluate(({ result }) => result);
  // As fast as a held key repeats.
  await page.waitForTimeout(30);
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
