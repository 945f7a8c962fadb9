import { didYouMean } from '../core/suggest.ts';
import { define, TEXT, type Definition } from './functions/define.ts';
import { FUNCTIONS } from './functions/index.ts';
import { inLineWith } from './references.ts';
import type { ScopeFunction } from './scope.ts';
import { quoted, report, type Site } from './site.ts';
import type { Term } from './term.ts';

/** What spreadsheets put before a function that is newer than their file format, or unknown to them. */
const PREFIXES = /^(?:_XLFN\.|_XLWS\.|_?_XLUDF\.|COM\.MICROSOFT\.)+/;
const MOST_ARGUMENTS = 255;

const SINGLE: Definition = { usage: 'value', build: ([term], site) => inLineWith(site, term) };

export function compileCall(site: Site, typed: string, compileArguments: () => Term[]): Term {
  const name = typed.toUpperCase().replace(PREFIXES, '');
  const own = site.scope.functions ?? {};
  const builtIn = name === 'SINGLE' ? SINGLE : FUNCTIONS.get(name);
  const definition = Object.hasOwn(own, name) ? hosted(own[name]!) : builtIn;
  if (!definition) {
    const hint =
      didYouMean(name, [...FUNCTIONS.keys(), ...Object.keys(own)]) ||
      ' Use one from the formula reference, by its English name.';
    return report(site, 'unknown-function', `There is no function called ${quoted(name)} here.${hint}`);
  }
  const args = compileArguments();
  const wanted = wrongCount(definition, args.length);
  if (wanted !== undefined) {
    const message = `${name} takes ${wanted}, but has ${args.length} here. Write ${name}(${definition.usage}).`;
    return report(site, 'argument-count', message);
  }
  if (definition !== SINGLE) site.reads.functions.push(name);
  return definition.build(args, site);
}

/** How many arguments the function takes, in words, if `count` won't do. */
function wrongCount({ usage, inPairs }: Definition, count: number): string | undefined {
  const names = usage === '' ? [] : usage.split(', ');
  const least = names.filter((name) => /^\w/.test(name)).length;
  const most = names.includes('…') ? MOST_ARGUMENTS : names.length;
  if (count >= least && count <= most) {
    if (!inPairs || (count - least) % 2 === 0) return undefined;
    return `an ${least % 2 === 0 ? 'even' : 'odd'} number of arguments`;
  }
  const counted = (number: number): string => `${number || 'no'} argument${number === 1 ? '' : 's'}`;
  if (least === most) return counted(most);
  if (most === MOST_ARGUMENTS)
    return count < least ? `at least ${counted(least)}` : `at most ${counted(most)}`;
  return `${least} ${most === least + 1 ? 'or' : 'to'} ${most} arguments`;
}

function hosted(own: ScopeFunction<unknown>): Definition {
  return {
    usage: 'id',
    build(args, site) {
      const id = args[0]!.literal;
      const message = typeof id === 'string' || typeof id === 'number' ? own.check?.(String(id)) : undefined;
      if (message !== undefined) return report(site, 'unknown-id', message);
      return define('id', [TEXT], (text) => own.call(site.context, text)).build(args, site);
    },
  };
}
