import type { Game } from '../core/game.ts';
import type { GameEntry } from './index.ts';

const RULES = import.meta.glob<Game>('./*/game.ts', { import: 'default' });

export function loadRules({ id }: GameEntry): Promise<Game> {
  return RULES[`./${id}/game.ts`]!();
}
