import { onMap } from '../../world/world.ts';
import { beside, STRAIGHT } from '../movement/directions.ts';
import { terrainAt } from '../movement/map-grid.ts';
import type { QuestState } from '../state/state.ts';
import { appearanceOf, type Appearance } from './appearance.ts';
import { KnownMap } from './known-map.ts';
import { visibleTiles } from './view.ts';

/** For each step that is likely to come next, the terrain that would be known after it. */
export type Foresight = Iterable<(x: number, y: number) => Appearance | undefined>;

/** No screen shows tiles that are further from the player than this. */
const FARTHEST = 60;

/** The last step again, and then the straight ones. It holds unseen tiles, so nothing may be shown from it. */
export function* foresightOf(state: QuestState): Foresight {
  const { world, player, lastStep } = state;
  const [map, known] = [world.maps[player.map]!, new KnownMap(state)];
  const { terrain } = state.maps[player.map]!;
  for (const direction of new Set(lastStep ? [lastStep.direction, ...STRAIGHT] : STRAIGHT)) {
    const to = beside(player, direction);
    if (!onMap(map, to.x, to.y)) continue;
    const sight = Math.min(state.sight, FARTHEST);
    const isVisible = visibleTiles({ ...state, sight, player: { ...player, ...to } });
    yield (x, y) =>
      isVisible(x, y) ? appearanceOf(world, terrainAt(world, map, terrain, x, y)) : known.lookAt(x, y);
  }
}
