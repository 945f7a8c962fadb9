import { Book } from '../../../book/book.ts';
import type { BookOptions } from '../../../book/engine.ts';
import type { HostName } from '../../../book/host.ts';
import type { LooseFormula, Use } from '../../../book/loose.ts';
import { USUAL_NOW } from '../../../book/now.ts';
import { placeName, rangeFrom, type Area, type Place } from '../../../book/places.ts';
import { rangeBetween } from '../../../core/address.ts';
import { fail, ok, type Result } from '../../../core/result.ts';
import { meaningOf, type Each } from '../../../events/repeats.ts';
import { isError, type Scalar } from '../../../formula/values.ts';
import type { Calculation, LiveFormula } from '../../../tables/calculation.ts';
import { quoted } from '../../../tables/names.ts';
import { textIn } from '../../../wording/cell-text.ts';
import { cellAt } from '../../../workbook/model/sheet.ts';
import { GAME_NAMES, sheetNamed, type Cells, type GameName, type Places } from '../world/world.ts';
import { selectionAt, type Named, type Position, type Selected } from './state.ts';

export type Names = Named & { readonly each?: Each | undefined };

export const FIELDS = {
  Turn: 'turn',
  Clicked: 'clicked',
  Selection: 'selection',
  Previous: 'previous',
  Direction: 'direction',
  Key: 'key',
  Each: 'each',
} as const satisfies Record<GameName, keyof Names>;

export function areaOfSelection({ sheet, active, end }: Selected): Area {
  return { sheet, range: rangeBetween(active, end) };
}

export function namesAtStart(start: Place): Named {
  const selection = selectionAt(start.sheet, { row: start.row, column: start.column });
  return { turn: 0, clicked: start, selection, previous: selection, direction: '', key: '' };
}

/**
 * A world's workbook with its formulas live. One serves every state of the world: it is brought to a state before it
 * is read, which costs what that state differs by from the last.
 */
export class LiveGame {
  readonly book: Book;
  /** The game's names that the formulas compiled so far mention. */
  readonly mentioned = new Set<GameName>();
  readonly #cells: Cells;
  readonly #compiled = new WeakMap<LiveFormula, Result<LooseFormula>>();
  /** By place and text, since many rows of events have the same Target or If. */
  readonly #alike = new Map<string, Result<LooseFormula>>();
  #names: Names;
  #shown: Position | undefined;

  constructor(cells: Cells) {
    this.#cells = cells;
    this.#names = namesAtStart({ sheet: cells.home, row: 0, column: 0 });
    this.book = new Book(cells.source, {
      ...bookOptions(cells, () => this.#names, this.mentioned),
      seed: '0',
      now: USUAL_NOW,
    });
  }

  /** The book as it is in this position. */
  at(position: Position): Book {
    if (position !== this.#shown) {
      this.book.configure(position);
      this.book.restore(position.book);
      this.name(position);
      this.#shown = position;
    }
    return this.book;
  }

  /** Says that the book is about to be changed. */
  leave(): void {
    this.#shown = undefined;
  }

  name(names: Names): void {
    const before = this.#names;
    this.#names = names;
    const changed = [...this.mentioned].filter((name) => names[FIELDS[name]] !== before[FIELDS[name]]);
    if (changed.length > 0) this.book.changed(...changed);
  }

  compile(formula: LiveFormula): Result<LooseFormula> {
    let compiled = this.#compiled.get(formula);
    if (!compiled) {
      const at = this.#standsAt(formula);
      const key = `${placeName(at)}=${formula.formula}`;
      compiled = this.#alike.get(key) ?? this.book.compile(formula.formula, { at, lasting: true });
      this.#alike.set(key, compiled);
      this.#compiled.set(formula, compiled);
    }
    return compiled;
  }

  /** A formula of a world without errors, which is known to compile. */
  formula(formula: LiveFormula): LooseFormula {
    const compiled = this.compile(formula);
    if (!compiled.ok) throw new Error(`${formula.formula} does not compile.`);
    return compiled.value;
  }

  value(calculation: Calculation, use?: Use): Scalar {
    return 'value' in calculation ? calculation.value : this.formula(calculation).value(use);
  }

  /** A formula that ends in a reference gives what that cell shows in this language. */
  text(calculation: Calculation, language: string, use?: Use): string {
    if ('value' in calculation) return String(calculation.value);
    return this.formula(calculation).text(use, (place) => textIn(this.book, place, language));
  }

  /** The cells that a What or a Target stands for. An entry gives a reference, or the address of one as text. */
  areas(places: Places, use?: Use): Result<Area[]> {
    const areas: Area[] = [];
    for (const place of places) {
      const outcome = this.formula(place).evaluate(use);
      if (outcome.kind === 'reference') {
        areas.push(...outcome.areas);
        continue;
      }
      const value = outcome.kind === 'value' ? outcome.value : outcome.rows[0]![0]!;
      const area = typeof value === 'string' ? this.book.find(value, this.#cells.home) : undefined;
      if (!area) return fail('not-cells', `${quoted(place.formula)} gives ${describe(value)}, and no cells.`);
      areas.push(area);
    }
    return ok(areas);
  }

  /** A real formula means what the spreadsheet shows it to. One that is typed as text stands on the screen's sheet. */
  #standsAt({ origin }: LiveFormula): Place {
    const { source, home } = this.#cells;
    const isReal = origin && cellAt(sheetNamed(source, origin.sheet)!, origin.row, origin.column).formula;
    return isReal ? origin : { sheet: home, row: 0, column: 0 };
  }
}

const games = new WeakMap<Cells, LiveGame>();

/** The book that a world was checked with goes on to play it, since a large one takes long to work out. */
export function adoptLiveGame(cells: Cells, game: LiveGame): void {
  games.set(cells, game);
}

export function liveGameOf(cells: Cells): LiveGame {
  let game = games.get(cells);
  if (!game) games.set(cells, (game = new LiveGame(cells)));
  return game;
}

/** What a book needs to know a game's names. Those that its formulas mention are added to `mentioned`. */
export function bookOptions({ source }: Cells, names: () => Names, mentioned?: Set<GameName>): BookOptions {
  const meanings: Record<GameName, HostName> = {
    Turn: () => names().turn,
    Clicked: { reference: () => ({ sheet: names().clicked.sheet, range: rangeFrom(names().clicked) }) },
    Selection: { reference: () => areaOfSelection(names().selection) },
    Previous: { reference: () => areaOfSelection(names().previous) },
    Direction: () => names().direction,
    Key: () => names().key,
    Each: { reference: () => meaningOf(names().each) },
  };
  const name = (typed: string): HostName | undefined => {
    const known = GAME_NAMES.find((each) => each.toLowerCase() === typed.toLowerCase());
    if (known) mentioned?.add(known);
    return known && meanings[known];
  };
  // Only CSV sheets have no styles, and they have no other way to hold a formula.
  return { host: { name, knownNames: () => GAME_NAMES }, textFormulas: source.styles === undefined };
}

function describe(value: Scalar): string {
  if (isError(value)) return value.error;
  return typeof value === 'string' ? quoted(value) : String(value).toUpperCase();
}
