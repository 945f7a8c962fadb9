import { existsSync, readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { fail, ok, type Result } from '../core/result.ts';
import { loadWorkings } from '../games/load-workings.ts';
import { MAX_FILE_BYTES } from '../workbook/limits.ts';
import { readWorkbook } from '../workbook/read.ts';
import { Calculation } from '../workings/calculation.ts';
import { isWorkings } from '../workings/plan.ts';
import { layOut } from '../workings/sheet.ts';
import { fileFailure, writeWhole } from './files.ts';
import { print, printJson, reportFailure, WRONG_CALL } from './output.ts';
import { playGame, withGameFlags, type GameFlags } from './played-game.ts';

interface WorkingsFlags extends GameFlags {
  readonly output: string;
}

export function addWorkings(program: Command): void {
  withGameFlags(
    program
      .command('workings')
      .description('write how a game is worked out, as a workbook with live formulas')
      .argument('[game-or-world]'),
  )
    .requiredOption('-o, --output <file.xlsx>', 'the workbook to write')
    .option('--json', 'print one JSON object')
    .action(workings);
}

async function workings(name: string | undefined, flags: WorkingsFlags): Promise<void> {
  const path = flags.output;
  if (!/\.xlsx$/i.test(path))
    return reportFailure(
      fail('wrong-call', `Give -o a name that ends in .xlsx, not "${path}".`),
      flags,
      WRONG_CALL,
    );
  const played = await playGame(name, flags);
  if (!played) return;
  const free = await mayReplace(path);
  if (!free.ok) return reportFailure(free, flags);

  const { session, log } = played;
  const last = log.at(-1);
  const refused = last?.refused ? { move: last.move, message: last.messages.join(' ') } : undefined;
  const sheet = layOut((await loadWorkings(session.game.id))(session.view, { refused }));
  const { writeWorkings } = await import('../workings/file.ts');
  const written = await writeWhole(path, await writeWorkings(new Calculation(sheet)));
  if (!written.ok) return reportFailure(written, flags);

  if (flags.json) return printJson({ ok: true, game: session.game.id, seed: session.seed, log, file: path });
  print([
    ...log
      .filter((entry) => entry.refused)
      .map(({ move, messages }) => `> ${move} (refused)  ${messages.join(' ')}`),
    `Wrote the Workings of ${sheet.title} to ${path}.`,
  ]);
}

/** Only earlier Workings give way, so that a slip cannot destroy a world or any other workbook. */
async function mayReplace(path: string): Promise<Result<undefined>> {
  if (!existsSync(path)) return ok(undefined);
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size === 0) return ok(undefined);
    const read =
      stats.isFile() && stats.size <= MAX_FILE_BYTES ? await readWorkbook(readFileSync(path)) : undefined;
    if (read?.ok && isWorkings(read.value)) return ok(undefined);
  } catch (error) {
    return fileFailure('read', path, error);
  }
  return fail(
    'file-exists',
    `${path} is already there and is not a Workings file, so it was left as it is. Give another name.`,
  );
}
