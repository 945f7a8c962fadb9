import type { GivenOptions } from './game.ts';
import { fail, ok, type Result } from './result.ts';

/** Reads one option. It is given `undefined` when the option was left out. */
export type OptionReader<T> = (given: unknown, name: string) => Result<T>;

/** Makes a game's `readOptions` from one reader per option. */
export function optionsOf<Options extends object>(readers: {
  readonly [Name in keyof Options]: OptionReader<Options[Name]>;
}): (given: GivenOptions) => Result<Options> {
  const entries = Object.entries<OptionReader<unknown>>(readers);
  const names = entries.map(([name]) => name);
  return (given) => {
    const stranger = Object.keys(given).find((name) => !names.includes(name));
    if (stranger !== undefined) {
      return fail('unknown-option', `There is no option "${stranger}". This game has: ${names.join(', ')}.`);
    }
    const options: Record<string, unknown> = {};
    for (const [name, read] of entries) {
      const option = read(given[name], name);
      if (!option.ok) return option;
      options[name] = option.value;
    }
    return ok(options as Options);
  };
}

export function wholeNumber(least: number, most: number, fallback: number): OptionReader<number> {
  return (given, name) => {
    if (given === undefined) return ok(fallback);
    const value = typeof given === 'string' && /^\s*-?\d+\s*$/.test(given) ? Number(given) : given;
    if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
      return ok(value);
    const [from, to] = [least.toLocaleString('en'), most.toLocaleString('en')];
    return badOption(
      name,
      most === least + 1 ? `${from} or ${to}` : `a whole number from ${from} to ${to}`,
      given,
    );
  };
}

/** One of a list of words. The first is the default. */
export function oneOf<Word extends string>(words: readonly [Word, ...Word[]]): OptionReader<Word> {
  return (given, name) => {
    if (given === undefined) return ok(words[0]);
    const word = words.find((each) => typeof given === 'string' && each === given.trim().toLowerCase());
    return word === undefined ? badOption(name, `one of ${words.join(', ')}`, given) : ok(word);
  };
}

export function badOption(name: string, allowed: string, given: unknown): Result<never> {
  return fail('bad-option', `"${name}" must be ${allowed}, not ${JSON.stringify(given)}.`);
}
