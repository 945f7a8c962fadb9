import type { JSX } from 'preact';

interface DieFaceProps {
  /** Nine cells, row by row: 1 where there is a pip. */
  readonly face: readonly number[];
  readonly pip: string;
}

/** One face on a square of 100, with the lines of its 3 by 3 array. */
export function DieFace({ face, pip }: DieFaceProps): JSX.Element {
  return (
    <>
      <rect x="0.5" y="0.5" width="99" height="99" rx="18" fill="var(--card)" stroke="var(--edge)" />
      <path d="M36.5 10v80M63.5 10v80M10 36.5h80M10 63.5h80" stroke="var(--grid)" />
      <g fill="var(--ink)" font-family="var(--mono)" font-size="38" text-anchor="middle">
        {face.map((filled, cell) => {
          const [x, y] = [23 + 27 * (cell % 3), 23 + 27 * Math.floor(cell / 3)];
          if (!filled) return null;
          // A drawn circle is rounder and better centred than any font's.
          return pip === '●' ? (
            <circle key={cell} cx={x} cy={y} r="9" />
          ) : (
            <text key={cell} x={x} y={y + 11.5}>
              {pip}
            </text>
          );
        })}
      </g>
    </>
  );
}
