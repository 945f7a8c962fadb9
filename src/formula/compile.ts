import type { ArrayExpression, AstExpression, BinaryExpression, UnaryExpression } from '@borgar/fx';
import { ok, type Failure, type Result } from '../core/result.ts';
import { didYouMean } from '../core/suggest.ts';
import { withinBudget } from './budget.ts';
import { compileCall } from './calls.ts';
import { FUNCTIONS } from './functions/index.ts';
import { tabulate } from './grid.ts';
import { chain, LAST_OPERATORS, OPERATORS } from './operators.ts';
import { compileReference, compileStructured, inLineWith, joinReferences } from './references.ts';
import type { Formula, Reads, Scope } from './scope.ts';
import { quoted, report, type Site } from './site.ts';
import { missingOperator, readSyntax } from './syntax.ts';
import { literalTerm, OMITTED, scalarTerm, singleValued, type Term } from './term.ts';
import { finite, NUM, type Scalar } from './values.ts';

/** Characters in a formula once its defined names are written out. Names that use each other can double. */
const LARGEST_EXPANSION = 65_536;
const MOST_PROBLEMS = 10;
const MOST_JOINS = 64;

/** Reads a formula, with or without its `=`, so that it can be evaluated many times. */
export function compile<Context>(text: string, scope: Scope<Context>): Result<Formula<Context>> {
  const site: Site = {
    scope: scope as Scope<unknown>,
    context: undefined,
    reads: { names: [], ranges: [], functions: [] },
    problems: [],
    sources: new Map(),
    expanding: [],
    levels: 0,
    size: 0,
  };
  const term = compileText(site, text);
  if (site.problems.length > 0) return { ok: false, problems: site.problems };
  const work = singleValued(term).scalar!;
  return ok({
    reads: withoutRepeats(site.reads),
    evaluate(context) {
      const outer = site.context;
      site.context = context;
      try {
        return withinBudget(work, NUM) ?? 0;
      } finally {
        site.context = outer;
      }
    },
  });
}

function withoutRepeats({ names, ranges, functions }: Reads): Reads {
  const unique = <T>(items: T[]): T[] => {
    const seen = new Set<string>();
    return items.filter((item) => seen.size < seen.add(JSON.stringify(item).toLowerCase()).size);
  };
  return { names: unique(names), ranges: unique(ranges), functions: unique(functions) };
}

function reportFailure(site: Site, { problems }: Failure): Term {
  return report(site, problems[0]!.code, problems[0]!.message);
}

function compileText(site: Site, text: string): Term {
  const above = site.levels;
  const syntax = readSyntax(text, above);
  if (!syntax.ok) return reportFailure(site, syntax);
  const { tree, levels } = syntax.value;
  site.levels = levels + 1;
  const isWhole = site.expanding.length === 0;
  const term =
    tree.type === 'BinaryExpression' ? compileBinary(site, tree, isWhole) : compileNode(site, tree);
  site.levels = above;
  return term;
}

function compileNode(site: Site, node: AstExpression | null | undefined): Term {
  if (!node || site.problems.length >= MOST_PROBLEMS) return OMITTED;
  switch (node.type) {
    case 'Literal':
    case 'ErrorLiteral':
      return literalTerm(literalOf(node));
    case 'ArrayExpression':
      return compileArray(site, node);
    case 'UnaryExpression':
      return compileUnary(site, node);
    case 'BinaryExpression':
      return compileBinary(site, node, false);
    case 'ReferenceIdentifier':
      if (node.kind === 'table') return compileStructured(site, node.value);
      return compileReference(site, node.value, (name) => compileName(site, name));
    case 'CallExpression':
      return compileCall(site, node.callee.name, () =>
        node.arguments.map((argument) => compileNode(site, argument)),
      );
    default:
      return compileCall(site, node.type === 'LetExpression' ? 'LET' : 'LAMBDA', () => []);
  }
}

function literalOf(node: AstExpression): Scalar {
  if (node.type === 'ErrorLiteral') return Object.freeze({ error: node.value });
  if (node.type !== 'Literal') return null;
  return typeof node.value === 'number' ? finite(node.value) : node.value;
}

