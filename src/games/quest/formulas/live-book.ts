import { Book } from '../../../book/book.ts';
import type { HostCells, HostName } from '../../../book/host.ts';
import type { LooseFormula, Use } from '../../../book/loose.ts';
import type { CellRange } from '../../../core/address.ts';
import type { Result } from '../../../core/result.ts';
import { meaningOf } from '../../../events/repeats.ts';
import type { HostFunction } from '../../../formula/scope.ts';
import { NA, type FormulaError, type Scalar } from '../../../formula/values.ts';
import type { LiveFormula } from '../../../tables/calculation.ts';
import { toFlag } from '../../../tables/flags.ts';
import { toId } from '../../../tables/names.ts';
import type { Origin } from '../../../tables/origin.ts';
import { likeliest } from '../../../tables/report.ts';
import { functionsOf, namesIn, readerOf } from '../world/formula-scope.ts';
import { areaUnder, placeText } from '../world/maps/places.ts';
import { drawnTerrain, onMap, type World } from '../world/world.ts';
import { BOARD_FUNCTIONS } from './board-functions.ts';
import { idValue, liveName, liveNames } from './live-names.ts';
import type { PresentValues } from './present-values.ts';

/** From format 2, formulas are worked out on a live copy of the workbook. Before that they read its saved values. */
export function isLive({ settings }: World): boolean {
  return settings.format >= 2;
}

const liveBooks = new WeakMap<World, LiveBook>();

export function liveBookOf(world: World): LiveBook {
  if (!liveBooks.has(world)) liveBooks.set(world, new LiveBook(world));
  return liveBooks.get(world)!;
}

/** A world's workbook with the game's names in it. It holds no state of a game: each use says which game is meant. */
export class LiveBook {
  readonly book: Book;
  readonly #world: World;
  readonly #compiled = new Map<LiveFormula, Result<LooseFormula>>();
  /** The game that is being asked about. There is none while a world is only being checked. */
  #game: PresentValues | undefined;

  constructor(world: World) {
    this.#world = world;
    this.book = new Book(world.source, {
      textFormulas: true,
      now: world.now,
      host: {
        name: (name) => this.#name(name),
        isName: (word) =>
          [world.variables, world.items, world.creatures, world.effects].some((set) => set.has(toId(word))),
        knownNames: () => likeliest([...liveNames(), ...namesIn(world)]),
        functions: this.#functions(),
        cells: (sheet) => this.#cells(sheet),
      },
    });
  }

  compile(formula: LiveFormula): Result<LooseFormula> {
    let compiled = this.#compiled.get(formula);
    if (!compiled) {
      // A lone word such as `yes` is a flag, unless something has that name.
      const flag = readerOf(this.#world, formula.formula) ? undefined : toFlag(formula.formula);
      compiled = this.book.compile(flag === undefined ? formula.formula : String(flag), {
        at: formula.origin,
        lasting: true,
      });
      this.#compiled.set(formula, compiled);
    }
    return compiled;
  }

  /** Uses a formula in one game, as that stands now. */
  work<T>(formula: LiveFormula, game: PresentValues, use: (formula: LooseFormula, how: Use) => T): T {
    const compiled = this.compile(formula);
    if (!compiled.ok) throw new Error('A world with a faulty formula is being played.');
    const { seed, turn } = game.draft.next;
    this.#game = game;
    this.book.configure({ seed: `${seed}/${turn}` });
    // Only the cells that were worked out since the last use are forgotten, so those that nothing reads cost nothing.
    this.book.changed();
    return use(compiled.value, { random: () => game.random() });
  }

  #ask<T>(question: (game: PresentValues) => T): T | FormulaError {
    return this.#game ? question(this.#game) : NA;
  }

  #name(name: string): HostName | undefined {
    const reader = readerOf(this.#world, name);
    // Format 1 has Player.X as a name of its own, and it means the same.
    if (reader) return () => this.#ask(reader);
    if (toId(name) === 'each') return { reference: () => meaningOf(this.#game?.occasion.each) };
    const live = liveName(this.#world, name);
    return live && (() => this.#ask((game) => live(game, (cell) => this.book.value(cell))));
  }

  #functions(): Record<string, HostFunction> {
    const byId = Object.entries(functionsOf(this.#world)).map(([name, known]): [string, HostFunction] => [
      name,
      {
        usage: 'id',
        check: ([id]) => (typeof id === 'string' ? known.check?.(id) : undefined),
        call: (id) => this.#ask((game) => known.call(game, String(id))),
      },
    ]);
    const onBoard = Object.entries(BOARD_FUNCTIONS).map(
      ([name, { usage, takesPlaces, check, call }]): [string, HostFunction] => [
        name.toUpperCase(),
        {
          usage,
          check: (literals) => check?.(this.#world, literals),
          ...(takesPlaces && {
            readReference: (sheet: string, range: CellRange) => this.#placeUnder(sheet, range),
          }),
          call: (...args) => this.#ask(({ draft }) => call(draft, ...args)),
        },
      ],
    );
    return Object.fromEntries([...byId, ...onBoard]);
  }

  #placeUnder(sheet: string, range: CellRange): string | undefined {
    const area = areaUnder(this.#world.maps, sheet, range);
    return area && placeText(this.#world.maps, area);
  }

  /** A map's cell is the terrain that is there now, and a variable's Start cell is the variable. */
  #cells(sheet: string): HostCells | undefined {
    const { maps, variables, drawn } = this.#world;
    const readers = new Map<string, () => Scalar>();
    const own = [...maps.entries()].filter(([, map]) => map.origin.sheet === sheet && !map.landmarks);
    const ends = own.map(([, map]) => ({
      row: map.origin.row + map.height,
      column: map.origin.column + map.width,
    }));
    const supply = (cell: Origin | undefined, reader: () => Scalar): void => {
      if (cell?.sheet !== sheet) return;
      readers.set(`${cell.row} ${cell.column}`, reader);
      ends.push({ row: cell.row + 1, column: cell.column + 1 });
    };
    for (const cell of drawn) supply(cell, () => cell.value);
    for (const { id, start, startCell } of variables.values())
      supply(startCell, () => this.#game?.variable(id) ?? start);
    if (ends.length === 0) return undefined;
    return {
      rows: ends.reduce((most, { row }) => Math.max(most, row), 0),
      columns: ends.reduce((most, { column }) => Math.max(most, column), 0),
      at: (row, column) => {
        for (const [map, drawing] of own) {
          const [x, y] = [column - drawing.origin.column, row - drawing.origin.row];
          if (!onMap(drawing, x, y)) continue;
          const { id } =
            this.#game?.draft.terrainAt({ map, x, y }) ?? drawnTerrain(this.#world.palette, drawing, x, y);
          return id === '' ? null : idValue(id);
        }
        return readers.get(`${row} ${column}`)?.();
      },
    };
  }
}
