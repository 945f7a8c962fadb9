/**
 * An error that is made once, and thrown only to leave some work. It has no stack trace, since taking one as a large
 * script starts makes Chromium parse that script again.
 */
export function interruption(message: string): Error {
  return Object.assign(Object.create(Error.prototype) as Error, { message });
}
