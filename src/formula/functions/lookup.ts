import { isReference, tabulate, type Grid, type Value } from '../grid.ts';
import { report } from '../site.ts';
import { literalTerm } from '../term.ts';
import { compare, isError, NA, REF, VALUE, type Plain, type Scalar } from '../values.ts';
import { matchesPattern } from '../wildcards.ts';
import { applied, define, FLAG, GRID, INTEGER, NUMBER, optional, PLAIN } from './define.ts';
import type { Definition, Definitions } from './define.ts';

/** A cell of the grid's first column, or of its first row. */
function along(grid: Grid, down: boolean, index: number): Scalar {
  return down ? grid.at(index, 0) : grid.at(0, index);
}

/** The index of `wanted`, or -1. `order` is 0 for an exact match, 1 if the line rises and -1 if it falls. */
function find(wanted: Plain, grid: Grid, down: boolean, order: number): number {
  if (wanted === null) return order === 0 ? -1 : find(0, grid, down, order);
  const distinct = down ? grid.distinctRows : grid.distinctColumns;
  if (order === 0) {
    for (let i = 0; i < distinct; i++) if (isMatch(wanted, along(grid, down, i))) return i;
    return -1;
  }
  // A binary search that steps over values of other types, which `LOOKUP(2, 1/(test), …)` relies on.
  let found = -1;
  for (let low = 0, high = distinct - 1; low <= high;) {
    const middle = (low + high) >> 1;
    let probe = middle;
    let cell = along(grid, down, probe);
    while (typeof cell !== typeof wanted && probe < high) cell = along(grid, down, ++probe);
    if (typeof cell === typeof wanted && compare(cell as Plain, wanted) * order <= 0) {
      found = probe;
      low = probe + 1;
    } else {
      high = middle - 1;
    }
  }
  return found === distinct - 1 ? (down ? grid.rows : grid.columns) - 1 : found;
}

function isMatch(wanted: NonNullable<Plain>, cell: Scalar): boolean {
  if (typeof wanted === 'string') return typeof cell === 'string' && matchesPattern(wanted, cell);
  return typeof cell === typeof wanted && compare(cell as Plain, wanted) === 0;
}

function tableLookup(down: boolean): Definition {
  return define(
    `value, table, ${down ? 'column' : 'row'}, [sorted]`,
    [PLAIN, GRID, INTEGER, optional(FLAG, true)],
    (wanted, table, line, sorted) => {
      if (line < 1) return VALUE;
      if (line > (down ? table.columns : table.rows)) return REF;
      const found = find(wanted, table, down, Number(sorted));
      return found < 0 ? NA : down ? table.at(found, line - 1) : table.at(line - 1, found);
    },
  );
}

function lookUp(wanted: Plain, keys: Grid, results: Grid | undefined): Scalar {
  const down = keys.rows >= keys.columns;
  const found = find(wanted, keys, down, 1);
  if (found < 0) return NA;
  if (!results) return down ? keys.at(found, keys.columns - 1) : keys.at(keys.rows - 1, found);
  if (results.rows > 1 && results.columns > 1) return NA;
  return found < results.rows * results.columns ? along(results, results.rows > 1, found) : NA;
}

/** 0 stands for every row, or every column. */
function index(grid: Grid, first: number, second: number | undefined): Value {
  if (second === undefined && isReference(grid) && grid.rows > 1 && grid.columns > 1) return REF;
  const [row, column] = second === undefined && grid.rows === 1 ? [1, first] : [first, second ?? 0];
  if (row < 0 || column < 0) return VALUE;
  if (row > grid.rows || column > grid.columns) return REF;
  return grid.part(
    Math.max(0, row - 1),
    Math.max(0, column - 1),
    row ? 1 : grid.rows,
    column ? 1 : grid.columns,
  );
}

function position(axis: 'row' | 'column'): Definition {
  const numbered = (value: Value): Value => {
    if (!isReference(value)) return isError(value) ? value : VALUE;
    if (axis === 'row') return tabulate(value.rows, 1, (row) => value.top + row + 1);
    return tabulate(1, value.columns, (_, column) => value.left + column + 1);
  };
  return {
    usage: '[reference]',
    build([term], site) {
      const cells = term?.reference;
      if (cells && (axis === 'row' ? cells.rows : cells.columns) === 1) {
        return literalTerm((axis === 'row' ? cells.top : cells.left) + 1);
      }
      if (term) return { value: () => numbered(term.value()) };
      if (site.scope.at) return literalTerm(site.scope.at[axis] + 1);
      return report(site, 'argument-count', `Say which cell is meant, as in ${axis.toUpperCase()}(A1).`);
    },
  };
}

/** For functions of a reference's place or size: `ROWS(A$1:A5)` in A5 does not read A5, so it is not circular. */
function ofShape(definition: Definition): Definition {
  return {
    usage: definition.usage,
    build(args, site) {
      if (args[0]?.reference) site.reads.ranges.pop();
      return definition.build(args, site);
    },
  };
}

export const LOOKUP: Definitions = {
  VLOOKUP: tableLookup(true),
  HLOOKUP: tableLookup(false),
  LOOKUP: define('value, keys, [results]', [PLAIN, GRID, optional(GRID)], lookUp),
  MATCH: define('value, list, [order]', [PLAIN, GRID, optional(NUMBER, 1)], (wanted, list, order) => {
    if (list.rows > 1 && list.columns > 1) return NA;
    return find(wanted, list, list.rows > 1, Math.sign(order)) + 1 || NA;
  }),
  INDEX: {
    usage: 'table, row, [column]',
    build: (args) => applied(args, [GRID, INTEGER, optional(INTEGER)], index),
  },
  ROWS: ofShape(define('range', [GRID], (grid) => grid.rows)),
  COLUMNS: ofShape(define('range', [GRID], (grid) => grid.columns)),
  ROW: ofShape(position('row')),
  COLUMN: ofShape(position('column')),
};
