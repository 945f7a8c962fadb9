import type { Look } from '../../../book/looks/look.ts';
import { eachCell, type Place } from '../../../book/places.ts';
import { cellName, inRange, rangeName, type CellAt, type CellRange } from '../../../core/address.ts';
import { eventsNamed, eventsOn } from '../../../events/event.ts';
import { shownFormula } from '../../../formula/shown-formula.ts';
import type { Scalar } from '../../../formula/values.ts';
import { textIn } from '../../../wording/cell-text.ts';
import type { Validation } from '../../../workbook/model/rules.ts';
import type { Sheet } from '../../../workbook/model/sheet.ts';
import { sheetNamed, type Places } from '../world/world.ts';
import { boundsAt, choiceIn, choicesAt, isInput, validationAt } from './inputs.ts';
import { areaOfSelection, liveGameOf, type LiveGame } from './live-game.ts';
import { typedIn } from './local-typing.ts';
import { blockAt, buttonsOn, isHidden, partOn } from './screen.ts';
import type { SheetState, Status } from './state.ts';
import { tickOf } from './tick.ts';

export interface ShownCell {
  readonly value: Scalar;
  readonly text: string;
  readonly look: Look;
}

/** A cell that the player may change. */
export interface Input {
  /** What to type to get it as it is. */
  readonly typed: string;
  readonly isCheckbox: boolean;
  readonly validation?: Validation;
  readonly choices?: readonly string[];
  /** What its validation compares an entry with. */
  readonly bounds: readonly (Scalar | undefined)[];
}

const NOTHING: ShownCell = { value: null, text: '', look: {} };
const states = new WeakMap<SheetView, SheetState>();

/** The state that a view shows a part of. It is for the Workings, which show the rest. */
export function stateBehind(view: SheetView): SheetState {
  return states.get(view)!;
}

/** What the player can see and do. Cells are worked out on demand, and those off the screen are blank. */
export class SheetView {
  readonly title: string;
  readonly status: Status;
  readonly turn: number;
  readonly sheet: string;
  readonly range: CellRange;
  /** The address of the screen's top left cell. */
  readonly origin: string;
  readonly selection: string;
  /** The closing words, once the game is over. */
  readonly ending: string | undefined;
  /** The sheets that the player may turn to. */
  readonly tabs: readonly string[];
  readonly rolls: boolean;
  readonly #state: SheetState;
  readonly #sheet: Sheet;

  constructor(state: SheetState) {
    const { world, screen } = state;
    this.#state = state;
    this.#sheet = sheetNamed(world.source, screen.sheet)!;
    this.title = world.title;
    this.status = state.status;
    this.turn = state.turn;
    this.sheet = screen.sheet;
    this.range = screen.range;
    this.origin = cellName(screen.range.top, screen.range.left);
    this.selection = rangeName(areaOfSelection(state.selection).range);
    this.ending = state.ending;
    this.tabs = world.tabs;
    this.rolls = world.rolls;
    states.set(this, state);
  }

  /** Each cell's text as it is shown, from `origin`. */
  get screen(): string[][] {
    return this.#rows(({ text }) => text);
  }

  /** Each cell's fill after conditional formats, from `origin`. */
  get fills(): (string | null)[][] {
    return this.#rows(({ look }) => look.fill ?? null);
  }

  /** The Result setting's text, once the game is over. */
  get result(): string | undefined {
    const { result, language } = this.#state.world;
    return result && this.status !== 'playing' ? this.#live().text(result, language) : undefined;
  }

  /** The seconds between ticks, or 0 while there are none. */
  get tick(): number {
    return tickOf(this.#state);
  }

  /** The keys, and groups of keys, that `key` events take. */
  get keys(): string[] {
    return eventsOn(this.#state.world.events, 'key').flatMap(({ what }) => what as string[]);
  }

  /** The names of the events that buttons on the screen run. */
  get buttons(): string[] {
    const { world, screen } = this.#state;
    const names = new Set(buttonsOn(world.source, screen).map(({ event }) => event));
    return [...names].filter((name) => eventsNamed(world.events, name).length > 0);
  }

  get tiles(): CellRange[] {
    return this.#state.world.tiles.flatMap((area) => partOn(this.#state.screen, area) ?? []);
  }

  /** The parts of the screen that the events of this trigger name. */
  areasOn(trigger: 'click' | 'rightclick' | 'select'): CellRange[] {
    const { world, screen } = this.#state;
    return eventsOn(world.events, trigger).flatMap(({ what }) => {
      if (what === undefined) return [screen.range];
      const areas = this.#live().areas(what as Places);
      return areas.ok ? areas.value.flatMap((area) => partOn(screen, area) ?? []) : [];
    });
  }

  /** The merge that a cell is part of, or else the cell. */
  blockAt(at: CellAt): CellRange {
    return blockAt(this.#sheet, at);
  }

  shows(at: CellAt): boolean {
    return inRange(this.range, at.row, at.column) && !isHidden(this.#sheet, at);
  }

  cellAt(at: CellAt): ShownCell {
    if (!this.shows(at)) return NOTHING;
    const [{ book }, place] = [this.#live(), this.#place(at)];
    const text = textIn(book, place, this.#state.world.language);
    return { value: book.value(place), look: book.appearance(place), text };
  }

  /** With its `=`, unless the cell is marked Hidden. */
  formulaAt(at: CellAt): string | undefined {
    const formula = this.shows(at) ? this.#live().book.formula(this.#place(at)) : undefined;
    return formula === undefined || this.cellAt(at).look.formulaHidden ? undefined : shownFormula(formula);
  }

  inputAt(at: CellAt): Input | undefined {
    const [{ book }, place] = [this.#live(), this.#place(at)];
    if (!this.shows(at) || !isInput(this.#state.world, book, place)) return undefined;
    const validation = validationAt(book, place);
    const { language } = this.#state.world;
    return {
      typed: typedIn(book, place, language),
      isCheckbox: book.appearance(place).checkbox === true,
      validation,
      choices: choicesAt(book, place)?.map((choice) => choiceIn(book, choice, language)),
      bounds: validation && validation.kind !== 'list' ? boundsAt(book, validation, place) : [],
    };
  }

  #live(): LiveGame {
    const live = liveGameOf(this.#state.world);
    live.at(this.#state);
    return live;
  }

  #place({ row, column }: CellAt): Place {
    return { sheet: this.sheet, row, column };
  }

  #rows<T>(part: (cell: ShownCell) => T): T[][] {
    const rows: T[][] = [];
    eachCell(this.range, (row, column) => {
      (rows[row - this.range.top] ??= []).push(part(this.cellAt({ row, column })));
    });
    return rows;
  }
}
