import { FACES } from './faces.ts';
import { gameWinner, higher, isOver, sumsOf, type DiceState, type Pair, type Winner } from './rules.ts';

export interface DiceView extends Omit<DiceState, 'seed'> {
  readonly sums: Pair;
  /** Who won the roll in view. It is null before the first. */
  readonly rollWinner: Winner | null;
  readonly over: boolean;
  /** Who won the game. It is null in play. */
  readonly winner: Winner | null;
}

export function viewOf(state: DiceState): DiceView {
  const { rolls, game, rolled, dice, wins, totals, tally, recent } = state;
  const sums = sumsOf(dice);
  const over = isOver(state);
  const rollWinner = rolled > 0 ? higher(sums) : null;
  const winner = over ? gameWinner(state) : null;
  return { dice, sums, rollWinner, wins, totals, over, winner, game, rolled, rolls, tally, recent };
}

export function rollSentence({ sums, rollWinner }: DiceView): string {
  return rollWinner
    ? `Player ${rollWinner} wins the roll, ${margin(sums)}.`
    : `Both roll ${sums[0]}: nobody wins the roll.`;
}

/** How a finished game came out, and why. */
export function verdict({ winner, wins, totals }: DiceView): { result: string; reason: string } {
  if (!winner) return { result: 'The game is a draw', reason: 'Level on wins and on total' };
  return {
    result: `Player ${winner} wins the game`,
    reason: higher(wins) ? `${margin(wins)} on wins` : `Level on wins, ${margin(totals)} on total`,
  };
}

export function messagesOf(view: DiceView): string[] {
  if (view.rolled === 0) return [];
  if (!view.over) return [rollSentence(view)];
  const { result, reason } = verdict(view);
  return [rollSentence(view), `${result}. ${reason}.`];
}

export function linesOf(view: DiceView): string[] {
  const player = (i: 0 | 1): string[] => {
    const notes = [`Player ${i + 1}`, `sum ${view.sums[i]}`, `wins ${view.wins[i]}, total ${view.totals[i]}`];
    return notes.map((note, row) => `${view.dice[i].map((die) => pipRow(die, row)).join(' ')}  ${note}`);
  };
  return [
    `Roll ${view.rolled} of ${view.rolls}`,
    '',
    ...player(0),
    '',
    ...player(1),
    '',
    ...messagesOf(view),
  ];
}

function pipRow(die: number, row: number): string {
  const pips = [0, 1, 2].map((column) => (FACES[die - 1]?.[row * 3 + column] ? '●' : ' '));
  return `[${pips.join(' ')}]`;
}

function margin(pair: Pair): string {
  return [Math.max(...pair), Math.min(...pair)].map((count) => count.toLocaleString('en')).join(' to ');
}
