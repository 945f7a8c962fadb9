import { placeOf } from '../../../../core/result.ts';
import { workbookOf } from '../../testing/scene.ts';
import { buildWorld } from '../build-world.ts';

export const sheet = (name, rows, more = {}) => ({ name, rows, tables: [], ...more });
export const book = (...sheets) => ({ sheets, names: [] });
export const paint = (fill, value = null) => ({ value, fill });

/** 1 is floor, 2 is wall and 3 is water. */
export const TERRAIN_ROWS = [
  ['ID', 'Name', 'Glyph', 'BlocksMovement', 'Background'],
  [1, 'Floor', '.', false, '#aaaaaa'],
  [paint('#111111', 2), 'Wall', '#', true, '#222222'],
  [3, 'Water', '~', true, '#0000ff'],
];

/** Each problem as `code Sheet!A1`. */
export const listed = ({ problems }) =>
  problems.map((problem) => `${problem.code} ${placeOf(problem)}`.trim());

export const problemsIn = (...scene) => listed(buildWorld(workbookOf(...scene)));

export function worldIn(workbook) {
  const { world, problems } = buildWorld(workbook);
  if (!world) throw new Error(problems.map((each) => `${placeOf(each)}: ${each.message}`).join('\n'));
  return world;
}

/** A map's terrain IDs, with `/` between the rows and `_` for void. */
export function drawn({ maps, palette }, index = 0) {
  const { tiles, width } = maps[index];
  return [...tiles]
    .map((tile, i) => (i > 0 && i % width === 0 ? '/' : '') + (palette[tile].id || '_'))
    .join('');
}

/** All that a world is, apart from the cells that it was read from. */
export function gistOf(world) {
  return JSON.parse(
    JSON.stringify(world, (key, value) => {
      if (['source', 'origin', 'listedAt', 'startCell'].includes(key)) return undefined;
      if (value instanceof Uint16Array) return value.join();
      return value instanceof Map ? [...value.values()] : value;
    }),
  );
}
