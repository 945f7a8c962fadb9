import { rankHolds, type Position } from '../hands/odds.ts';
import type { Player } from '../table.ts';

export interface Question {
  readonly position: Position;
  readonly player: Player;
}

addEventListener('message', ({ data }: MessageEvent<Question>) =>
  postMessage(rankHolds(data.position, data.player)),
);
