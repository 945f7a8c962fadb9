const ESCAPE = /\r\n?|&(#x[\da-fA-F]+|#\d+|amp|lt|gt|quot|apos);/g;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const NO_CHILDREN: readonly XmlElement[] = [];

/** An XML element. Its name has no namespace prefix, so strict and prefixed files read like any other. */
export class XmlElement {
  readonly name: string;
  children: readonly XmlElement[] = NO_CHILDREN;
  /** The text directly inside it. */
  text = '';
  /** As the file has them, with their prefixes and escapes. */
  readonly raw: Readonly<Record<string, string>>;

  constructor(name: string, attributes: Readonly<Record<string, string>> = {}) {
    this.name = name;
    this.raw = attributes;
  }

  /** Most elements have no child or one, and an array that grows from empty takes room for 17. */
  add(child: XmlElement): void {
    if (this.children === NO_CHILDREN) this.children = [child];
    else (this.children as XmlElement[]).push(child);
  }

  attribute(name: string): string | undefined {
    const value = this.raw[name];
    return value === undefined ? undefined : decodeXml(value);
  }

  /** An attribute such as `r:id`, under whichever prefix the file gives it. */
  prefixed(name: string): string | undefined {
    const key = Object.keys(this.raw).find((key) => key.endsWith(`:${name}`) && !key.startsWith('xmlns:'));
    return this.attribute(key ?? name);
  }

  flag(name: string, byDefault = false): boolean {
    const value = this.raw[name];
    return value === undefined ? byDefault : value === '1' || value === 'true';
  }

  number(name: string): number | undefined {
    return finiteNumber(this.raw[name]);
  }

  /** The first child with this name, or with more names its child in turn. */
  child(name: string, ...deeper: string[]): XmlElement | undefined {
    let found = this.children.find((child) => child.name === name);
    for (const next of deeper) found = found?.child(next);
    return found;
  }

  childrenNamed(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }

  /** The outermost elements with these names at any depth, in the file's order. */
  all(...names: string[]): XmlElement[] {
    const found: XmlElement[] = [];
    const waiting = this.children.toReversed();
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      if (names.includes(next.name)) found.push(next);
      else for (const child of next.children.toReversed()) waiting.push(child);
    }
    return found;
  }
}

/** Stands in for a part or an element that a file leaves out. */
export const NO_ELEMENT = new XmlElement('');

export function finiteNumber(text: string | undefined): number | undefined {
  const number = text ? Number(text) : NaN;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Number.isFinite(number) ? number + 0 : undefined;
}

/** saxen's own decoder cuts a character such as `&#x1F409;` down to 16 bits, and leaves line ends as they are. */
export function decodeXml(text: string): string {
  return text.includes('&') || text.includes('\r') ? text.replace(ESCAPE, character) : text;
}

function character(match: string, entity: string | undefined): string {
  if (entity === undefined) return '\n';
  if (!entity.startsWith('#')) return ENTITIES[entity]!;
  const code = Number(`0${entity.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : match;
}

/** The nearest whole number from 0 to `most`. */
export function wholeNumber(number: number | undefined, most: number): number {
  return Math.min(most, Math.max(0, Math.round(number ?? 0)));
}
