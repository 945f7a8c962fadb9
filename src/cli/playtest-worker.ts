import { parentPort, workerData } from 'node:worker_threads';
import { playOnce, type RunOrder } from '../games/quest/playtest/run.ts';
import type { World } from '../games/quest/world/world.ts';

parentPort!.on('message', (order: RunOrder) => parentPort!.postMessage(playOnce(workerData as World, order)));
