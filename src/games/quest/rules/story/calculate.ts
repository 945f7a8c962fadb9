import { firstPlace, type Area as Cells } from '../../../../book/places.ts';
import { repeatsOf, type Each } from '../../../../events/repeats.ts';
import type { Formula } from '../../../../formula/scope.ts';
import {
  isError,
  toBoolean,
  toNumber,
  toText,
  type FormulaError,
  type Scalar,
} from '../../../../formula/values.ts';
import type { Calculation, LiveFormula } from '../../../../tables/calculation.ts';
import { cellOf, type Origin } from '../../../../tables/origin.ts';
import { textIn } from '../../../../wording/cell-text.ts';
import type { Value } from '../../../../workbook/model/sheet.ts';
import { isLive, liveBookOf } from '../../formulas/live-book.ts';
import { idValue } from '../../formulas/live-names.ts';
import { PresentValues, type Occasion } from '../../formulas/present-values.ts';
import { compileFormula, shownAt, type GameValues } from '../../world/formula-scope.ts';
import { areaUnder } from '../../world/maps/places.ts';
import type { Area, World } from '../../world/world.ts';
import type { Draft } from '../state/draft.ts';
import { clamp } from '../state/stats.ts';

/** Tells of a mistake in the workbook, once in a move. The game goes on. */
export function reportFault(draft: Draft, origin: Origin | undefined, what: string): void {
  const message = `${origin ? cellOf(origin) : 'A default formula'} ${what}`;
  if (draft.count(`fault ${message}`) === 0) draft.report({ type: 'fault', origin, message });
}

/** A calculation's value, as `convert` reads it. An error is reported and gives nothing. */
export function calculate<T extends Value>(
  draft: Draft,
  calculation: Calculation,
  convert: (value: Scalar) => T | FormulaError,
  occasion: Occasion = {},
): T | undefined {
  return checked(draft, calculation, convert(valueOf(draft, calculation, occasion)));
}

function valueOf(draft: Draft, calculation: Calculation, occasion: Occasion): Scalar {
  if ('value' in calculation) return calculation.value;
  const values = new PresentValues(draft, calculation.formula, occasion);
  if (isLive(draft.world))
    return liveBookOf(draft.world).work(calculation, values, (formula, use) => formula.value(use));
  return compiledOf(draft.world, calculation).evaluate(values);
}

function compiledOf(world: World, formula: LiveFormula): Formula<GameValues> {
  const compiled = compileFormula(world, formula);
  if (!compiled.ok) throw new Error('A world with a faulty formula is being played.');
  return compiled.value;
}

function checked<T>(draft: Draft, { origin }: Calculation, result: T | FormulaError): T | undefined {
  if (!isError(result)) return result;
  reportFault(draft, origin, `gives the error ${result.error}.`);
  return undefined;
}

/** A blank condition holds. */
export function holds(draft: Draft, condition: Calculation | undefined, occasion?: Occasion): boolean {
  return !condition || (calculate(draft, condition, toBoolean, occasion) ?? false);
}

export function numberOf(draft: Draft, calculation: Calculation, occasion?: Occasion): number {
  return clamp(calculate(draft, calculation, toNumber, occasion) ?? 0);
}

/** Rounded down, as a spreadsheet would show it: 0.29 × 100 is 29. */
export function wholeNumberOf(draft: Draft, calculation: Calculation, occasion?: Occasion): number {
  return Math.floor(numberOf(draft, calculation, occasion) + 1e-9);
}

/** Words for the player. In every format, a formula that ends in a reference gives what that cell shows. */
export function wordsOf(draft: Draft, calculation: Calculation, occasion: Occasion = {}): string | undefined {
  if ('value' in calculation || isLive(draft.world))
    return textOr(draft, calculation, occasion, (area) => localText(draft, area));
  const values = new PresentValues(draft, calculation.formula, occasion);
  const found = compiledOf(draft.world, calculation).locate(values);
  return shownAt(draft.world, calculation, found) ?? checked(draft, calculation, toText(found.value));
}

/** Like `wordsOf`, but a number stays one, unless its cell shows it in some other way. */
export function figureOf(draft: Draft, calculation: Calculation): Value | undefined {
  const shown = textOr(draft, calculation, {}, (area) => {
    const words = localText(draft, area);
    const isPlain = typeof idValue(liveBookOf(draft.world).book.text(firstPlace(area))) === 'number';
    return words === undefined || isPlain ? undefined : { words };
  });
  return typeof shown === 'string' ? idValue(shown) : shown?.words;
}

/** Text for the rules, such as an ID. From format 2, a formula that ends in a reference gives what that cell shows. */
export function textOf(draft: Draft, calculation: Calculation, occasion: Occasion): string | undefined {
  return textOr<never>(draft, calculation, occasion, () => undefined);
}

/** Like `textOf`, but a reference to cells of a map gives those tiles. */
export function textOrAreaOf(
  draft: Draft,
  calculation: Calculation,
  occasion: Occasion,
): string | Area | undefined {
  return textOr(draft, calculation, occasion, ({ sheet, range }) =>
    areaUnder(draft.world.maps, sheet, range),
  );
}

/** What the first of some cells shows in the world's language, unless it is an error. */
function localText({ world }: Draft, cells: Cells): string | undefined {
  const [{ book }, first] = [liveBookOf(world), firstPlace(cells)];
  return isError(book.value(first)) ? undefined : textIn(book, first, world.wording.language);
}

/** A calculation as text, unless it ends in a reference of which `read` makes something. */
function textOr<Read>(
  draft: Draft,
  calculation: Calculation,
  occasion: Occasion,
  read: (cells: Cells) => Read | undefined,
): string | Read | undefined {
  if ('value' in calculation || !isLive(draft.world)) return calculate(draft, calculation, toText, occasion);
  const live = liveBookOf(draft.world);
  const result = live.work(
    calculation,
    new PresentValues(draft, calculation.formula, occasion),
    (formula, use) => {
      const outcome = formula.evaluate(use);
      if (outcome.kind !== 'reference')
        return toText(outcome.kind === 'value' ? outcome.value : outcome.rows[0]![0]!);
      const cells = outcome.areas[0]!;
      const value = live.book.value(firstPlace(cells));
      return read(cells) ?? (isError(value) ? value : live.book.text(firstPlace(cells)));
    },
  );
  return checked(draft, calculation, result);
}

/** What `Each` is at each repeat of a For. */
export function eachOf(draft: Draft, list: Calculation, occasion: Occasion): Iterable<Each> {
  const live = liveBookOf(draft.world);
  const repeats =
    'value' in list
      ? repeatsOf(live.book, list, undefined)
      : live.work(list, new PresentValues(draft, list.formula, occasion), (formula, use) =>
          repeatsOf(live.book, list, formula, use),
        );
  return checked(draft, list, repeats) ?? [];
}
