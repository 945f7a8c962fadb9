import { existsSync } from 'node:fs';
import { aptInstall, canUseApt, findProgram, run } from './programs.js';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

/**
 * The browser for the tests: CHROME_PATH, or a Chrome or Chromium on PATH. With neither, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  return chosen || findProgram(NAMES);
}

export function installBrowserIfMissing() {
  if (findBrowser()) return;
  if (canUseApt()) aptInstall('chromium');
  else run('npx', ['playwright', 'install', 'chromium']);
}
