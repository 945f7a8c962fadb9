import { Cache } from '../../../core/cache.ts';
import { channelsOf, type Channels } from '../../../core/channels.ts';
import { fit, type Pen } from '../brush.ts';
import { rise } from '../noise.ts';
import { DARKNESS, DUSK } from '../tones.ts';
import { blurred, FAR } from './shares.ts';
import { MIDDLE, Plot, widened, type Around, type Region, type Spot } from './spots.ts';

/** Light changes slowly across a tile, so it is worked out at this many points each way, and stretched. */
const SAMPLES = 8;
const POINTS = SAMPLES * SAMPLES;
const [NIGHT, BLUE] = [channelsOf(DARKNESS), channelsOf(DUSK.colour)];
const WARM: Channels = [255, 198, 66];

export interface Torch {
  readonly x: number;
  readonly y: number;
  /** In tiles. Infinity is daylight. */
  readonly reach: number;
  readonly isLit: (x: number, y: number) => boolean;
}

/** For each point of a tile, from 0 to 1: how well it is known, and how well it is in sight. */
interface Exposure {
  readonly known: Float32Array;
  readonly seen: Float32Array;
  /** Its light, if none of it is in sight, so that the torch has no bearing on it. */
  readonly unlit?: Light;
}

/** For each point of a tile, from 0 to 1: how much of the torch's light reaches it, and of its glow. */
interface Beam {
  readonly light: Float32Array;
  readonly glow: Float32Array;
  /** What it last fell on, and the light that this gave. The torch moves, but mostly over open ground. */
  fellOn?: Exposure;
  readonly gave: Light;
}

/** A tile's pixels. */
type Light = Uint32Array;

/** A tile's state is the sum of those that hold. */
const [KNOWN, LIT, WALL] = [1, 2, 4];
const beams = new Cache<number, Beam>(4000, () => 1);
const images = new Cache<string, ImageData>(2, () => 1);
const exposures = new Cache<number, Exposure>(4000, () => 1);

/**
 * Paints what is laid over the scenery: night on the unknown, dusk on what is only remembered, and the torch's glow
 * and fall-off. It is one plain layer, since a blend mode costs a browser without a GPU a whole frame.
 */
export function paintLight(pen: Pen, spots: Plot<Spot>, region: Region, torch: Torch): void {
  const states = new Plot(widened(region, 1), (x, y) => {
    const { look, wall } = spots.at(x, y);
    return look ? KNOWN + (torch.isLit(x, y) ? LIT : 0) + (wall ? WALL : 0) : 0;
  });
  const [width, height] = [region.columns * SAMPLES, region.rows * SAMPLES];
  const image = images.get(`${width} ${height}`, () => new ImageData(width, height));
  const pixels = new Uint32Array(image.data.buffer);
  // Most tiles have the same surroundings as the one before.
  let around = states.around(region.left, region.top);
  let exposure = exposureAmong(around);
  for (let row = 0; row < region.rows; row++) {
    for (let column = 0; column < region.columns; column++) {
      const x = region.left + column;
      const y = region.top + row;
      if (!states.hasAround(x, y, around)) exposure = exposureAmong((around = states.around(x, y)));
      const light = exposure.unlit ?? lightOn(exposure, beamAt(x - torch.x, y - torch.y, torch.reach));
      for (let down = 0, i = 0; down < SAMPLES; down++) {
        const first = (row * SAMPLES + down) * width + column * SAMPLES;
        for (let across = 0; across < SAMPLES; across++) pixels[first + across] = light[i++]!;
      }
    }
  }
  fit(pen, width, height);
  pen.putImageData(image, 0, 0);
}

/** What it returns is overwritten by the next call with this beam. */
function lightOn(exposure: Exposure, beam: Beam): Light {
  if (beam.fellOn === exposure) return beam.gave;
  beam.fellOn = exposure;
  const [{ known, seen }, { light, glow }] = [exposure, beam];
  const working = new Uint8ClampedArray(beam.gave.buffer);
  for (let i = 0; i < POINTS; i++) {
    // Each is laid over the one before: the glow, the dusk, the night.
    const night = 1 - known[i]!;
    const dusk = DUSK.opacity * (1 - seen[i]! * light[i]!) * (1 - night);
    const warm = seen[i]! * glow[i]! * (1 - night - dusk);
    const opacity = night + dusk + warm + 1e-6;
    for (let channel = 0; channel < 3; channel++)
      working[i * 4 + channel] =
        (NIGHT[channel]! * night + BLUE[channel]! * dusk + WARM[channel]! * warm) / opacity;
    working[i * 4 + 3] = 255 * opacity;
  }
  return beam.gave;
}

/** The beam on the tile that lies this far from the torch. */
function beamAt(across: number, down: number, reach: number): Beam {
  const key = (Math.min(reach, 4095) * 4096 + across + 2048) * 4096 + down + 2048;
  return beams.get(key, () => {
    const radius = Math.max(reach, 3) + 0.5;
    const offset = (sample: number): number => (sample + 0.5) / SAMPLES - 0.5;
    const distances = Float32Array.from({ length: POINTS }, (_, i) =>
      Math.hypot(across + offset(i % SAMPLES), down + offset(Math.floor(i / SAMPLES))),
    );
    const warmth = reach === Infinity ? 0.1 : 0.24;
    return {
      light: distances.map((distance) => 1 - 0.58 * rise(0.25, 1.05, distance / radius)),
      glow: distances.map((distance) => warmth * rise(Math.min(radius * 0.75, 6), -0.5, distance)),
      gave: new Uint32Array(POINTS),
    };
  });
}

/** Walls and ground are blurred apart, so that light does not seep through a wall or round its edge. */
function exposureAmong(states: Around<number>): Exposure {
  const key = states.reduce((sum, state) => sum * 8 + state, 0);
  return exposures.get(key, () => {
    const wall = states[MIDDLE]! & WALL;
    const isAlike = (state: number): boolean => (state & WALL) === wall;
    const known = states.map((state) => (wall || isAlike(state) ? state & KNOWN : undefined));
    const seen = states.map((state) => (isAlike(state) ? Math.sign(state & LIT) : undefined));
    const [from, to] = wall ? [0.1, 0.62] : [0.14, 0.92];
    const exposure = {
      known: blurred(known, SAMPLES, FAR).map((share) => rise(from, to, share)),
      seen: blurred(seen, SAMPLES, FAR).map((share) => rise(0.1, 0.85, share)),
    };
    const isUnlit = exposure.seen.every((share) => share === 0);
    return isUnlit ? { ...exposure, unlit: lightOn(exposure, beamAt(0, 0, 0)).slice() } : exposure;
  });
}
