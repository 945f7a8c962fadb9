import type { JSX } from 'preact';

/** Filled cells spell SHEET, and a selection's trail of arrows spells CADE. */
const CELLS = [
  '### # # ### ### ### ↓←← →→↓ →→  ↓←←',
  '#   # # #   #    #  ↓   ↑ ↓ ↑ ↓ ↓  ',
  '### ### ##  ##   #  ↓   ↑→↓ ↑ ↓ ↓→ ',
  '  # # # #   #    #  ↓   ↑ ↓ ↑ ↓ ↓  ',
  '### # # ### ###  #  →→→ ↑ ↓ ↑←  →→→',
];

export function Wordmark(): JSX.Element {
  return (
    <svg
      class="wordmark"
      viewBox="0 0 840 120"
      preserveAspectRatio="xMinYMid"
      role="img"
      aria-label="Sheetcade"
    >
      {CELLS.flatMap((line, row) =>
        [...line].map((mark, column) => {
          if (mark === ' ') return null;
          return (
            <g key={`${row} ${column}`} transform={`translate(${column * 24} ${row * 24})`}>
              {mark === '#' ? (
                <rect class="wordmark-cell" width="23" height="23" />
              ) : (
                <>
                  <rect fill="#b98a17" width="23" height="23" rx="4" />
                  <rect fill="#ffcb45" width="23" height="20.5" rx="4" />
                  <path
                    d="M11.5 14V6.5M8.5 9.5l3-3 3 3"
                    transform={`rotate(${'↑→↓←'.indexOf(mark) * 90} 11.5 10.3)`}
                  />
                </>
              )}
            </g>
          );
        }),
      )}
    </svg>
  );
}
