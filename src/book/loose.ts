import type { CellAt } from '../core/address.ts';
import type { Random } from '../core/random.ts';
import { Areas, areasOf, firstOf, isMany, type FormulaValue } from '../formula/block.ts';
import { withoutRepeats } from '../formula/compile.ts';
import type { Reads } from '../formula/scope.ts';
import { isError, NUM, stored, toText, VALUE, type FormulaError, type Scalar } from '../formula/values.ts';
import { CIRCULAR } from './cell.ts';
import type { Engine } from './engine.ts';
import type { InfluenceFinder, Influences } from './influences.ts';
import { firstPlace, type Area, type Place } from './places.ts';
import { runAs, type Caller, type Program } from './program.ts';
import { Filling } from './results.ts';
import { LOOSE_CIRCLE } from './source.ts';

/** How a loose formula is worked out this once. */
export interface Use {
  /** Called at each draw. Without it, the formula draws as its cell would. */
  readonly random?: (() => Random) | undefined;
  /** As if it had been filled from its own cell to this one. */
  readonly at?: CellAt | undefined;
}

export type Outcome =
  | { readonly kind: 'value'; readonly value: Scalar }
  | { readonly kind: 'array'; readonly rows: readonly (readonly Scalar[])[] }
  | { readonly kind: 'reference'; readonly areas: readonly Area[] };

/** What a loose formula needs of its book. */
export interface LooseParts {
  readonly engine: Engine;
  readonly influences: InfluenceFinder;
  textAt(place: Place): string;
}

/** A formula that is in no cell. It is worked out afresh at each use, on the book as it then is. */
export class LooseFormula {
  readonly #parts: LooseParts;
  readonly #program: Program;
  readonly #sheet: number;
  readonly #at: CellAt;
  readonly #first: () => Scalar;

  constructor(parts: LooseParts, program: Program, sheet: number, at: CellAt) {
    this.#parts = parts;
    this.#program = program;
    this.#sheet = sheet;
    this.#at = at;
    const { scalar, value } = program.term;
    this.#first = scalar ?? (() => firstCell(value()));
  }

  /** The names and functions that it mentions itself, in any branch. */
  get reads(): Pick<Reads, 'names' | 'functions'> {
    const { names, functions } = withoutRepeats(this.#program.context.reads);
    return { names, functions };
  }

  /** Of an old-style formula: whether it could give another result as a new-style one. */
  get hasArrays(): boolean {
    return this.#program.context.intersects ?? this.#program.term.scalar === undefined;
  }

  influences(): Influences {
    return this.#parts.influences.ofProgram(this.#program, this.#caller({}));
  }

  /** Gives 0 for a blank, and the first cell of a range or array. */
  value(use: Use = {}): Scalar {
    return stored(this.#run(use, this.#first, (error) => error));
  }

  evaluate(use: Use = {}): Outcome {
    const work = (): Outcome => outcomeOf(this.#program.term.value());
    return this.#run(use, work, (value) => ({ kind: 'value', value }));
  }

  /** If it ends in a reference, what that cell shows, or what `show` makes of it. An error is given by its name. */
  text(use: Use = {}, show = (place: Place): string => this.#parts.textAt(place)): string {
    const outcome = this.evaluate(use);
    if (outcome.kind === 'reference') return show(firstPlace(outcome.areas[0]!));
    const text = toText(outcome.kind === 'value' ? outcome.value : outcome.rows[0]![0]!);
    return isError(text) ? text.error : text;
  }

  #caller({ at = this.#at, random }: Use): Caller {
    return { sheet: this.#sheet, row: at.row, column: at.column, random: undefined, draw: random };
  }

  #run<T>(use: Use, work: () => T, failed: (error: FormulaError) => T): T {
    this.#parts.engine.settle();
    try {
      const result = runAs(this.#program, this.#caller(use), work);
      return result === undefined ? failed(NUM) : result;
    } catch (thrown) {
      if (thrown === LOOSE_CIRCLE) return failed(CIRCULAR);
      throw thrown;
    }
  }
}

function firstCell(value: FormulaValue): Scalar {
  return value instanceof Areas ? VALUE : firstOf(value);
}

function outcomeOf(value: FormulaValue): Outcome {
  const areas = areasOf(value)?.map(({ source, range }) => ({ sheet: source.sheet!.name!, range }));
  if (areas) return { kind: 'reference', areas };
  if (!isMany(value)) return { kind: 'value', value: stored(firstOf(value)) };
  const { items, rows, columns } = new Filling(value.rows, value.columns, (row, column) =>
    value.at(row, column),
  );
  return {
    kind: 'array',
    rows: Array.from({ length: rows }, (_, i) => items.slice(i * columns, (i + 1) * columns)),
  };
}
