import type { JSX } from 'preact';
import type { Stretch } from '../../workings/references.ts';

/** A reference has one colour and one kind of line, in the formula, in its sentence and on the grid. */
export function toneOf(reference: number): string {
  return `workings-tone-${reference % 4}`;
}

export function Stretches({ of }: { of: readonly Stretch[] }): JSX.Element {
  return (
    <>
      {of.map(({ text, reference }) =>
        reference === undefined ? text : <b class={toneOf(reference)}>{text}</b>,
      )}
    </>
  );
}
