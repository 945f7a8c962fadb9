import type { JSX } from 'preact';

export const [CARD_WIDTH, CARD_HEIGHT] = [96, 136];

const [BLACK, RED, GOLD] = ['#1d2823', '#b42a28', '#cc9410'];

/** Each is about 20 units across, around the origin. */
const SUIT_SHAPES: Readonly<Record<string, string>> = {
  c: 'M0-10a4.6 4.6 0 0 1 3.7 7.4A4.7 4.7 0 1 1 1.2 4Q1.4 8 4 10H-4Q-1.4 8-1.2 4A4.7 4.7 0 1 1-3.7-2.6A4.6 4.6 0 0 1 0-10z',
  d: 'M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10z',
  h: 'M0 9.5C-3 4.5-9.5.5-9.5-4.3-9.5-10-2-11.2 0-5 2-11.2 9.5-10 9.5-4.3 9.5.5 3 4.5 0 9.5z',
  s: 'M0-10C3-5.5 9-2.5 9 2 9 6.6 3.2 7.5 1.1 4Q1.4 8 4 10H-4Q-1.4 8-1.1 4C-3.2 7.5-9 6.6-9 2-9-2.5-3-5.5 0-10z',
};

/** For each rank, the heights of the pips down both sides and down the middle, from -1 (top) to 1. */
// prettier-ignore
const PIPS: Readonly<Record<string, readonly [sides: number[], middle: number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [[-1, 0, 1], [-0.5, 0.5]],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
};

/** A cap and two crowns, drawn in cells: `#` is the suit's colour and `o` is gold. */
const COURTS: Readonly<Record<string, readonly string[]>> = {
  J: ['     oo', '    oo ', '  ##o  ', ' ##### ', ' ##### ', '#######', ' ooooo '],
  Q: ['       ', '   o   ', 'o  #  o', '# ### #', '#######', ' ##### ', ' ooooo '],
  K: ['   o   ', '  ooo  ', '#  o  #', '## # ##', '#######', '#######', 'ooooooo'],
};

/** The print on a card such as `As`, for an SVG of the card's size. */
export function CardFace({ card: [rank = '', suit = ''] }: { card: string }): JSX.Element {
  const pip = (x: number, y: number, scale: number, upsideDown = false): JSX.Element => (
    <path
      d={SUIT_SHAPES[suit]}
      transform={`translate(${x} ${y}) scale(${scale} ${upsideDown ? -scale : scale})`}
    />
  );
  const [sides = [], middle = []] = PIPS[rank] ?? [];
  const column = (x: number, heights: number[]): JSX.Element[] =>
    heights.map((height) => pip(x, 82 + height * 32, 0.8, height > 0));
  return (
    <g fill={suit === 'h' || suit === 'd' ? RED : BLACK}>
      <text x="9" y="27" style={{ font: '700 23px var(--mono)' }}>
        {rank}
      </text>
      {pip(34, 19.5, 0.74)}
      {rank === 'A' && pip(48, 80, 2.5)}
      {column(27, sides)}
      {column(48, middle)}
      {column(69, sides)}
      {COURTS[rank]?.map((cells, row) =>
        [...cells].map(
          (cell, i) =>
            cell !== ' ' && (
              <rect
                x={20.5 + i * 8}
                y={48 + row * 8}
                width="7"
                height="7"
                rx="1"
                fill={cell === 'o' ? GOLD : undefined}
              />
            ),
        ),
      )}
    </g>
  );
}
