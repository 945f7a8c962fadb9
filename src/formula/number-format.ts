import { formatNumber, roundTo } from './numbers.ts';
import { VALUE, type FormulaError } from './values.ts';

/** A piece of a format: a sign that means something, such as `0` or `%`, or text that is shown as it is. */
type Piece =
  { readonly sign: string; readonly text?: undefined } | { readonly sign?: undefined; readonly text: string };

const PIECES = /"([^"]*)"|\\(.)|(_.)|(general|[0#?.,%@;])|([a-z"\\_*/[\]])|(.)/gisu;
const FILLERS: Readonly<Record<string, string>> = { '0': '0', '#': '', '?': ' ' };

const isDigit = (piece: Piece | undefined): boolean => piece?.sign !== undefined && piece.sign in FILLERS;

/** TEXT, for the ordinary formats of numbers. Dates, fractions, exponents and conditions are `#VALUE!`. */
export function applyFormat(value: number | string, format: string): string | FormulaError {
  const sections = sectionsOf(format);
  if (!sections) return VALUE;
  const forText = sections[3] ?? sections.find((pieces) => pieces.some(({ sign }) => sign === '@'));
  if (typeof value === 'string')
    return forText
      ? forText.map(({ sign, text }) => (sign === '@' ? value : (text ?? sign))).join('')
      : value;

  const [positive, negative, zero] = sections.filter((section) => section !== forText);
  if (!positive) return formatNumber(value);
  const own = value < 0 ? negative : value === 0 ? zero : undefined;
  const size = shown(Math.abs(value), own ?? positive);
  if (!size) return VALUE;
  return value < 0 && !own && !size.isZero && size.text !== '' ? `-${size.text}` : size.text;
}

function sectionsOf(format: string): Piece[][] | undefined {
  const sections: Piece[][] = [[]];
  for (const [, quoted, escaped, space, sign, unknown, plain] of format.matchAll(PIECES)) {
    if (unknown) return undefined;
    if (sign === ';') sections.push([]);
    else if (sign) sections.at(-1)!.push({ sign: sign.toLowerCase() });
    else sections.at(-1)!.push({ text: space ? ' ' : (quoted ?? escaped ?? plain!) });
  }
  return sections.length <= 4 ? sections : undefined;
}

function shown(size: number, pieces: readonly Piece[]): { text: string; isZero: boolean } | undefined {
  const point = pieces.findIndex(({ sign }) => sign === '.');
  const [whole, fraction] = point < 0 ? [pieces, []] : [pieces.slice(0, point), pieces.slice(point + 1)];
  let [scaled, grouped] = [size, false];
  for (const [i, { sign }] of pieces.entries()) {
    if (sign === '%') scaled *= 100;
    if (sign !== ',' || !isDigit(pieces.slice(0, i).findLast((piece) => piece.sign !== ','))) continue;
    // A comma between digits groups them in threes, and one after the last counts in thousands.
    if (!isDigit(pieces.slice(i).find((piece) => piece.sign !== ','))) scaled /= 1000;
    else if (i < whole.length) grouped = true;
  }
  if (scaled === Infinity) return undefined;
  if (!pieces.some(isDigit)) {
    const text = pieces.map(({ sign, text }) => (sign === 'general' ? formatNumber(scaled) : (text ?? sign)));
    return { text: text.join(''), isZero: false };
  }
  const rounded = roundTo(scaled, fraction.filter(isDigit).length, Math.round);
  const [before, after] = digitsOf(rounded);
  const text = wholePart(before, whole, grouped) + (point < 0 ? '' : `.${fractionPart(after, fraction)}`);
  return { text, isZero: rounded === 0 };
}

/** The digits on each side of the point, without zeros at either end. */
function digitsOf(size: number): [string, string] {
  const [mantissa = '', power = '0'] = size.toExponential(14).split('e');
  const exponent = Number(power);
  const digits = '0'.repeat(Math.max(0, -exponent - 1)) + mantissa.replace('.', '').padEnd(exponent + 1, '0');
  const at = Math.max(0, exponent + 1);
  return [digits.slice(0, at).replace(/^0+/, ''), digits.slice(at).replace(/0+$/, '')];
}

const literal = ({ sign, text }: Piece): string => text ?? (sign === ',' ? '' : sign);

/** Filled from the right. The first place takes all the digits that are left over. */
function wholePart(digits: string, pieces: readonly Piece[], grouped: boolean): string {
  const first = pieces.findIndex(isDigit);
  if (first < 0) return pieces.map(literal).join('') + digits;
  let [text, place] = ['', 0];
  const put = (filler: string): void => {
    const digit = digits.at(-1 - place) ?? filler;
    const comma = grouped && place > 0 && place % 3 === 0 && digit !== '';
    text = digit + (comma ? (digit === ' ' ? ' ' : ',') : '') + text;
    place++;
  };
  for (let i = pieces.length - 1; i >= 0; i--) {
    if (isDigit(pieces[i])) put(FILLERS[pieces[i]!.sign!]!);
    else text = literal(pieces[i]!) + text;
    while (i === first && place < digits.length) put('');
  }
  return text;
}

function fractionPart(digits: string, pieces: readonly Piece[]): string {
  let place = 0;
  return pieces
    .map((piece) => (isDigit(piece) ? (digits[place++] ?? FILLERS[piece.sign!]) : literal(piece)))
    .join('');
}
