import type { JSX } from 'preact';
import { createRandom } from '../../../core/random.ts';
import { FACES } from '../faces.ts';
import { DieFace } from './die-face.tsx';
import './die.css';

interface DieProps {
  /** 0 is a blank die that has not been thrown. */
  readonly value: number;
  readonly pip: string;
  /** Names this throw. Each throw tumbles, and comes to rest, in a way of its own. */
  readonly toss: string;
}

/** A cube that tumbles when it appears. */
export function Die({ value, pip, toss }: DieProps): JSX.Element {
  const random = createRandom(toss, 'tumble');
  const style = {
    '--tilt': `${random.int(-10, 10)}deg`,
    '--spin': `${random.pick([-1, 1]) * random.int(200, 300)}deg`,
    '--flip': `${random.int(320, 440)}deg`,
    '--time': `${random.int(420, 560)}ms`,
  };
  return (
    <div class={value ? 'dice-die dice-thrown' : 'dice-die'} style={style}>
      <div class="dice-cube">
        {sidesOf(value).map((side, i) => (
          <svg key={i} viewBox="0 0 100 100" aria-hidden="true">
            <DieFace face={FACES[side - 1] ?? []} pip={pip} />
          </svg>
        ))}
      </div>
    </div>
  );
}

/** Front and back, left and right, top and bottom: opposite sides add up to 7. */
function sidesOf(front: number): number[] {
  if (front === 0) return [0];
  const others = [1, 2, 3].filter((side) => side !== front && side !== 7 - front);
  return [front, ...others].flatMap((side) => [side, 7 - side]);
}
