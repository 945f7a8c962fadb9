/** Keeps what was used most lately, up to a total weight, such as a number of pixels. */
export class Cache<Key, Value> {
  /** A Map keeps its order, so the first is the one that has gone unused for longest. */
  readonly #kept = new Map<Key, Value>();
  readonly #most: number;
  readonly #weigh: (value: Value) => number;
  #weight = 0;

  constructor(most: number, weigh: (value: Value) => number) {
    this.#most = most;
    this.#weigh = weigh;
  }

  get weight(): number {
    return this.#weight;
  }

  get(key: Key, make: () => Value): Value {
    const kept = this.#kept.get(key);
    // Keeping the order costs more than the look-up, and does not matter while there is plenty of room.
    if (kept !== undefined && this.#weight < this.#most / 2) return kept;
    const value = kept ?? make();
    if (kept === undefined) this.#makeRoom(this.#weigh(value));
    else this.#kept.delete(key);
    this.#kept.set(key, value);
    return value;
  }

  #makeRoom(weight: number): void {
    this.#weight += weight;
    for (const [key, old] of this.#kept) {
      if (this.#weight <= this.#most) return;
      this.#weight -= this.#weigh(old);
      this.#kept.delete(key);
    }
  }
}
