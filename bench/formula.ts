import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { createRandom } from '../src/core/random.ts';
import { compile } from '../src/formula/index.ts';
import { formatTimes, race, type Figure } from './harness.ts';

const FORMULA = 'IF(Attack>Defence, Attack-Defence, 1)';
const BLOWS = 2000;

type Blow = Readonly<Record<'Attack' | 'Defence', number>>;

type Parser = new (config: {
  onVariable(name: string): { row: number; col: number };
  onCell(cell: { col: number }): number;
}) => { parse(text: string, at: { sheet: string; row: number; col: number }): unknown };

export async function* measure(): AsyncIterable<Figure> {
  const random = createRandom('bench', 'formula');
  const blows = Array.from({ length: BLOWS }, (): Blow => ({
    Attack: random.int(0, 20),
    Defence: random.int(0, 20),
  }));

  const compiled = compile<Blow>(FORMULA, {
    name: (name) => (name === 'Attack' ? ({ Attack }) => Attack : ({ Defence }) => Defence),
    sheet: () => undefined,
  });
  assert(compiled.ok);
  const ours = (blow: Blow): unknown => compiled.value.evaluate(blow);

  // The peer's names must stand for cells.
  let present = blows[0]!;
  const parser = new (createRequire(import.meta.url)('fast-formula-parser') as Parser)({
    onVariable: (name) => ({ row: 1, col: name === 'Attack' ? 1 : 2 }),
    onCell: ({ col }) => (col === 1 ? present.Attack : present.Defence),
  });
  const peer = (blow: Blow): unknown => {
    present = blow;
    return parser.parse(FORMULA, { sheet: 'Sheet', row: 2, col: 1 });
  };

  assert.deepEqual(blows.map(ours), blows.map(peer));
  const times = await race({ ours: () => blows.map(ours), 'fast-formula-parser': () => blows.map(peer) });
  yield {
    work: 'one formula, compiled once',
    ratio: times['fast-formula-parser'] / times.ours,
    atLeast: 100,
    detail: `${formatTimes(times, BLOWS)}; the peer parses at each call`,
  };
}
