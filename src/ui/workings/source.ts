import type { ComponentChildren } from 'preact';
import type { Workings } from '../../workings/declare.ts';

/** Where a screen's Workings come from. */
export interface WorkingsSource {
  /** Loads the game's sheet, and gives a way to make it from `inputs`. */
  readonly load: () => Promise<{ readonly default: (...inputs: never) => Workings }>;
  /** The sheet is made again whenever one of these is another value. */
  readonly inputs: readonly unknown[];
}

/** `workingsOf(() => import('../workings.ts'), view)`, for the Frame. */
export function workingsOf<View, Extras extends object>(
  load: () => Promise<{ readonly default: (view: View, extras: Extras) => Workings }>,
  view: NoInfer<View>,
  extras?: NoInfer<Extras>,
): WorkingsSource {
  return { load, inputs: [view, extras ?? NO_EXTRAS] };
}

const NO_EXTRAS = {};

/** What the name box and the formula bar show for the selected cell. */
export interface Bar {
  readonly name: string;
  readonly formula: ComponentChildren;
}

export interface PanelProps {
  readonly make: (...inputs: never) => Workings;
  readonly inputs: readonly unknown[];
  /** Takes the bars over, or with nothing hands them back to the game. */
  readonly onBar: (bar: Bar | undefined) => void;
  readonly onClose: () => void;
}
