import { interruption } from '../core/interruption.ts';
import { callDepth, overruns } from '../formula/budget.ts';
import { NUM, SPILL, type Scalar } from '../formula/values.ts';
import { CIRCULAR, FormulaCell, FRESH, STALE, Watch, WORKING } from './cell.ts';
import { rangeFrom } from './places.ts';
import type { Program } from './program.ts';
import { Filling, resultOf } from './results.ts';
import { bytesOfText, BYTES_A_FILLED_CELL, type Room } from './room.ts';
import type { LiveSheet } from './sheet.ts';
import { isBefore, isSpilled, type Spills } from './spills.ts';

/** How many parts of formulas may wait on the call stack. Each cell counts for a few more, for the calls between. */
const DEEPEST = 500;
const DEPTH_OF_A_CELL = 3;

/** Thrown to empty the call stack. The formulas that were on it stay on the path, and start again in turn. */
const PUT_OFF = interruption('The formulas in progress must start again.');
const CIRCLE = interruption('A formula has met a circle.');

/** What a calculator needs of the rest of the book. */
export interface CalculatorParts {
  readonly sheets: readonly LiveSheet[];
  readonly spills: Spills;
  readonly room: Room;
  programOf(cell: FormulaCell): Program;
  /** Hears that a formula's area has changed. */
  moved(cell: FormulaCell): void;
  /** Whether a formula has been found to depend on its own spill. */
  overreaches(cell: FormulaCell): boolean;
}

/** Works out a stale formula when it is read, and notes what it reads in turn. */
export class Calculator {
  /** Read by every formula that reads a sheet with cells from the host. */
  readonly suppliedCells = new Watch();
  readonly #parts: CalculatorParts;
  /** The formulas in progress, each waiting for the next. */
  readonly #path: FormulaCell[] = [];
  /** What they have read so far, and where each one's share begins. */
  readonly #trail: Watch[] = [];
  readonly #starts: number[] = [];
  /** The formulas on the path that were reached through a cell that they may no longer fill. */
  readonly #guessed = new Set<FormulaCell>();
  /** Whether a spill has moved since the path began, so that it may be a path that is no longer taken. */
  #isPathDoubtful = false;
  /** The formula whose reading closed a circle. */
  #closing: FormulaCell | undefined;
  #depth = 0;
  #runs = 0;
  /** The present evaluation of a cell, or 0. */
  #run = 0;

  constructor(parts: CalculatorParts) {
    this.#parts = parts;
  }

  get isWorking(): boolean {
    return this.#run !== 0;
  }

