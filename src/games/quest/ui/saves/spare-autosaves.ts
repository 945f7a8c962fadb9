const KEPT = 6;

interface Listed {
  readonly name: string | null;
  readonly source: { readonly id: string };
  readonly seed: string;
  readonly turn: number;
}

/**
 * Which autosaves to let go, of a list with the newest first. Each world keeps its latest few, and the last of each
 * of its latest few seeds, so that going on with one game does not push out another. Games without a move are counted
 * apart, so that restarting pushes out nothing that was played.
 */
export function spareAutosaves<Save extends Listed>(saves: readonly Save[]): Save[] {
  const seedsOf = new Map<string, string[]>();
  return saves.filter(({ name, source, seed, turn }) => {
    if (name !== null) return false;
    const group = `${turn > 0} ${source.id}`;
    const newer = seedsOf.get(group) ?? [];
    seedsOf.set(group, [...newer, seed]);
    return newer.length >= KEPT && (newer.includes(seed) || new Set(newer).size >= KEPT);
  });
}
