import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inSpareTime } from './spare-time.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(run, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Ten steps, each of which takes 0.6 ms. */
function start() {
  const done = [];
  vi.stubGlobal('performance', { now: () => done.length * 0.6 });
  function* steps() {
    while (done.length < 10) yield done.push(true);
  }
  return { done, stop: inSpareTime(steps()) };
}

test('work waits for the next frame, and then goes on in slices until it is done', () => {
  const { done } = start();
  vi.advanceTimersToNextTimer();
  expect(done).toHaveLength(0);
  vi.advanceTimersToNextTimer();
  expect(done).toHaveLength(2);
  vi.runAllTimers();
  expect(done).toHaveLength(10);
});

test.each([0, 1, 2])('work that is stopped after %i turns of the clock goes no further', (turns) => {
  const { done, stop } = start();
  for (let turn = 0; turn < turns; turn++) vi.advanceTimersToNextTimer();
  const before = done.length;
  stop();
  vi.runAllTimers();
  expect(done).toHaveLength(before);
});
