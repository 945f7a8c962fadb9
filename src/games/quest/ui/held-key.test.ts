import { expect, test } from 'vitest';
import { HeldKey } from './held-key.ts';

/** A keyboard and a clock that move only when told to. Each step takes `turnMs`. */
function walker(turnMs) {
  const state = { now: 0, steps: 0, frames: [] };
  const held = new HeldKey({ now: () => state.now, nextFrame: (run) => state.frames.push(run) });
  const step = () => {
    state.steps++;
    state.now += turnMs;
  };
  return {
    state,
    held,
    down: (timeStamp, repeat = true, code = 'ArrowRight') => held.down({ code, repeat, timeStamp }, step),
    frame: () => state.frames.splice(0).forEach((run) => run()),
  };
}

test('a held key walks a step for each repeat', () => {
  const { state, down, frame } = walker(1);
  down(0, false);
  for (state.now = 30; state.now < 120; state.now += 30) {
    down(state.now);
    frame();
  }
  expect(state.steps).toBe(4);
});

test('repeats that were queued during a slow turn never run, even with frames between them', () => {
  const { state, held, down, frame } = walker(500);
  down(0, false);
  for (let time = 30; time < 500; time += 30) {
    down(time);
    frame();
  }
  held.up('ArrowRight');
  expect(state.steps).toBe(1);
});

test('a repeat does not run if the key is let go before the next frame', () => {
  const { state, held, down, frame } = walker(1);
  down(0, false);
  down(state.now);
  held.up('ArrowRight');
  frame();
  expect(state.steps).toBe(1);
});

test('every separate press counts, however late, and letting go of an earlier key does not stop a later one', () => {
  const { state, held, down, frame } = walker(500);
  down(0, false, 'ArrowUp');
  down(10, false);
  held.up('ArrowUp');
  down(state.now);
  frame();
  expect(state.steps).toBe(3);
});
