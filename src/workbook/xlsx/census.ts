import type { Failure } from '../../core/result.ts';
import { tooManyCells } from '../limits.ts';
import type { Archive } from './archive.ts';
import type { Contents } from './contents.ts';

/** `<c><v>1</v></c>` */
export const SHORTEST_CELL = 15;

const [LESS, GREATER, SLASH, SPACE, BANG, EQUALS, C, R, O, W, T, V] = Array.from('<>/ !=crowtv', (mark) =>
  mark.charCodeAt(0),
);
/** More than any cell's text, so that what waits for the next piece is never much to copy. */
const LONGEST_TEXT = 200_000;

/**
 * Finds the cell that takes sheets past `room` without keeping any, several times faster than reading them.
 * It knows only the plain XML that spreadsheets write, so finding none proves nothing: reading has the last word.
 * A sheet's declared dimension is no use here, because it counts cells that have only formatting.
 */
export function findExcess(archive: Archive, sheets: Contents['sheets'], room: number): Failure | undefined {
  for (const { name, path } of sheets) {
    const census = new Census(room);
    let rest: Uint8Array = new Uint8Array(0);
    for (const piece of archive.peek(path)) {
      const bytes = new Uint8Array(rest.length + piece.length);
      bytes.set(rest);
      bytes.set(piece, rest.length);
      const whole = bytes.lastIndexOf(GREATER!) + 1;
      const outcome = census.count(bytes.subarray(0, whole));
      if (outcome === 'over') return tooManyCells(name, census.row, census.column);
      rest = bytes.subarray(whole);
      if (outcome === 'unsure' || rest.length > LONGEST_TEXT) return undefined;
    }
    room -= census.height * census.width;
  }
  return undefined;
}

class Census {
  row = -1;
  column = -1;
  height = 0;
  width = 0;
  readonly #room: number;

  constructor(room: number) {
    this.#room = room;
  }

  /** `bytes` start and end between tags. */
  count(bytes: Uint8Array): 'over' | 'unsure' | undefined {
    for (let at = 0; at < bytes.length - 2; at++) {
      if (bytes[at] !== LESS) continue;
      const first = bytes[at + 1];
      const second = bytes[at + 2];
      if (first === SLASH) {
        const endsValue =
          (second === V || second === T) && bytes[at + 3] === GREATER && at > 0 && bytes[at - 1] !== GREATER;
        at += 3;
        if (!endsValue) continue;
        this.height = Math.max(this.height, this.row + 1);
        this.width = Math.max(this.width, this.column + 1);
        if (this.height * this.width > this.#room) return 'over';
      } else if (first === C && (second === SPACE || second === GREATER || second === SLASH)) {
        this.column++;
        at = this.#readAddress(bytes, at + 2);
      } else if (first === R && second === O && bytes[at + 3] === W) {
        this.row++;
        this.column = -1;
        at = this.#readAddress(bytes, at + 4);
      } else if (first === BANG) {
        return 'unsure';
      }
    }
    return undefined;
  }

  /** Moves to the `r="K9"` or `r="9"` of a tag if it has one, and gives how far it has looked. */
  #readAddress(bytes: Uint8Array, from: number): number {
    let at = from;
    while (bytes[at] !== GREATER && !(bytes[at] === SPACE && bytes[at + 1] === R && bytes[at + 2] === EQUALS))
      at++;
    if (bytes[at] === GREATER) return at;
    let column = 0;
    let row = 0;
    for (at += 4; bytes[at]! >= 65 && bytes[at]! <= 90; at++) column = column * 26 + bytes[at]! - 64;
    for (; bytes[at]! >= 48 && bytes[at]! <= 57; at++) row = row * 10 + bytes[at]! - 48;
    if (column > 0) this.column = column - 1;
    if (row > 0) this.row = row - 1;
    return at;
  }
}
