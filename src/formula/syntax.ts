import { isReference, parse, type AstExpression, type Token } from '@borgar/fx';
import { Cache } from '../core/cache.ts';
import { fail, ok, type Failure, type Result } from '../core/result.ts';
import { quoted } from './context.ts';
import { tokensOf } from './tokens.ts';

const LONGEST_FORMULA = 8192;
const DEEPEST = 64;
const OPEN: Token = { type: 'operator', value: '(' };
const CLOSE: Token = { type: 'operator', value: ')' };

/** Text in quotes, sheet names in quotes and table columns in brackets, where any character may stand. */
const QUOTED = /"[^"]*"|'[^']*'(?=[!':])|\[(?:'[^]|[^[\]'])*\]/g;

/** Habits from word processors and other languages, which the parser would misread or refuse obscurely. */
const SLIPS: readonly (readonly [RegExp, code: string, message: string])[] = [
  [/[“”„‘’«»]/, 'curly-quotes', 'This formula has curly quotes. Retype them as straight ones: "text".'],
  [/"/, 'unclosed-quote', 'A text in this formula has no closing quote. Add a " where it ends.'],
  [/(?<!#[A-Z/0]{3,7})!=/i, 'foreign-operator', 'Write <> for "is not equal to", in place of !=.'],
  [/==/, 'foreign-operator', 'Write a single = to compare two values, in place of ==.'],
  [/=>|≥/, 'foreign-operator', 'Write >= for "is at least".'],
  [/=<|≤/, 'foreign-operator', 'Write <= for "is at most".'],
  [/≠|></, 'foreign-operator', 'Write <> for "is not equal to".'],
  [/&&/, 'foreign-operator', 'Write AND(first, second) in place of &&.'],
  [/\|/, 'foreign-operator', 'Write OR(first, second) in place of ||.'],
  [/\*\*/, 'foreign-operator', 'Write ^ for a power, in place of **.'],
  [/[×÷−–—]/, 'foreign-operator', "Write * to multiply, / to divide and the keyboard's plain - to subtract."],
  [/%\s*[\p{L}\d(]/u, 'foreign-operator', '% means per cent. For a remainder, write MOD(number, divisor).'],
  [/(?:^|[(,;=])\s*!/, 'foreign-operator', 'Write NOT(test) in place of !.'],
  [/'/, 'single-quotes', `Text goes in double quotes: "text". Single ones are for sheets: 'Old Fort'!A1.`],
];

/** A world's formulas are compiled more than once as it is read, and again after each edit. */
const lately = new Cache<string, { syntax: Result<Syntax>; length: number }>(50_000, ({ length }) => length);
/** Keeping the trees of longer ones gives the collector more work than it saves. */
const LONGEST_KEPT = 300;

export interface Syntax {
  readonly tree: AstExpression;
  /** How deeply it nests, with the levels above it. */
  readonly levels: number;
}

export function readSyntax(text: string, levelsAbove: number): Result<Syntax> {
  const body = text.trim().replace(/^=\s*/, '');
  if (body === '') return fail('empty-formula', 'This formula is empty. Type something after the =.');
  if (body.length > LONGEST_FORMULA) {
    return fail(
      'formula-too-long',
      'This formula is longer than the limit of 8,192 characters. Split it up.',
    );
  }
  const bare = body.replace(QUOTED, masked);
  const slip = SLIPS.find(([pattern]) => pattern.test(bare.replace(/^=/, '==')));
  if (slip) return fail(slip[1], slip[2]);
  if (/\[\][^\s!+\-*/^&=<>,;:()[\]]*!/.test(bare)) return otherWorkbook();

  try {
    if (body.length > LONGEST_KEPT) return parsed(body, levelsAbove);
    return lately.get(`${levelsAbove} ${body}`, () => ({
      syntax: parsed(body, levelsAbove),
      length: body.length,
    })).syntax;
  } catch (thrown) {
    const { source = '', sourceOffset = 0 } = thrown as { source?: string; sourceOffset?: number };
    const near = source.slice(Math.max(0, sourceOffset - 12), sourceOffset + 4) || body;
    return fail(
      'bad-formula',
      `This formula can't be read near ${quoted(near)}. Check its signs. Put commas between arguments and a point in decimals.`,
    );
  }
}

/** Both the tokeniser and the parser throw on text that they can't read. */
function parsed(body: string, levelsAbove: number): Result<Syntax> {
  const tokens = tidy(tokensOf(body.replace(QUOTED, withAtsEscaped), { negativeNumbers: false }));
  if (!tokens.ok) return tokens;
  const levels = measure(tokens.value, levelsAbove);
  if (!levels.ok) return levels;
  const mistake = findMistake(tokens.value);
  if (mistake) return mistake;
  return ok({ tree: parse(tokens.value, { looseRefCalls: true }), levels: levels.value });
}

/** Older files leave an `@` inside a column's name unescaped, which the tokeniser refuses. */
function withAtsEscaped(found: string): string {
  if (!found.startsWith('[')) return found;
  return found.replace(/^\[\s*@|'[^]|@/g, (part) => (part === '@' ? "'@" : part));
}

/** Keeps only the square brackets, which before a sheet's name mean another workbook. */
function masked(found: string): string {
  return !found.startsWith('"') && found.includes('[') ? '[]' : '_';
}

export function otherWorkbook(): Failure {
  return fail('other-workbook', 'This formula reads another workbook. Copy those cells into this one.');
}

function endsValue({ type, value }: Token): boolean {
  return type === 'operator' ? ')}%#'.includes(value) : type !== 'func';
}

function startsValue({ type, value }: Token): boolean {
  return type !== 'operator' || value === '(' || value === '{';
}

/** Puts the tokens in the form that the parser reads rightly, with a space only where two ranges cross. */
function tidy(all: readonly Token[]): Result<Token[]> {
  const tokens: Token[] = [];
  const separators = new Set<string>();
  let inArray = false;
  for (const [i, token] of all.entries()) {
    const { type, value } = token;
    const last = tokens.at(-1);
    if (isSpace(token) || isLostPart(all, i)) continue;
    if (value === '{' || value === '}') inArray = value === '{';
    if (!inArray && (value === ',' || value === ';')) {
      separators.add(value);
      tokens.push({ type, value: ',' });
    } else if (inArray && type === 'number' && (last?.value === '-' || last?.value === '+')) {
      tokens[tokens.length - 1] = { type, value: last.value + value };
    } else if (value === '(' && last?.type === 'range_named' && isCallable(tokens)) {
      tokens.splice(-1, 1, { type: 'func', value: last.value }, token);
    } else if (value === '#' && last && isReference(last)) {
      // The parser would apply a sign in front first.
      tokens.splice(-1, 1, { type: 'func', value: 'ANCHORARRAY' }, OPEN, last, CLOSE);
    } else if (type === 'func' && /^(?:let|lambda)$/i.test(value)) {
      // The parser's own reading of these two knows neither optional parameters nor a file's prefixes.
      tokens.push({ type, value: `_xlfn.${value}` });
    } else if (type === 'unknown' && /^[rc]$/i.test(value)) {
      // Excel keeps these two for its R1C1 notation, but they are fair names for a variable.
      tokens.push({ type: 'range_named', value });
    } else {
      if (last && mayCross(last, token, isSpace(all[i - 1]!)))
        tokens.push({ type: 'whitespace', value: ' ' });
      tokens.push(token);
    }
  }
  if (separators.size < 2) return ok(tokens);
  return fail(
    'mixed-separators',
    'This formula has both ; and , in it. Put commas between arguments and a point in decimals: IF(A1, 1.5, 2).',
  );
}

function isSpace({ type }: Token): boolean {
  return type === 'whitespace' || type === 'newline';
}

/** What is left of a reference beside its #REF!, as in `Fort!#REF!` and `#REF!A1`. */
function isLostPart(tokens: readonly Token[], index: number): boolean {
  const isBroken = (offset: number): boolean => tokens[index + offset]?.value.toUpperCase() === '#REF!';
  const token = tokens[index]!;
  if (token.type.startsWith('context')) return isBroken(2);
  return token.value === '!' ? isBroken(1) : isReference(token) && isBroken(-1);
}

function mayCross(before: Token, after: Token, isSpaced: boolean): boolean {
  if (isReference(before) && isReference(after)) return true;
  const starts = isReference(after) || after.type === 'func' || after.value === '(';
  return isSpaced && starts && (isReference(before) || before.value === ')');
}

function isCallable(tokens: readonly Token[]): boolean {
  return tokens.at(-2)?.type !== 'whitespace';
}

/** Checks the brackets and finds the deepest level, before the parser's recursion can overflow on it. */
function measure(tokens: readonly Token[], levelsAbove: number): Result<number> {
  const open: { closer: string; level: number }[] = [];
  let level = levelsAbove;
  let deepest = level;
  for (const [i, { type, value }] of tokens.entries()) {
    if (type !== 'operator') continue;
    if (value === '(' || value === '{') {
      open.push({ closer: value === '(' ? ')' : '}', level: ++level });
    } else if (value === ')' || value === '}') {
      const bracket = open.pop();
      if (bracket?.closer !== value) {
        return fail(
          'unbalanced-brackets',
          `This formula has a ${value} that closes nothing. Check its brackets.`,
        );
      }
      level = bracket.level;
    } else if ('%#@'.includes(value) || ('+-'.includes(value) && (i === 0 || !endsValue(tokens[i - 1]!)))) {
      // One sign is no level, as in Excel; it is a run of them that nests.
      if (i > 0 && '+-%#@'.includes(tokens[i - 1]!.value)) level++;
    } else {
      level = open.at(-1)?.level ?? levelsAbove;
    }
    deepest = Math.max(deepest, level);
  }
  if (deepest > DEEPEST) {
    return fail(
      'formula-too-deep',
      'This formula is nested deeper than the limit of 64 levels. Split it up.',
    );
  }
  const unclosed = open.at(-1);
  if (!unclosed) return ok(deepest);
  return fail(
    'unbalanced-brackets',
    `A bracket in this formula is never closed. Add the missing ${unclosed.closer}.`,
  );
}

function findMistake(spaced: readonly Token[]): Failure | undefined {
  const tokens = spaced.filter((token) => token.type !== 'whitespace');
  for (const [i, token] of tokens.entries()) {
    const [before, after] = [tokens[i - 1], tokens[i + 1]];
    const word = token.value.toUpperCase();
    if (token.type === 'unknown') {
      return fail(
        'bad-formula',
        `${quoted(token.value)} means nothing in a formula. Put text in double quotes.`,
      );
    }
    if (['AND', 'OR', 'XOR', 'MOD'].includes(word) && before && endsValue(before)) {
      return fail('word-as-operator', `${word} goes in front, with brackets: ${word}(first, second).`);
    }
    if (word === 'NOT' && after && after.value !== '(' && startsValue(after)) {
      return fail('word-as-operator', 'NOT needs brackets: NOT(test).');
    }
  }
  for (const [i, token] of spaced.entries()) {
    const before = spaced[i - 1];
    if (!before || before.type === 'whitespace' || token.type === 'whitespace') continue;
    const callsResult = before.value === ')' && token.value === '(';
    if (endsValue(before) && startsValue(token) && !callsResult)
      return missingOperator(before.value, token.value);
  }
  const last = tokens.at(-1)!;
  return endsValue(last)
    ? undefined
    : fail('bad-formula', `This formula stops after ${quoted(last.value)}. Finish it.`);
}

export function missingOperator(before: string, after: string): Failure {
  return fail(
    'missing-operator',
    `Something is missing between ${quoted(before)} and ${quoted(after)}: a comma, a sign such as * or &, or double quotes round a text.`,
  );
}
