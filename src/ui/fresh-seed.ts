const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** A short seed that is easy to read out: it has no letters that look like digits. */
export function freshSeed(length = 6): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(length)),
    (bits) => LETTERS[bits % LETTERS.length],
  ).join('');
}
