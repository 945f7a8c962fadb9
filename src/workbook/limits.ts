import { cellName } from '../core/address.ts';
import { fail, type Failure } from '../core/result.ts';

const MB = 1024 * 1024;

/** The most that a file, or all the CSV files of a folder, may hold. */
export const MAX_FILE_BYTES = 50 * MB;
/** The most that a file may hold once it is unzipped and its filled-down formulas are spelled out. */
export const MAX_CONTENT_BYTES = 200 * MB;
/** The most cells in all sheets together, each counted from A1 to its last value. */
export const MAX_CELLS = 5_000_000;
/** The most cells with a formula in a workbook that is recalculated. */
export const MOST_FORMULAS = 500_000;

export function fileTooLarge(bytes: number): Failure {
  return fail(
    'file-too-large',
    `This workbook is ${Math.ceil((bytes / MB) * 10) / 10} MB, and the limit is ${MAX_FILE_BYTES / MB} MB. ` +
      'Remove pictures and sheets that the game does not need.',
  );
}

export function contentTooLarge(): Failure {
  return fail(
    'content-too-large',
    `Unpacked, this workbook is over the limit of ${MAX_CONTENT_BYTES / MB} MB. ` +
      'Remove sheets that the game does not need, and clear the formatting of unused rows and columns.',
  );
}

/** `row` and `column` are those of the value that crossed the limit. */
export function tooManyCells(sheet: string, row: number, column: number): Failure {
  const cell = cellName(row, column);
  return fail(
    'too-many-cells',
    `Sheet "${sheet}" reaches ${cell}, which takes the workbook past the limit of ${MAX_CELLS / 1e6} million cells. ` +
      'Each sheet counts from A1 to its last value: clear stray cells far from the rest, or remove a sheet.',
    { sheet, cell },
  );
}

/** Its number is not written by `toLocaleString`, whose first call would slow the opening of every world. */
export const TOO_MANY_FORMULAS = {
  code: 'too-many-formulas',
  message:
    `This workbook has more than ${MOST_FORMULAS / 1000},000 formulas, which is the limit. ` +
    'Replace those that need not change with their values, or remove a sheet.',
};

export function tooManyFormulas(sheet: string, row: number, column: number): Failure {
  return fail(TOO_MANY_FORMULAS.code, TOO_MANY_FORMULAS.message, { sheet, cell: cellName(row, column) });
}
