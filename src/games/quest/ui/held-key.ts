/** A repeat that has waited longer than this was queued behind something slow. */
const STALE_MS = 80;

interface Press {
  readonly code: string;
  readonly repeat: boolean;
  readonly timeStamp: number;
}

export interface Clock {
  now(): number;
  nextFrame(run: () => void): void;
}

/**
 * Walking with a key held down. A press acts at once. A repeat acts in the next frame, if the key is still down and
 * the repeat is not an old one, so however slow a turn is, letting go stops the walk there and then.
 */
export class HeldKey {
  readonly #clock: Clock;
  #held: string | undefined;
  #waiting: (() => void) | undefined;
  #idleSince = 0;

  constructor(
    clock: Clock = { now: () => performance.now(), nextFrame: (run) => requestAnimationFrame(run) },
  ) {
    this.#clock = clock;
  }

  down({ code, repeat, timeStamp }: Press, act: () => void): void {
    if (!repeat) {
      this.#held = code;
      this.#waiting = act;
      return this.#act();
    }
    if (code !== this.#held || timeStamp < this.#idleSince || this.#clock.now() - timeStamp > STALE_MS)
      return;
    if (!this.#waiting) this.#clock.nextFrame(() => this.#act());
    this.#waiting = act;
  }

  /** Without a code, whichever key is held counts as let go. */
  up(code = this.#held): void {
    if (code === this.#held) this.#held = this.#waiting = undefined;
  }

  #act(): void {
    const act = this.#waiting;
    this.#waiting = undefined;
    if (!act) return;
    act();
    this.#idleSince = this.#clock.now();
  }
}
