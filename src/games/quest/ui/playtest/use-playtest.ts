import { useEffect, useRef, useState } from 'preact/hooks';
import { Tally, type Findings } from '../../playtest/findings.ts';
import type { Run } from '../../playtest/run.ts';
import { playRuns, type Lane, type Plan } from '../../playtest/runs.ts';
import type { World } from '../../world/world.ts';
import type { PlaytestRequest } from './playtest.worker.ts';

const MOST_WORKERS = 8;

export interface Playtest {
  readonly stage: 'running' | 'done' | 'stopped' | 'failed';
  readonly tally: Tally;
  readonly findings: Findings;
}

/** Plays the runs in workers, and starts again whenever the world or the plan is another. */
export function usePlaytest(world: World, plan: Plan): Playtest & { readonly stop: () => void } {
  const report = (stage: Playtest['stage'], tally: Tally): Playtest => ({
    stage,
    tally,
    findings: tally.findings,
  });
  const [playtest, setPlaytest] = useState(() => report('running', new Tally(world)));
  const stop = useRef<() => void>(undefined);

  useEffect(() => {
    const tally = new Tally(world);
    // One core is left to the page.
    const count = Math.max(1, Math.min(plan.runs, MOST_WORKERS, navigator.hardwareConcurrency - 1));
    const workers = Array.from(
      { length: count },
      () => new Worker(new URL('./playtest.worker.ts', import.meta.url), { type: 'module' }),
    );
    const dismiss = (): void => {
      for (const worker of workers) {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
      }
    };
    const end = (stage: Playtest['stage']): void => {
      dismiss();
      setPlaytest(report(stage, tally));
    };
    stop.current = () => end('stopped');
    setPlaytest(report('running', tally));
    const lanes = workers.map((worker) => laneOf(worker, world));
    playRuns(plan, lanes, (run, index) => {
      tally.add(run, index);
      setPlaytest(report('running', tally));
    }).then(
      () => end('done'),
      () => end('failed'),
    );
    return dismiss;
  }, [world, plan]);

  return { ...playtest, stop: () => stop.current?.() };
}

function laneOf(worker: Worker, world: World): Lane {
  worker.postMessage({ world } satisfies PlaytestRequest);
  return (order) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Run>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(order satisfies PlaytestRequest);
    });
}
