import { cellName, columnName, inRange, rangeName } from '../../core/address.ts';
import { isOver, type SnakeState } from './rules.ts';
import { DIRECTIONS, rangeOf, selectionName, wayBetween, type Direction } from './selection.ts';
import { ARROWS, countArrows, sheetRange, type Counts } from './zone.ts';

export interface SnakeView extends SnakeState {
  /** The way that the last move went. It is null at the start and after Clear. */
  readonly direction: Direction | null;
  readonly counts: Counts;
  readonly cells: number;
  readonly filled: number;
  /** The largest count less the smallest. */
  readonly gap: number;
  readonly over: boolean;
  /** From 0 to 1. It is null in play. */
  readonly score: number | null;
}

export function viewOf(state: SnakeState): SnakeView {
  const counts = countArrows(state.zone);
  const numbers = Object.values(counts);
  const cells = state.zone.length * state.zone[0]!.length;
  const filled = numbers.reduce((sum, count) => sum + count);
  const gap = Math.max(...numbers) - Math.min(...numbers);
  const over = isOver(state);
  const score = over ? (state.mode === 'snake' ? filled : cells - gap) / cells : null;
  const direction = state.key ?? wayBetween(state.previous, state.selection);
  return { ...state, direction, counts, cells, filled, gap, over, score };
}

export function jsonOf(view: SnakeView): object {
  return {
    ...view,
    selection: selectionName(view.selection),
    previous: selectionName(view.previous),
    crash: view.crash && cellName(view.crash.row, view.crash.column),
  };
}

/** A score in whole percent. Only a perfect one reads 100%. */
export function scoreText(score: number): string {
  return `${score < 1 ? Math.min(99, Math.round(score * 100)) : 100}%`;
}

/** Why a finished game ended. */
export function endingOf({ crash }: SnakeView): string {
  return crash ? `${cellName(crash.row, crash.column)} was already filled.` : 'The zone is full.';
}

export function messagesOf(view: SnakeView): string[] {
  return view.score === null ? [] : [`${endingOf(view)} Your score is ${scoreText(view.score)}.`];
}

export function linesOf(view: SnakeView): string[] {
  const { bottom, right } = sheetRange(view.zone);
  const selected = rangeOf(view.selection);
  const line = (label: string, cell: (column: number) => string): string =>
    (label.padStart(2) + Array.from({ length: right + 1 }, (_, column) => cell(column)).join('')).trimEnd();
  const cellOf = (row: number, column: number): string => {
    const text = view.zone[row - 1]?.[column - 1] ?? ' ';
    return inRange(selected, row, column) ? `[${text}]` : ` ${text} `;
  };
  const counts = DIRECTIONS.map((direction) => `${ARROWS[direction]} ${view.counts[direction]}`).join('  ');
  return [
    line('', (column) => ` ${columnName(column)}`.padEnd(3)),
    ...Array.from({ length: bottom + 1 }, (_, row) => line(`${row + 1}`, (column) => cellOf(row, column))),
    `${rangeName(selected)} is selected. ${view.filled} of ${view.cells} filled: ${counts}`,
    ...messagesOf(view),
  ];
}
