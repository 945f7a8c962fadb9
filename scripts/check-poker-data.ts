// Runs Exercism's poker showdowns: npx tsx scripts/check-poker-data.ts FOLDER
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { evaluate, parseCard } from '../src/games/poker/index.ts';

interface Showdown {
  readonly description: string;
  readonly input: { readonly hands: string[] };
  readonly expected: string[];
}

function winners(hands: string[]): string[] {
  const strengths = hands.map((hand) =>
    evaluate(...(hand.split(' ').map(parseCard) as Parameters<typeof evaluate>)),
  );
  return hands.filter((_, i) => strengths[i] === Math.max(...strengths));
}

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Name the folder that holds poker/exercism-poker.json.');
  process.exit(2);
}

const { cases } = JSON.parse(readFileSync(join(folder, 'poker/exercism-poker.json'), 'utf8')) as {
  cases: Showdown[];
};
const failures = cases.filter(({ input, expected }) => String(winners(input.hands)) !== String(expected));
for (const { description } of failures) console.log(`Differs: ${description}`);
console.log(`Showdowns: ${cases.length - failures.length} of ${cases.length} match`);
if (failures.length > 0) process.exitCode = 1;
