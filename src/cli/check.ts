import type { Command } from 'commander';
import { withChecks } from '../games/quest/checks/index.ts';
import type { WorldReading } from '../games/quest/world/build-world.ts';
import { openWorld } from './open-world.ts';
import { BAD_INPUT, plural, print, printJson, problemLine, type OutputFlags } from './output.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("list a world's problems by sheet and cell")
    .argument('<world>')
    .option('--json', 'print one JSON object')
    .action(check);
}

async function check(world: string, { json }: OutputFlags): Promise<void> {
  const reading = withChecks(await openWorld(world));
  const { problems, maps, leftOut } = reading;
  if (json) printJson({ ok: reading.world !== undefined, problems, maps, leftOut });
  else print(describeReading(reading));
  if (!reading.world) process.exitCode = BAD_INPUT;
}

export function describeReading({ problems, maps, leftOut }: WorldReading): string[] {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return [
    ...problems.map(problemLine),
    ...maps.map(({ name, width, height }) => `Map: ${name}, ${width} × ${height}`),
    ...(leftOut.length > 0 ? [`Left out, as neither table nor map: ${leftOut.join(', ')}`] : []),
    problems.length === 0
      ? 'No problems.'
      : `${plural(errors, 'error')}, ${plural(problems.length - errors, 'warning')}.`,
  ];
}
