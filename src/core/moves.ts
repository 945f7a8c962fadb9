import { fail, ok, type Result } from './result.ts';

/** Splits a line of moves at its spaces. Double quotes keep spaces inside a move, and `""` inside them is a quote. */
export function splitMoves(line: string): Result<string[]> {
  if (line.split('"').length % 2 === 0) {
    return fail('unclosed-quote', 'The moves have a double quote that is never closed.');
  }
  const moves = line.match(/(?:"[^"]*"|[^\s"])+/g) ?? [];
  return ok(
    moves.map((move) => move.replace(/"((?:[^"]|"")*)"/g, (_, text: string) => text.replaceAll('""', '"'))),
  );
}

/** The line that `splitMoves` reads back as these moves. */
export function joinMoves(moves: readonly string[]): string {
  return moves.map((move) => (/^[^\s"]+$/.test(move) ? move : `"${move.replaceAll('"', '""')}"`)).join(' ');
}
