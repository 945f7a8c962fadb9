import { calculate, type Inputs } from '../calculate.ts';
import { isError, type Scalar } from '../values.ts';

/** A value as a spreadsheet shows it: a number to 15 digits, an error by its name. */
export function shown(value: Scalar): unknown {
  if (isError(value)) return value.error;
  return typeof value === 'number' ? Number(value.toPrecision(15)) : value;
}

export function answer(formula: string, inputs?: Inputs): unknown {
  return shown(calculate(formula, inputs));
}
