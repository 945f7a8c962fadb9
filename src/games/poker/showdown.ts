import type { Card } from './hands/cards.ts';
import { evaluate, handName, type HandName } from './hands/evaluate.ts';
import { PLAYERS, type Player } from './table.ts';

export interface Showdown {
  readonly names: readonly HandName[];
  readonly headers: readonly string[];
  /** 0 is a tie. */
  readonly winner: Player | 0;
}

export function showdownOf(hands: readonly (readonly Card[])[]): Showdown {
  const strengths = hands.map((cards) => evaluate(...(cards as Parameters<typeof evaluate>)));
  const names = strengths.map(handName);
  const lead = strengths[0]! - strengths[1]!;
  const winner = lead === 0 ? 0 : lead > 0 ? 1 : 2;
  const high = names[0] === names[1] && names[0] !== 'high card' ? 'high ' : '';
  const headers = names.map((name, side) => (PLAYERS[side] === winner ? `${high}${name} wins` : name));
  return { names, headers, winner };
}

export function describeShowdown({ headers, winner }: Showdown): string {
  return `Player 1: ${headers[0]!}. Player 2: ${headers[1]!}.${winner === 0 ? ' It is a tie.' : ''}`;
}
