// Reads one world, and prints the most memory that the process has held, in megabytes.
import { existsSync, readFileSync } from 'node:fs';
import { readWorld } from '../src/games/quest/index.ts';

const { world } = await readWorld(readFileSync(process.argv[2]!));
if (!world) throw new Error('The world was not read.');

// On Linux maxRSS starts from the size of the parent process.
const STATUS = '/proc/self/status';
const own = existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1] : undefined;
console.log(Math.round(Number(own ?? process.resourceUsage().maxRSS) / 1024));
