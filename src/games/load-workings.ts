import type { MakeWorkings } from '../workings/declare.ts';

const WORKINGS = import.meta.glob<MakeWorkings>('./*/workings.ts', { import: 'default' });

export function loadWorkings(id: string): Promise<MakeWorkings> {
  return WORKINGS[`./${id}/workings.ts`]!();
}
