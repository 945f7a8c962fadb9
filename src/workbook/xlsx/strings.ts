import type { XmlCursor } from './xml.ts';

/** Office writes a character that XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** The whole text of a shared or inline string: its plain part and every run, without phonetic guides. */
export function readString(xml: XmlCursor): string {
  const { depth } = xml;
  let text = '';
  while (xml.nextIn(depth)) {
    if (xml.name === 't') text += unescapeText(xml.text());
    else if (xml.name === 'rPh') xml.text();
  }
  return text;
}

export function readSharedStrings(xml: XmlCursor): string[] {
  const strings: string[] = [];
  while (xml.nextIn(1)) if (xml.name === 'si') strings.push(readString(xml));
  return strings;
}

/** Escapes what hucre would write as it is: text that looks like an escape, and two characters that XML forbids. */
export function escapeText(text: string): string {
  return text.replace(
    /_(?=x[\da-fA-F]{4})|[\ufffe\uffff]/g,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}
