import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withChecks } from '../../checks/index.ts';
import { buildWorld } from '../../world/build-world.ts';
import type { Arrival, Edition } from '../worlds/edition.ts';
import { ProblemList } from '../worlds/problems.tsx';

interface WorldProblemsProps {
  readonly edition: Edition;
  readonly arrival: Arrival | undefined;
}

/** The problems of the workbook as last read. A world that came from a save has had no reading, so it is given one. */
export function WorldProblems({ edition, arrival }: WorldProblemsProps): JSX.Element {
  const { reading, workbook } = useMemo(() => {
    if (arrival?.source.id === edition.source.id) return arrival;
    const { source } = edition.world;
    return { reading: withChecks(buildWorld(source)), workbook: source };
  }, [edition, arrival]);
  return (
    <section aria-label="Problems in the workbook">
      <h3 class="label quest-heading">Problems</h3>
      {reading.problems.length === 0 ? (
        <p class="muted">None found.</p>
      ) : (
        <ProblemList problems={reading.problems} workbook={workbook} />
      )}
    </section>
  );
}
