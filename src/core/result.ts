/** Something wrong with what a user gave us. Codes are stable; wording is not. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly sheet: string | null;
  /** An A1 address. When the same mistake is in many cells, the first of them. */
  readonly cell: string | null;
  readonly message: string;
  /** How many cells have this same mistake, when it is more than one. */
  readonly count?: number;
}

export interface Failure {
  readonly ok: false;
  readonly problems: readonly Problem[];
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: string, message: string, at: { sheet?: string; cell?: string } = {}): Failure {
  return {
    ok: false,
    problems: [{ severity: 'error', code, sheet: at.sheet ?? null, cell: at.cell ?? null, message }],
  };
}

/** The problems' messages as one text. */
export function explain({ problems }: Failure): string {
  return problems.map((problem) => problem.message).join(' ');
}

/** Where a problem is, as a spreadsheet names it (`Fort!D7`), or nothing if it has no place. */
export function placeOf({ sheet, cell }: Pick<Problem, 'sheet' | 'cell'>): string {
  if (sheet === null) return cell ?? '';
  const name = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(sheet) ? sheet : `'${sheet.replaceAll("'", "''")}'`;
  return cell === null ? name : `${name}!${cell}`;
}
