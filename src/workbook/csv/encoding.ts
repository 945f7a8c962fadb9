/** Windows-1252 from 0x80 to 0x9F. Node 20 decodes these as control codes. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** The text in a file, in whichever encoding a spreadsheet saved it. Undefined if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = utf16Order(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text.includes('\0') ? undefined : text;
}

/** Without a byte-order mark, UTF-16 shows by the zero that goes with every Latin letter, digit and separator. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 512);
  const zeros = (side: number): number => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : undefined;
}

function decodeNarrow(bytes: Uint8Array): string {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    const text = new TextDecoder('windows-1252').decode(bytes);
    return text.replace(/[\x80-\x9f]/g, (code) => WINDOWS_EXTRAS[code.charCodeAt(0) - 0x80]!);
  }
}
