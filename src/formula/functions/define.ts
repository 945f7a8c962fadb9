import { spend } from '../budget.ts';
import { firstOf, lift, toGrid, type Grid, type Value } from '../grid.ts';
import { truncate } from '../numbers.ts';
import type { Site } from '../site.ts';
import { scalarTerm, singleValued, type Term } from '../term.ts';
import { finite, isError, limited, toBoolean, toNumber, toText } from '../values.ts';
import type { FormulaError, Plain, Scalar } from '../values.ts';

export interface Definition {
  /** The arguments as a user sees them, which also says how many: `text, [count]` or `number, …`. */
  readonly usage: string;
  /** Whether further arguments come two at a time. */
  readonly inPairs?: boolean;
  build(args: readonly Term[], site: Site): Term;
}

export type Definitions = Readonly<Record<string, Definition>>;

/** How a function reads one argument. An error that it gives is the function's result. */
export interface Parameter<T> {
  read(value: Value): T | FormulaError;
  /** Takes a range or array whole. Otherwise the function is applied to each of its cells. */
  readonly whole?: boolean;
  /** Hands errors to the function. */
  readonly keepsErrors?: boolean;
  /** The value when the argument is not there. */
  readonly missing?: T;
}

export const NUMBER: Parameter<number> = { read: (value) => toNumber(firstOf(value)) };
export const FLAG: Parameter<boolean> = { read: (value) => toBoolean(firstOf(value)) };
export const PLAIN: Parameter<Plain> = { read: firstOf };
export const ANY: Parameter<Scalar> = { read: firstOf, keepsErrors: true };
export const GRID: Parameter<Grid> = {
  read: (value) => (isError(value) ? value : toGrid(value)),
  whole: true,
};

export const INTEGER: Parameter<number> = {
  read(value) {
    const number = NUMBER.read(value);
    return isError(number) ? number : truncate(number);
  },
};

export const TEXT: Parameter<string> = {
  read(value) {
    const text = toText(firstOf(value));
    if (!isError(text)) spend(text.length);
    return text;
  },
};

export function optional<T, Missing = undefined>(
  parameter: Parameter<T>,
  missing?: Missing,
): Parameter<T | Missing> {
  return { ...parameter, missing };
}

type ParametersFor<Args extends unknown[]> = { readonly [K in keyof Args]: Parameter<Args[K]> };
type Body = (...args: unknown[]) => Value;

/** A function that gives one value. It works out all its arguments first, and is lifted over arrays. */
export function define<Args extends unknown[]>(
  usage: string,
  parameters: ParametersFor<Args>,
  body: (...args: NoInfer<Args>) => Scalar,
): Definition {
  return {
    usage,
    build(args) {
      const isSingle = args.every((term, i) => term.scalar ?? parameters[i]!.whole);
      if (!isSingle) return applied(args, parameters, body as Body);
      if (parameters.length <= 4) return direct(args, parameters, body as Body);
      return singleValued(applied(args, parameters, body as Body));
    },
  };
}

function checked(result: Value): Value {
  if (typeof result === 'number') return finite(result);
  if (typeof result !== 'string') return result;
  spend(result.length);
  return limited(result);
}

/** The usual call, of up to four arguments and no lifting, which allocates nothing. */
function direct(args: readonly Term[], parameters: readonly Parameter<unknown>[], body: Body): Term {
  const reader = (i: number): (() => unknown) => {
    const [term, parameter] = [args[i], parameters[i]];
    if (!term || !parameter) return () => parameter?.missing;
    const get = parameter.whole ? term.value : term.scalar!;
    return () => parameter.read(get());
  };
  const [first, second, third, fourth] = [reader(0), reader(1), reader(2), reader(3)];
  const stops = !parameters[0]?.keepsErrors;
  return scalarTerm(() => {
    const a = first();
    const b = second();
    const c = third();
    const d = fourth();
    if (stops && isError(a)) return a;
    return isError(b) ? b : isError(c) ? c : isError(d) ? d : firstOf(checked(body(a, b, c, d)));
  });
}

/** The general call: any number of arguments, arrays where single values are wanted, and any result. */
export function applied<Args extends unknown[]>(
  args: readonly Term[],
  parameters: ParametersFor<Args>,
  body: (...args: NoInfer<Args>) => Value,
): Term {
  return {
    value() {
      const values = args.map((term) => term.value());
      const lifted = values.map((value, i) => (parameters[i]!.whole ? null : value));
      return lift(lifted, (items) => {
        spend(10 * parameters.length);
        const read = parameters.map((parameter, i) =>
          i < args.length ? parameter.read(parameter.whole ? values[i]! : items[i]!) : parameter.missing,
        );
        const error = read.find((value, i) => isError(value) && !parameters[i]!.keepsErrors);
        return isError(error) ? error : checked(body(...(read as Args)));
      });
    },
  };
}
