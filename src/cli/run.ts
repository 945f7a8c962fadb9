import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { fail, ok, type Result } from '../core/result.ts';
import { parseSave } from '../core/save.ts';
import type { Session } from '../core/session.ts';
import { truthOf } from '../games/quest/rules/printing.ts';
import type { QuestState } from '../games/quest/rules/state.ts';
import { readText, writeWhole } from './files.ts';
import { print, printJson, reportFailure } from './output.ts';
import { playGame, withGameFlags, type GameFlags } from './played-game.ts';

interface RunFlags extends GameFlags {
  readonly save?: string;
  readonly reveal?: boolean;
}

export function addRun(program: Command): void {
  withGameFlags(
    program
      .command('run')
      .description('play moves without a browser and print the outcome')
      .argument('[game-or-world]'),
  )
    .option('--save <file>', 'write a save after the moves')
    .option('--reveal', 'in Quest, also print what the player cannot see')
    .option('--json', 'print one JSON object')
    .action(run);
}

async function run(name: string | undefined, flags: RunFlags): Promise<void> {
  const played = await playGame(name, flags);
  if (!played) return;
  const { session, log } = played;
  const saved = flags.save === undefined ? ok(undefined) : await save(session, flags.save);
  if (!saved.ok) return reportFailure(saved, flags);

  const { game, seed } = session;
  const quest = game.id === 'quest' ? (session.state as QuestState) : undefined;
  const truth = flags.reveal && quest ? truthOf(quest) : undefined;
  if (flags.json) return printJson({ ok: true, game: game.id, seed, log, view: session.toJson(), truth });
  print([
    ...(flags.load === undefined ? (quest?.opening ?? []) : []),
    ...log.map(({ move, refused, messages }) =>
      `> ${move}${refused ? ' (refused)' : ''}  ${messages.join(' ')}`.trimEnd(),
    ),
    ...game.toText(session.view),
    ...(truth ? ['', 'In truth:', ...truth.screen] : []),
  ]);
}

/** Replaces only a save that this version can open, so that a slip cannot destroy a workbook or a newer save. */
async function save(session: Session, path: string): Promise<Result<undefined>> {
  if (existsSync(path) && !(statSync(path).isFile() && statSync(path).size === 0)) {
    const text = statSync(path).isFile() ? await readText(path) : undefined;
    if (!text?.ok || !parseSave(text.value).ok) {
      return fail(
        'file-exists',
        `${path} is already there and is not a save that this Sheetcade can open, so it was left as it is. Give another name.`,
      );
    }
  }
  return writeWhole(path, JSON.stringify(session.save()));
}
