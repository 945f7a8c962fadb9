import type { Book } from '../../../book/book.ts';
import { meets } from '../../../book/looks/conditions.ts';
import type { LooseFormula } from '../../../book/loose.ts';
import type { Place } from '../../../book/places.ts';
import { inRange } from '../../../core/address.ts';
import { compare, isError, toBoolean, toText, type Scalar } from '../../../formula/values.ts';
import { textIn } from '../../../wording/cell-text.ts';
import { styleAt } from '../../../workbook/model/formats.ts';
import type { Validation } from '../../../workbook/model/rules.ts';
import { typedValue } from '../../../workings/typing.ts';
import { sheetNamed, type SheetWorld } from '../world/world.ts';
import { numberIn } from './local-typing.ts';

/** Whether the player may change a cell. */
export function isInput({ source, inputs, hasScreen }: SheetWorld, book: Book, place: Place): boolean {
  const { row, column } = place;
  const sheet = sheetNamed(source, place.sheet)!;
  const { unlocked, checkbox } = styleAt(source, sheet, row, column);
  const isOpen = inputs
    ? inputs.some((area) => area.sheet === sheet.name && inRange(area.range, row, column))
    : unlocked || (!sheet.formats?.protected && (checkbox || !hasScreen));
  return isOpen === true && book.formula(place) === undefined && book.spill(place) === undefined;
}

export function validationAt({ workbook }: Book, { sheet, row, column }: Place): Validation | undefined {
  return sheetNamed(workbook, sheet)!.formats?.validations.find(({ ranges }) =>
    ranges.some((range) => inRange(range, row, column)),
  );
}

const compiled = new WeakMap<Book, Map<Validation, (LooseFormula | undefined)[]>>();

/** A validation's formulas. One that cannot be read is missing. */
function formulasOf(book: Book, validation: Validation, sheet: string): (LooseFormula | undefined)[] {
  if (!compiled.has(book)) compiled.set(book, new Map());
  const known = compiled.get(book)!;
  if (!known.has(validation)) {
    const at = { sheet, row: validation.ranges[0]!.top, column: validation.ranges[0]!.left };
    const results = validation.formulas.map((text) => book.compile(text, { at }));
    known.set(
      validation,
      results.map((result) => (result.ok ? result.value : undefined)),
    );
  }
  return known.get(validation)!;
}

export function boundsAt(book: Book, validation: Validation, place: Place): (Scalar | undefined)[] {
  return formulasOf(book, validation, place.sheet).map((formula) => formula?.value({ at: place }));
}

export interface Choice {
  readonly text: string;
  /** Missing where it is whatever typing the text gives. */
  readonly value?: Scalar;
  /** The cell that it is from, if the list is a range. */
  readonly place?: Place;
}

/** What a cell's list validation offers, if it has one that can be worked out. */
export function choicesAt(book: Book, place: Place): Choice[] | undefined {
  const validation = validationAt(book, place);
  if (validation?.kind !== 'list') return undefined;
  const outcome = formulasOf(book, validation, place.sheet)[0]?.evaluate({ at: place });
  if (outcome?.kind === 'value' && typeof outcome.value === 'string')
    return outcome.value.split(',').map((text) => ({ text: text.trim() }));
  if (outcome?.kind !== 'reference') return undefined;
  const { sheet, range } = outcome.areas[0]!;
  return book.values(outcome.areas[0]!).flatMap((values, y) =>
    values.flatMap((value, x) => {
      const cell = { sheet, row: range.top + y, column: range.left + x };
      const text = book.text(cell);
      return text === '' ? [] : [{ text, value, place: cell }];
    }),
  );
}

/** A choice as a player of this language reads it. */
export function choiceIn(book: Book, { text, place }: Choice, language: string): string {
  return place ? textIn(book, place, language) : text;
}

/** What an entry comes to: the choice that it spells, or else what a spreadsheet makes of it. It is never a formula. */
export function valueOfEntry(book: Book, place: Place, text: string, language: string): Scalar {
  const choices = choicesAt(book, place) ?? [];
  const choice =
    choices.find((each) => compare(choiceIn(book, each, language), text) === 0) ??
    choices.find((each) => compare(each.text, text) === 0);
  const format = book.appearance(place).numberFormat;
  const local = choice || format === '@' ? undefined : numberIn(text, language);
  return choice?.value ?? local ?? typedValue(choice?.text ?? text, format);
}

/** Whether the value that a cell holds passes its validation. One that cannot be worked out passes everything. */
export function isValid(book: Book, validation: Validation, place: Place): boolean {
  const value = book.value(place);
  const { kind, comparison = 'between' } = validation;
  if (value === null || kind === 'any') return true;
  if (kind === 'list') {
    const valueOf = (choice: Choice): Scalar =>
      choice.value ?? typedValue(choice.text, book.appearance(place).numberFormat);
    return choicesAt(book, place)?.some((choice) => meets(value, '=', valueOf(choice))) ?? true;
  }
  const [first, second] = boundsAt(book, validation, place);
  if (first === undefined) return true;
  if (kind === 'formula') return toBoolean(first) === true;
  if (kind === 'length') {
    const text = toText(value);
    return !isError(text) && meets(text.length, comparison, first, second);
  }
  const isRightKind = typeof value === 'number' && (kind !== 'whole' || Number.isInteger(value));
  return isRightKind && meets(value, comparison, first, second);
}
