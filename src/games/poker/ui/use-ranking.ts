import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RankedHold } from '../hands/odds.ts';
import { HOLD_ALL, standingIfEmpty, type Hold, type Player } from '../table.ts';
import { positionOf, type View } from '../view.ts';
import type { Question } from './ranking.worker.ts';

export type Ranking = readonly RankedHold[] | 'counting' | 'failed';

/**
 * A player's 31 holds, counted in a worker. `holds` is left out while there is nothing to ask. An answer is
 * given only for the very question that it answers, and a count that is no longer wanted is stopped.
 */
export function useRanking(view: View, holds: readonly Hold[] | undefined, player: Player): Ranking {
  // The ranking does not depend on the player's own holds, so changing them asks nothing new.
  const question: Question | undefined = holds && {
    position: positionOf(view, holds.map(standingIfEmpty).with(player - 1, HOLD_ALL)),
    player,
  };
  const asked = JSON.stringify(question);
  const [answer, setAnswer] = useState<{ asked: string; ranking: Ranking }>();
  const idle = useRef<Worker | undefined>(undefined);

  useLayoutEffect(() => {
    if (!question || answer?.asked === asked) return;
    const worker =
      idle.current ?? new Worker(new URL('./ranking.worker.ts', import.meta.url), { type: 'module' });
    idle.current = undefined;
    worker.onmessage = ({ data }: MessageEvent<RankedHold[]>) => {
      idle.current = worker;
      setAnswer({ asked, ranking: data });
    };
    worker.onerror = () => setAnswer({ asked, ranking: 'failed' });
    worker.postMessage(question);
    return () => {
      worker.onmessage = worker.onerror = null;
      if (idle.current !== worker) worker.terminate();
    };
  }, [asked]);
  useLayoutEffect(() => () => idle.current?.terminate(), []);

  return answer && answer.asked === asked ? answer.ranking : 'counting';
}
