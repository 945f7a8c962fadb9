import { AGGREGATES } from './aggregates.ts';
import { CONDITIONAL } from './conditional.ts';
import type { Definition } from './define.ts';
import { INFORMATION } from './information.ts';
import { LOGIC } from './logic.ts';
import { LOOKUP } from './lookup.ts';
import { MATHS } from './maths.ts';
import { TEXTS } from './text.ts';

export const FUNCTIONS: ReadonlyMap<string, Definition> = new Map(
  Object.entries({ ...LOGIC, ...MATHS, ...AGGREGATES, ...CONDITIONAL, ...LOOKUP, ...TEXTS, ...INFORMATION }),
);
