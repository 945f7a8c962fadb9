import { playOnce, type RunOrder } from '../../playtest/run.ts';
import type { World } from '../../world/world.ts';

/** The world comes once, and then an order for each run. */
export type PlaytestRequest = { readonly world: World } | RunOrder;

let world: World;

self.onmessage = ({ data }: MessageEvent<PlaytestRequest>) => {
  if ('world' in data) world = data.world;
  else self.postMessage(playOnce(world, data));
};
