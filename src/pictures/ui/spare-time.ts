/** A key that comes in the middle of a slice waits for the rest of it. */
const SLICE_MS = 1;

/** Does work that can wait, in short slices that begin after the next frame. Returns what stops it. */
export function inSpareTime(steps: Iterator<unknown>): () => void {
  let timer = 0;
  const slice = (): void => {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) if (steps.next().done) return;
    timer = window.setTimeout(slice);
  };
  const frame = requestAnimationFrame(() => (timer = window.setTimeout(slice)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
