import { placeOf, type Problem } from '../core/result.ts';

export const BAD_INPUT = 1;
export const WRONG_CALL = 2;

export interface OutputFlags {
  readonly json?: boolean;
}

/** Control characters, and those that turn the direction of text, would let a workbook rewrite the terminal. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** One line that a terminal shows as it is. */
export function safe(line: string): string {
  return line.replace(/\r\n|[\n\t]/g, ' ').replace(UNSAFE, escaped);
}

export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${safe(line)}\n`).join(''));
}

export function printJson(data: object): void {
  process.stdout.write(`${JSON.stringify(data).replace(UNSAFE, escaped)}\n`);
}

export function problemLine(problem: Problem): string {
  const place = placeOf(problem);
  const count = problem.count ? ` (${problem.count.toLocaleString('en')} cells)` : '';
  return `${problem.severity}${place && ` ${place}`}: ${problem.message}${count}`;
}

/** Says why a command could not be carried out. */
export function reportFailure(
  { problems, maps }: { readonly problems: readonly Problem[]; readonly maps?: readonly object[] },
  { json }: OutputFlags,
  status = BAD_INPUT,
): void {
  if (json) printJson({ ok: false, problems, maps });
  else print(problems.map(problemLine), process.stderr);
  process.exitCode = status;
}

/** Shows progress on one line of a terminal, and nothing anywhere else. Call it with nothing to clear the line. */
export function showProgress(share?: number, doing = ''): void {
  if (!process.stderr.isTTY) return;
  const line = share === undefined ? '' : `${Math.round(share * 100)}% ${safe(doing)}`;
  process.stderr.write(`\r\x1b[K${line.slice(0, process.stderr.columns - 1)}`);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
