import type { Game, GivenOptions } from '../../core/game.ts';
import { fail, ok, type Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import type { WorkbookWorld } from '../kind.ts';
import type { WorldVersion } from '../version.ts';
import type { SaveRecord } from './records.ts';

/** A game in one version of a world, as it is saved and resumed. */
export interface Playthrough<World extends WorkbookWorld = WorkbookWorld, S extends Session = Session> {
  readonly version: WorldVersion<World>;
  readonly session: S;
  /** Any JSON that the screen wants kept beside the save, such as its log. */
  readonly journal?: unknown;
  /** What a screen reader should say of this moment. */
  readonly spoken?: string;
}

export type MoveOf<Shown extends Playthrough> = Parameters<Shown['session']['play']>[0];

/** Why a playthrough is being shown anew. */
export type Cause<Shown extends Playthrough = Playthrough> =
  | { readonly type: 'begun' | 'resumed' }
  | { readonly type: 'remark' | 'edited'; readonly text: string }
  | {
      readonly type: 'move';
      readonly move: MoveOf<Shown>;
      readonly played: ReturnType<Shown['session']['play']>;
    };

export type Summary = Pick<SaveRecord, 'place' | 'turn' | 'status'>;

/** What a `Host` must know of a kind of game. */
export interface PlaythroughRules<Shown extends Playthrough = Playthrough> {
  readonly rules: Game;
  /** For lists of saves. `place` may be empty. */
  summary(session: Shown['session']): Summary;
  /** A checkpoint is kept after each move that changes this. */
  stage(session: Shown['session']): string;
  /** The options that start a game in an edited world where this one stands. */
  carry(session: Shown['session'], world: Shown['version']['world'], now: string): GivenOptions;
  /** Adds what the screen needs. The journal is as it was last shown or stored: it may be missing or damaged. */
  show(playthrough: Playthrough<Shown['version']['world'], Shown['session']>, cause: Cause<Shown>): Shown;
}

/** Makes a world of stored cells, as the rules do for a save. */
export function worldOfCells(rules: Game, workbook: unknown): Result<WorkbookWorld> {
  if (workbook === undefined) return fail('damaged-save', 'Its workbook is no longer in this browser.');
  const options = rules.readOptions({ workbook });
  return options.ok ? ok((options.value as { world: WorkbookWorld }).world) : options;
}
