import { inRange, type CellAt, type CellRange } from '../../core/address.ts';
import type { Direction } from './selection.ts';

export const ARROWS = { left: '←', up: '↑', right: '→', down: '↓' } as const;
export const EMPTY = '.';

/** A text for each row, with an arrow or `EMPTY` for each cell. Its first cell is B2. */
export type Zone = readonly string[];
export type Counts = Readonly<Record<Direction, number>>;

export function emptyZone(width: number, height: number): Zone {
  return Array<string>(height).fill(EMPTY.repeat(width));
}

export function zoneRange(zone: Zone): CellRange {
  return { top: 1, left: 1, bottom: zone.length, right: zone[0]!.length };
}

/** The zone with its border. */
export function sheetRange(zone: Zone): CellRange {
  const { bottom, right } = zoneRange(zone);
  return { top: 0, left: 0, bottom: bottom + 1, right: right + 1 };
}

export function holds(outer: CellRange, { top, left, bottom, right }: CellRange): boolean {
  return inRange(outer, top, left) && inRange(outer, bottom, right);
}

export function isFilled(zone: Zone, { row, column }: CellAt): boolean {
  return (zone[row - 1]?.[column - 1] ?? EMPTY) !== EMPTY;
}

export function isFull(zone: Zone): boolean {
  return !zone.some((row) => row.includes(EMPTY));
}

export function write(zone: Zone, { top, left, bottom, right }: CellRange, direction: Direction): Zone {
  const arrows = ARROWS[direction].repeat(right - left + 1);
  return zone.map((row, i) =>
    i + 1 >= top && i + 1 <= bottom ? row.slice(0, left - 1) + arrows + row.slice(right) : row,
  );
}

export function countArrows(zone: Zone): Counts {
  const all = zone.join('');
  const count = (direction: Direction): number => all.split(ARROWS[direction]).length - 1;
  return { left: count('left'), up: count('up'), right: count('right'), down: count('down') };
}
