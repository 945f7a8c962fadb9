import { mayHold } from '../../../tables/calculation.ts';
import { quoted } from '../../../tables/names.ts';
import type { Origin } from '../../../tables/origin.ts';
import type { Report } from '../../../tables/report.ts';
import { placeName } from '../world/maps/places.ts';
import { drawnTerrain, nameAndId, opens, type Area, type Placement, type World } from '../world/world.ts';
import { unreachableEndings } from './endings.ts';
import { ENTERED } from './flood.ts';
import { reachIn } from './reach-in.ts';
import type { Reach } from './reach.ts';

/** Each missing key takes a search of its own. */
const MOST_KEYS = 8;

/** Gives the cell that is beyond the check, if one is. Nothing is then said to be out of reach. */
export function warnOfUnreachable(world: World, report: Report): Origin | undefined {
  const inWalls = new Set(world.placements.filter((placement) => warnIfInWall(world, placement, report)));
  if (world.dated) return world.dated;
  const reach = reachIn(world);
  if (!reach) {
    return report.warn(
      'reach-unchecked',
      undefined,
      'This world has too many chained locks and events to work out what can be reached. A playtest can still show that it can be won.',
    );
  }
  if (reach.beyond) return reach.beyond;
  const explained = warnOfKeys(world, reach, report);

  world.maps.forEach(({ name, width, height, listedAt, origin }, map) => {
    if (reach.flood.has({ map, x: 0, y: 0, width, height }, ENTERED) || reach.flood.isSpent) return;
    report.warn(
      'unreachable-map',
      listedAt ?? origin,
      `The map ${quoted(name)} cannot be reached. Lead to it by an exit or a teleport that the player can get to.`,
    );
  });
  for (const placement of world.placements) {
    const { thing, at, count, origin } = placement;
    if (
      at === 'player' ||
      count === 0 ||
      reach.placements.has(placement) ||
      inWalls.has(placement) ||
      explained.has(placement)
    )
      continue;
    report.warn(
      'unreachable-thing',
      origin,
      `${nameAndId(world, thing)} at ${placeName(world.maps, at)} cannot be reached from the start. Move it, or open a way to it.`,
    );
  }
  for (const { origin, message } of unreachableEndings(world, reach))
    report.warn('unreachable-ending', origin, message);
  warnOfLines(world, reach, report);
  return undefined;
}

function warnIfInWall(world: World, { thing, at, count, origin }: Placement, report: Report): boolean {
  if (at === 'player' || count === 0 || !world.creatures.has(thing) || at.width * at.height > 1) return false;
  const { blocksMovement, name } = terrainAt(world, at);
  if (blocksMovement)
    report.warn(
      'creature-in-wall',
      origin,
      `${nameAndId(world, thing)} is placed in ${quoted(name)} at ${placeName(world.maps, at)}, which blocks movement. Put it on a walkable tile.`,
    );
  return blocksMovement;
}

function terrainAt({ palette, maps }: World, { map, x, y }: Area): World['palette'][number] {
  return drawnTerrain(palette, maps[map]!, x, y);
}

/** Gives the placements that it has accounted for. */
function warnOfKeys(world: World, reach: Reach, report: Report): Set<Placement> {
  const doors = [...reach.flood.touched].filter(
    (terrain) => terrain.door && !opens(terrain, (key) => reach.items.has(key)),
  );
  const explained = new Set<Placement>();
  for (const [key, door] of [...new Map(doors.map((each) => [each.key!, each]))].slice(0, MOST_KEYS)) {
    const lent = reachIn(world, key);
    const source = lent?.items.get(key);
    if (source) {
      report.warn(
        'key-behind-door',
        source,
        `The key ${nameAndId(world, key)} lies behind ${quoted(door.name)}, the door that it opens. Put it on the player's side.`,
      );
      for (const placement of lent!.placements) if (placement.thing === key) explained.add(placement);
    } else if (lent && !world.placements.some(({ thing, count }) => thing === key && count > 0)) {
      report.warn(
        'unreachable-key',
        door.origin,
        `${quoted(door.name)} needs the key ${nameAndId(world, key)}, which the player cannot get. Place it, or have it dropped or given.`,
      );
    }
  }
  return explained;
}

function warnOfLines(world: World, reach: Reach, report: Report): void {
  for (const line of world.dialogue) {
    const { speaker, name, text, condition, origin } = line;
    // Reading has warned of a speaker who is not friendly.
    if (reach.lines.has(line) || world.creatures.get(speaker ?? '')?.friendly === false) continue;
    const reason = !mayHold(condition)
      ? 'its If never holds'
      : speaker === undefined
        ? 'it has no Speaker, and no Next leads to it'
        : reach.creatures.has(speaker)
          ? `an earlier line of ${nameAndId(world, speaker)} has no If, and always comes first`
          : `the player cannot meet ${nameAndId(world, speaker)}`;
    report.warn(
      'unused-line',
      origin,
      `The line ${quoted(name ?? ('value' in text ? String(text.value) : text.formula))} is never said: ${reason}.`,
    );
  }
}
