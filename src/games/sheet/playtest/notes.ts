import { USUAL_NOW } from '../../../book/now.ts';
import { eachCell, placeName, type Place } from '../../../book/places.ts';
import { applied, type Outcome } from '../../../core/game.ts';
import type { RowFact } from '../../../events/event.ts';
import { isError } from '../../../formula/values.ts';
import { liveGameOf } from '../rules/live-game.ts';
import { isPlayersRefusal, start } from '../rules/play.ts';
import type { SheetEvent, SheetState } from '../rules/state.ts';
import { SheetView } from '../rules/view.ts';
import { rowsMet } from '../workings.ts';
import { sheetNamed, type SheetWorld } from '../world/world.ts';

/** The moves that show something, with the seed that they need. */
export interface Way {
  readonly seed: string;
  readonly moves: readonly string[];
}

export interface Ending extends Way {
  readonly status: 'won' | 'lost';
  readonly text: string;
  /** The row of its `win` or `lose`, from 0. */
  readonly row: number;
}

export interface Trouble extends Way {
  /** An error value on the screen, a mistake in an event, or a game with no move left. */
  readonly kind: 'error-value' | 'fault' | 'stuck';
  readonly message: string;
}

/** What came of one game of random moves, or of a search. */
export interface Run {
  readonly endings: readonly Ending[];
  readonly troubles: readonly Trouble[];
  readonly rowsRan: readonly number[];
  readonly moves: number;
  readonly search?: { readonly positions: number; readonly complete: boolean };
}

const MOST_TROUBLES = 50;

/** Notes the first time that each thing is met. `way` gives the moves so far, and is asked only then. */
export class Notes {
  readonly #seed: string;
  readonly #endings = new Map<number, Ending>();
  readonly #troubles = new Map<string, Trouble>();
  readonly #rows = new Set<number>();

  constructor(seed: string) {
    this.#seed = seed;
  }

  /** It rises whenever something new is met. */
  get count(): number {
    return this.#endings.size + this.#troubles.size + this.#rows.size;
  }

  begin(world: SheetWorld): SheetState {
    const { state, facts, events, mishap } = start(world, this.#seed, USUAL_NOW);
    this.move(world, { ...applied(state, [], events), facts }, () => []);
    if (mishap) this.trouble('fault', state.opening[0]!, () => []);
    this.screen(state, () => []);
    return state;
  }

  move(world: SheetWorld, outcome: Outcome<SheetState, SheetEvent, RowFact>, way: () => string[]): void {
    if (outcome.refused) {
      if (!isPlayersRefusal(outcome.code)) this.trouble('fault', outcome.message, way);
      return;
    }
    for (const row of rowsMet(world, outcome.facts ?? []).ran) this.#rows.add(row);
    for (const event of outcome.events) {
      if (event.type === 'fault') this.trouble('fault', event.text, way);
      if (event.type !== 'ended' || this.#endings.has(event.row)) continue;
      const { status, text, row } = event;
      this.#endings.set(row, { status, text, row, seed: this.#seed, moves: way() });
    }
  }

  screen(state: SheetState, way: () => string[]): void {
    const view = new SheetView(state);
    const book = liveGameOf(state.world).at(state);
    eachCell(view.range, (row, column) => {
      const place = { sheet: view.sheet, row, column };
      const value = book.value(place);
      if (isError(value) && view.cellAt(place).text !== '' && !hasPicture(state, place))
        this.trouble('error-value', `${placeName(place)} shows ${value.error}.`, way);
    });
  }

  trouble(kind: Trouble['kind'], message: string, way: () => string[]): void {
    if (this.#troubles.has(message) || this.#troubles.size === MOST_TROUBLES) return;
    this.#troubles.set(message, { kind, message, seed: this.#seed, moves: way() });
  }

  run(moves: number): Run {
    return {
      endings: [...this.#endings.values()],
      troubles: [...this.#troubles.values()],
      rowsRan: [...this.#rows],
      moves,
    };
  }
}

/** A picture in a cell is held as an error. */
function hasPicture({ world }: SheetState, { sheet, row, column }: Place): boolean {
  const { pictures = [] } = sheetNamed(world.source, sheet)!;
  return pictures.some((picture) => !picture.anchor && picture.row === row && picture.column === column);
}
