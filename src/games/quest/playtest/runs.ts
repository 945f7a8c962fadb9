import { USUAL_MAX_MOVES, type Run, type RunOrder } from './run.ts';

export const USUAL_RUNS = 20;

export interface Plan {
  readonly runs: number;
  readonly seed: string;
  readonly maxMoves?: number;
}

/** Plays one run at a time, usually on a thread of its own. */
export type Lane = (order: RunOrder) => Promise<Run>;

/** Shares the runs between the lanes. They finish in any order, so `onRun` is told which each was. */
export async function playRuns(
  { runs, seed, maxMoves = USUAL_MAX_MOVES }: Plan,
  lanes: readonly Lane[],
  onRun: (run: Run, index: number) => void,
): Promise<void> {
  let next = 0;
  await Promise.all(
    lanes.map(async (lane) => {
      for (let index = next++; index < runs; index = next++)
        onRun(await lane({ seed: `${seed}-${index + 1}`, maxMoves }), index);
    }),
  );
}
