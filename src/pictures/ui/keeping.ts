import { Cache } from '../../core/cache.ts';

// For caches of drawings.

export const pixelsIn = ({ width, height }: { width: number; height: number }): number => width * height;

/** A function that numbers things by their content, so that equal ones share what is drawn for them. */
export function numbering<T extends object>(describe: (thing: T) => unknown): (thing: T) => number {
  const [byIdentity, byContent] = [
    new WeakMap<T, number>(),
    new Cache<string, { id: number; length: number }>(16e6, ({ length }) => length),
  ];
  let count = 0;
  return (thing) => {
    if (!byIdentity.has(thing)) {
      const text = JSON.stringify(describe(thing));
      byIdentity.set(thing, byContent.get(text, () => ({ id: ++count, length: text.length })).id);
    }
    return byIdentity.get(thing)!;
  };
}