  /** Makes the formula that is being worked out depend on something. */
  note(watch: Watch): void {
    if (this.#run === 0 || watch.lastRun === this.#run) return;
    watch.lastRun = this.#run;
    this.#trail.push(watch);
  }

  /** A cell's value, which the formula being worked out then depends on. */
  read(sheet: LiveSheet, row: number, column: number): Scalar {
    if (this.#run !== 0) this.note(sheet.watch(row, column));
    return this.valueAt(sheet, row, column);
  }

  valueAt(sheet: LiveSheet, row: number, column: number): Scalar {
    if (sheet.supplied) {
      this.note(this.suppliedCells);
      const value = sheet.supplied.at(row, column);
      if (value !== undefined) return value;
    }
    const content = sheet.at(row, column);
    if (!(content instanceof FormulaCell)) return content;
    if (content.state !== FRESH || content.value === CIRCULAR) this.#await(content, row, column);
    return content.valueIn(row, column);
  }

  #await(cell: FormulaCell, row: number, column: number): void {
    if (this.#run === 0) return this.bringUpToDate(cell);
    if (isSpilled(cell, row, column)) this.#guessed.add(cell);
    if (cell.state !== STALE) {
      this.#closing = cell;
      throw CIRCLE;
    }
    this.#begin(cell);
    const depth = this.#depth;
    this.#depth += callDepth();
    if (this.#depth > DEEPEST) throw PUT_OFF;
    this.#work(cell);
    this.#depth = depth;
  }

  /** Works a formula out from an empty call stack. However long its chain is, the stack stays shallow. */
  bringUpToDate(cell: FormulaCell): void {
    const path = this.#path;
    while (path.length > 0 || cell.state !== FRESH) {
      if (path.length === 0) this.#begin(cell);
      try {
        this.#work(path[path.length - 1]!);
      } catch (thrown) {
        this.#run = this.#depth = 0;
        if (thrown === CIRCLE) this.#closeCircle();
        else if (thrown !== PUT_OFF) {
          this.#abandon();
          throw thrown;
        }
      }
      if (path.length > 0) this.#cutTrail(this.#starts.at(-1)!);
      else this.#isPathDoubtful = false;
    }
  }

  #begin(cell: FormulaCell): void {
    cell.state = WORKING;
    this.#path.push(cell);
    this.#starts.push(this.#trail.length);
  }

  /** Works out the last formula of the path. */
  #work(cell: FormulaCell): void {
    const program = cell.program ?? this.#parts.programOf(cell);
    const run = this.#run;
    const depth = this.#depth;
    this.#run = ++this.#runs;
    this.#depth += program.context.deepest + DEPTH_OF_A_CELL;
    const overreaches = cell.maySpill && this.#parts.overreaches(cell);
    const { room, sheets } = this.#parts;
    const overrunsBefore = overruns();
    let result = overreaches
      ? CIRCULAR
      : room.overload
        ? NUM
        : resultOf(cell, program, sheets[cell.sheet]!.saved);
    if (result === undefined && overruns() > overrunsBefore) room.overran(cell);
    if (!room.hold(cell, this.#bytesOf(result))) {
      result = NUM;
      this.#cutTrail(this.#starts.at(-1)!);
    }
    this.#run = run;
    this.#depth = depth;

    cell.trouble = result === undefined ? 'too-much-work' : undefined;
    this.#finish(cell, result === undefined ? NUM : result);
    const hasRoomToSeek = cell.maySpill || (cell.kind === 'spills' && cell.area !== undefined);
    const hasMoved = hasRoomToSeek && this.#spill(cell, result instanceof Filling ? result : undefined);
    if (this.#path.length === 0) return;
    // Those that wait for it may have read the cells that it has just filled or left.
    this.#isPathDoubtful ||= hasMoved;
    if (hasMoved || overreaches) throw PUT_OFF;
  }

  /** What the last formula of the path would hold, with this result. */
  #bytesOf(result: Scalar | Filling | undefined): number {
    const trail = this.#trail;
    let bytes = 0;
    for (let i = this.#starts[this.#starts.length - 1]!; i < trail.length; i++) bytes += trail[i]!.bytes;
    if (!(result instanceof Filling)) return bytes + bytesOfText(result);
    for (const item of result.items) bytes += BYTES_A_FILLED_CELL + bytesOfText(item);
    return bytes;
  }

  /** Takes the last formula off the path, with its result. */
  #finish(cell: FormulaCell, result: Scalar | Filling): void {
    const start = this.#starts.pop()!;
    this.#path.pop();
    cell.dependOn(this.#trail, start);
    this.#cutTrail(start);
    cell.state = FRESH;
    cell.random = undefined;
    const filling = result instanceof Filling ? result : undefined;
    cell.items = filling?.items;
    cell.value = filling ? filling.items[0]! : (result as Scalar);
  }

  /** True if the formula's area has changed. */
  #spill(cell: FormulaCell, filling: Filling | undefined): boolean {
    const { sheets, spills } = this.#parts;
    const { blocked } = sheets[cell.sheet]!;
    let area = filling && rangeFrom(cell, filling.rows, filling.columns);
    this.#guessed.delete(cell);
    blocked.delete(cell);
    if (area && spills.obstacle(cell, area)) {
      blocked.set(cell, area);
      cell.value = SPILL;
      cell.items = area = undefined;
    }
    const hasMoved = spills.place(cell, area);
    if (hasMoved) this.#parts.moved(cell);
    return hasMoved;
  }

  /** Popping is much quicker than setting the length, for the few that there are. */
  #cutTrail(length: number): void {
    while (this.#trail.length > length) this.#trail.pop();
  }

  /**
   * Every formula on the path is in the circle or needs it, so none has a value. That holds whichever was read
   * first, which it would not if IFERROR could catch a circle.
   */
  #closeCircle(): void {
    if (this.#isPathDoubtful || this.#guessed.size > 0) {
      const guessed = [...this.#guessed];
      this.#abandon();
      for (const cell of guessed) this.#parts.spills.unseat(cell);
      return;
    }
    const path = [...this.#path];
    const first = path.indexOf(this.#closing!);
    const circle = first < 0 ? undefined : fromEarliest(path.slice(first));
    for (let i = path.length - 1; i >= 0; i--) {
      path[i]!.trouble = i >= first ? circle : undefined;
      this.#finish(path[i]!, CIRCULAR);
    }
    for (const cell of path) if (cell.kind === 'spills') this.#spill(cell, undefined);
  }

  /** Leaves every formula on the path stale. */
  #abandon(): void {
    for (const cell of this.#path) cell.state = STALE;
    this.#path.length = this.#starts.length = this.#trail.length = 0;
    this.#guessed.clear();
  }
}

function fromEarliest(circle: readonly FormulaCell[]): FormulaCell[] {
  const start = circle.reduce((best, cell, i) => (isBefore(cell, circle[best]!) ? i : best), 0);
  return [...circle.slice(start), ...circle.slice(0, start)];
}
