/** Excel shows #NAME? for a function newer than its file format, unless the file gives it a prefix. */
const NEWER = /^(IFS|IFNA|SWITCH|XOR|CONCAT|TEXTJOIN|MAXIFS|MINIFS|UNICHAR|UNICODE|RANK\.EQ)$/;

/** A sound formula as an .xlsx file holds it: without its `=`, in capitals, and with commas between arguments. */
export function fileText(formula: string): string {
  return formula
    .replace(/^\s*=\s*/, '')
    .replace(
      /"[^"]*"|'[^']*'|\{[^}]*\}|;|([a-z_][\w.]*)(\s*\()?/gi,
      (found, word?: string, call?: string) => {
        if (word === undefined) return found === ';' ? ',' : found;
        const name = word.toUpperCase().replace(/^_XLFN\./, '');
        return call ? `${NEWER.test(name) ? '_xlfn.' : ''}${name}(` : name;
      },
    );
}
