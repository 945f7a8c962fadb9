import type { Problem } from '../../../core/result.ts';
import { NO_EACH_IN_CONDITION } from '../../../events/repeats.ts';
import type { LiveFormula } from '../../../tables/calculation.ts';
import { toId } from '../../../tables/names.ts';
import type { TableReader } from '../../../tables/read-table.ts';
import { compileFormula, misuseOf, readerOf } from '../world/formula-scope.ts';
import { CREATURES, EFFECTS, ITEMS, VARIABLES } from '../world/tables.ts';
import type { World } from '../world/world.ts';
import { BOARD_FUNCTIONS } from './board-functions.ts';
import { isLive, liveBookOf } from './live-book.ts';
import { liveName } from './live-names.ts';

type Finding = Pick<Problem, 'code' | 'message'>;

/** Compiles every ƒ formula of a world that has just been read, and reports those that cannot be worked out. */
export function checkFormulas(world: World, reader: TableReader): void {
  const namesKnown = !reader.isBroken(CREATURES, ITEMS, EFFECTS, VARIABLES);
  const eventIfs = new Set(world.events.map(({ condition }) => condition));
  for (const formula of reader.formulas) {
    const findings = isLive(world)
      ? checkLive(world, formula, eventIfs.has(formula))
      : checkSaved(world, formula, reader);
    for (const { code, message } of findings)
      if (namesKnown || code !== 'unknown-name') reader.report.error(code, formula.origin, message);
  }
}

function checkSaved(world: World, formula: LiveFormula, { report }: TableReader): readonly Finding[] {
  const compiled = compileFormula(world, formula);
  for (const { code, message } of (compiled.ok && compiled.value.warnings) || [])
    report.warn(code, formula.origin, message);
  return (compiled.ok ? [] : compiled.problems).map(({ code, message }) => ({
    code,
    message: isFromFormat2(world, { code, message })
      ? `${message} Format 2 has it: if you mean that, set Format to 2 in the Game table.`
      : message,
  }));
}

function isFromFormat2(world: World, { code, message }: Finding): boolean {
  if (code === 'no-clock') return true;
  const name = toId(/"([^"]+)"/.exec(message)?.[1] ?? '');
  if (code === 'unknown-function') return Object.keys(BOARD_FUNCTIONS).some((each) => toId(each) === name);
  return code === 'unknown-name' && (name === 'each' || liveName(world, name) !== undefined);
}

function checkLive(world: World, formula: LiveFormula, isEventIf: boolean): readonly Finding[] {
  if (world.maps.length === 0) return [];
  const compiled = liveBookOf(world).compile(formula);
  if (!compiled.ok)
    return compiled.problems.map((problem) => ({ ...problem, message: adviceFor(world, problem) }));
  const isOurs = (name: string): boolean =>
    !readerOf(world, name) && !world.source.names.some((own) => toId(own.name) === toId(name));
  return compiled.value.reads.names.filter(isOurs).flatMap((name) => {
    if (formula.sees !== 'blow' && /^(attacker|defender)\b/i.test(name))
      return [
        {
          code: 'unknown-name',
          message: `${name} is known only in Hits and Damage. In an event, use Self and Other.`,
        },
      ];
    if (toId(name) !== 'each' || !isEventIf || isCalled(world, formula)) return [];
    return [{ code: 'unknown-name', message: NO_EACH_IN_CONDITION }];
  });
}

/** An event that is called sees its caller's Each. */
function isCalled({ events }: World, formula: LiveFormula): boolean {
  return events.some(({ condition, on }) => condition === formula && on === 'call');
}

/** A name that means something in the world gets better advice than a guess at its spelling. */
function adviceFor(world: World, { code, message }: Finding): string {
  const name = code === 'unknown-name' ? /"([^"]+)"/.exec(message)?.[1] : undefined;
  return (name === undefined ? undefined : misuseOf(world, name)) ?? message;
}
