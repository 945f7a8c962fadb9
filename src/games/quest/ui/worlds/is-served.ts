import { LIVE_META } from '../../world/served.ts';

/** Whether `sheetcade play WORLD` is serving this page. */
export function isWorldServed(): boolean {
  return document.querySelector(`meta[name="${LIVE_META}"]`) !== null;
}
