import type { Archive } from './archive.ts';
import type { XmlElement } from './element.ts';
import { readXml } from './xml.ts';

/** Office writes a character that XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/**
 * The whole text of a shared or inline string: its plain part and every run, without phonetic guides. If the runs
 * differ in look, it is added to `mixed`.
 */
export function readString(string: XmlElement, mixed?: Set<string>): string {
  let text = '';
  for (const part of string.children) {
    if (part.name === 't') text += unescapeText(part.text);
    else if (part.name === 'r') text += unescapeText(part.child('t')?.text ?? '');
  }
  if (mixed && string.children.length > 1 && new Set(string.childrenNamed('r').map(lookOf)).size > 1)
    mixed.add(text);
  return text;
}

/** A run's typeface is left out, as it often differs only by script. */
function lookOf(run: XmlElement): string {
  const parts = ['b', 'i', 'u', 'strike', 'sz', 'color', 'vertAlign'];
  return JSON.stringify(parts.map((name) => run.child('rPr', name)?.raw));
}

export function readSharedStrings(archive: Archive, path: string, mixed?: Set<string>): string[] {
  const strings: string[] = [];
  readXml(archive, path, {
    take(element, depth) {
      if (element.name === 'si') strings.push(readString(element, mixed));
      return depth === 2;
    },
  });
  return strings;
}

/** Escapes the characters that XML cannot hold, and text that looks like such an escape. */
export function escapeText(text: string): string {
  return text.replace(
    /_(?=x[\da-fA-F]{4})|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