function compileArray(site: Site, { elements }: ArrayExpression): Term {
  const columns = elements[0]!.length;
  if (elements.some((row) => row.length !== columns)) {
    return report(site, 'bad-formula', 'Each row of a list in { } needs the same number of values.');
  }
  const grid = tabulate(elements.length, columns, (row, column) => literalOf(elements[row]![column]!));
  return { value: () => grid };
}

function compileUnary(site: Site, { operator, arguments: [operand] }: UnaryExpression): Term {
  const term = compileNode(site, operand);
  switch (operator) {
    case '+':
      return term;
    case '-':
      return chain([literalTerm(0), term], [OPERATORS['-']]);
    case '%':
      return chain([term, literalTerm(100)], [OPERATORS['/']]);
    case '@':
      return inLineWith(site, term);
    default:
      return report(
        site,
        'unsupported-reference',
        'A # after a cell is not supported. Name the whole range.',
      );
  }
}

function isOperation(node: AstExpression): node is BinaryExpression & { operator: keyof typeof OPERATORS } {
  return node.type === 'BinaryExpression' && node.operator in OPERATORS;
}

function compileBinary(site: Site, node: BinaryExpression, isLastStep: boolean): Term {
  if (!(node.operator in OPERATORS)) return compileJoin(site, node, 0);
  const signs: (keyof typeof OPERATORS)[] = [];
  const operands: AstExpression[] = [];
  let left: AstExpression = node;
  for (; isOperation(left); left = left.arguments[0]!) {
    signs.push(left.operator);
    operands.push(left.arguments[1]!);
  }
  const terms = [left, ...operands.reverse()].map((operand) => compileNode(site, operand));
  const operators = signs.map((sign, i) => (isLastStep && i === 0 ? LAST_OPERATORS : OPERATORS)[sign]);
  return chain(terms, operators.reverse());
}

function compileJoin(site: Site, { operator, arguments: sides }: BinaryExpression, joins: number): Term {
  if (operator !== ':' && operator !== ' ') {
    return report(site, 'bad-formula', "A comma belongs between a function's arguments, as in SUM(A1, B2).");
  }
  if (joins >= MOST_JOINS) {
    return report(site, 'formula-too-deep', 'This formula joins more than the limit of 64 ranges in a row.');
  }
  const firstRead = site.reads.ranges.length;
  const terms = sides.map((side) =>
    side.type === 'BinaryExpression' ? compileJoin(site, side, joins + 1) : compileNode(site, side),
  );
  const [a, b] = terms as [Term, Term];
  if (terms.includes(OMITTED)) return OMITTED;
  // Two cells with a space between are a slip, though Excel would take it as their empty crossing.
  if (operator === ' ' && (a.scalar || b.scalar)) {
    const [before = '', after = ''] = sides.map((side) => ('value' in side ? String(side.value) : '…'));
    return reportFailure(site, missingOperator(before, after));
  }
  return joinReferences(site, a, b, operator, firstRead);
}

function compileName(site: Site, name: string): Term {
  const meaning = site.scope.name(name);
  if (meaning === undefined) {
    if (site.scope.table?.(name)) return compileStructured(site, `${name}[]`);
    const upper = name.toUpperCase();
    const hint = FUNCTIONS.has(upper)
      ? ` The function needs brackets: ${upper}(${FUNCTIONS.get(upper)!.usage}).`
      : didYouMean(name, [...(site.scope.knownNames?.() ?? []), 'TRUE', 'FALSE']);
    const advice = hint || ' If it is text, put it in double quotes.';
    return report(site, 'unknown-name', `Nothing is called ${quoted(name)}.${advice}`);
  }
  site.reads.names.push(name);
  if (typeof meaning === 'function') return scalarTerm(() => meaning(site.context));

  if (site.expanding.some((outer) => outer.toLowerCase() === name.toLowerCase())) {
    return report(
      site,
      'circular-name',
      `${quoted(name)} is defined in terms of itself, so it has no value.`,
    );
  }
  if (site.size > LARGEST_EXPANSION) return OMITTED;
  if ((site.size += meaning.formula.length) > LARGEST_EXPANSION) {
    const message =
      'With its defined names written out, this formula is over the limit of 65,536 characters.';
    return report(site, 'formula-too-long', message);
  }
  site.expanding.push(name);
  const term = compileText(site, meaning.formula);
  site.expanding.pop();
  return term;
}
