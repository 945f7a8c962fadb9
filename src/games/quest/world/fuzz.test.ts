import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withChecks } from '../checks/index.ts';
import { sceneOn } from '../testing/scene.ts';
import { buildWorld } from './build-world.ts';
import { oddWorkbook } from './testing/odd-worlds.ts';

/** A walk that talks, drinks, fights and tries the door. */
const WALK =
  'e e e reply:1 travel:7:9 use:lemonade travel:13:8 e e e e e travel:11:5 e e explore explore drop:key wait undo'.split(
    ' ',
  );

test('odd values in any cell give named problems, or a world that plays', () => {
  const outcomes = { played: 0, refused: 0 };
  fc.assert(
    fc.property(oddWorkbook, (workbook) => {
      const { world, problems } = withChecks(buildWorld(workbook));
      expect(problems.some(({ severity }) => severity === 'error')).toBe(!world);
      for (const { code, message } of problems)
        expect(`${code}: ${message}`).toMatch(/^[a-z-]+: (?!.*(undefined|NaN|\[object)).{10,600}$/s);
      outcomes[world ? 'played' : 'refused']++;
      if (!world) return;
      const game = sceneOn(world);
      for (const move of WALK) game.attempt(move);
      expect(game.json.screen).toHaveLength(world.maps[0].height);
    }),
    { numRuns: 250 },
  );
  expect(Math.min(outcomes.played, outcomes.refused)).toBeGreaterThan(50);
});
