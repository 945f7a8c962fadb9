import type { Hold, Player } from './table.ts';

export type Move =
  /** `answer` sets player 2's holds in the same move, so that a computer's choice is replayed and undone with it. */
  | { readonly kind: 'deal'; readonly answer?: Hold }
  | { readonly kind: 'hold'; readonly player: Player; readonly card: number }
  | { readonly kind: 'holds'; readonly player: Player; readonly hold: Hold };

const parseHold = (digits: string): Hold => [...digits].map((digit) => digit === '1');
export const formatHold = (hold: Hold): string => hold.map(Number).join('');

export function parseMove(text: string): Move | undefined {
  const [kind, first = '', second = ''] = text.split(':');
  const player = first === '1' ? 1 : 2;
  if (text === 'deal') return { kind: 'deal' };
  if (/^deal:[01]{5}$/.test(text)) return { kind: 'deal', answer: parseHold(first) };
  if (!/^(hold:[12]:[1-5]|holds:[12]:[01]{5})$/.test(text)) return undefined;
  return kind === 'hold'
    ? { kind, player, card: Number(second) }
    : { kind: 'holds', player, hold: parseHold(second) };
}

export function formatMove(move: Move): string {
  switch (move.kind) {
    case 'deal':
      return move.answer ? `deal:${formatHold(move.answer)}` : 'deal';
    case 'hold':
      return `hold:${move.player}:${move.card}`;
    case 'holds':
      return `holds:${move.player}:${formatHold(move.hold)}`;
  }
}
