import type { JSX } from 'preact';

const GRASS = '#5b8a43';
const BOARDS = '#6f5838';

/** Background and ink. These belong to the pictures on the first screen, not to any world. */
const LOOKS: Readonly<Record<string, readonly [string, string]>> = {
  '#': ['#958b78', '#4b443a'],
  '"': [GRASS, '#97c06e'],
  '♣': ['#3f7434', '#a8e07f'],
  '·': [BOARDS, '#b59b6a'],
  '•': ['#c79d58', '#8a6a34'],
  '+': ['#a85f20', '#ffe2ad'],
  '/': ['#c47a2c', '#fff0c9'],
  $: [BOARDS, '#ffd45c'],
  g: [BOARDS, '#ff9f92'],
  '@': ['#d2ae62', '#fffbe6'],
  '1': ['#f6f7f3', '#1d2823'],
  '2': ['#c0d1c2', '#1d2823'],
  '3': ['#bad2e4', '#1d2823'],
};
const PLAIN = ['#dcd8d3', '#1d2823'] as const;

/** A still of a map, drawn from characters. With `torch`, tiles dim with their distance from the `@`. */
export function TilePicture({
  rows,
  torch = false,
}: {
  rows: readonly string[];
  torch?: boolean;
}): JSX.Element {
  const playerRow = rows.findIndex((row) => row.includes('@'));
  const playerColumn = rows[playerRow]!.indexOf('@');
  return (
    <svg
      viewBox={`0 0 ${rows[0]!.length * 24} ${rows.length * 24}`}
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <rect width="100%" height="100%" fill="#101513" />
      {rows.flatMap((row, y) =>
        [...row].map((glyph, x) => {
          const [background, ink] = LOOKS[glyph] ?? PLAIN;
          const [dx, dy] = [x - playerColumn, y - playerRow];
          const shadowed = dy < -1 && Math.abs(dx) > 1;
          const light = !torch || glyph === 'g' ? 1 : shadowed ? 0.3 : 1.05 - Math.hypot(dx, dy) / 10;
          const actor = '@$g'.includes(glyph);
          return (
            <g key={`${x} ${y}`} transform={`translate(${x * 24} ${y * 24})`} opacity={light}>
              <rect x="0.5" y="0.5" width="23" height="23" rx="1.5" fill={background} />
              <text
                x="12"
                y="16.5"
                text-anchor="middle"
                font-family="var(--mono)"
                font-size={actor ? 17 : 14}
                font-weight={actor ? 700 : 400}
                fill={ink}
                stroke={actor ? '#1a1408' : undefined}
                stroke-width="3"
                stroke-linejoin="round"
                paint-order="stroke"
              >
                {glyph}
              </text>
            </g>
          );
        }),
      )}
    </svg>
  );
}
