import type { JSX } from 'preact';

/** A card's face, 60 by 84: its number over two rows of five cells, of which that many are filled. */
export function CardFace({ value }: { value: number }): JSX.Element {
  return (
    <>
      <rect width="60" height="84" rx="5" fill="var(--card)" stroke="var(--edge)" stroke-width="0.6" />
      <text x="6.5" y="26" fill="var(--ink)" font-family="var(--mono)" font-size="24" font-weight="700">
        {value}
      </text>
      {Array.from({ length: 10 }, (_, cell) => (
        <rect
          key={cell}
          x={6.5 + (cell % 5) * 9.7}
          y={cell < 5 ? 57 : 67}
          width="8.2"
          height="8.2"
          rx="1.8"
          fill="var(--blue)"
          opacity={cell < value ? 1 : 0.1}
        />
      ))}
    </>
  );
}
