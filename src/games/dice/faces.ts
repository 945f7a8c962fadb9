/** A face's nine cells, row by row: 1 where there is a pip. */
export type Face = readonly (0 | 1)[];

/** The faces 1 to 6. */
// prettier-ignore
export const FACES: readonly Face[] = [
  [0, 0, 0,  0, 1, 0,  0, 0, 0],
  [0, 0, 1,  0, 0, 0,  1, 0, 0],
  [0, 0, 1,  0, 1, 0,  1, 0, 0],
  [1, 0, 1,  0, 0, 0,  1, 0, 1],
  [1, 0, 1,  0, 1, 0,  1, 0, 1],
  [1, 0, 1,  1, 0, 1,  1, 0, 1],
];
