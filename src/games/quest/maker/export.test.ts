import { expect, test } from 'vitest';
import { worldOf } from '../testing/scene.ts';
import { exportPage } from './export.ts';

const PAGE = '<title>Sheetcade</title><script type="application/json" id="sheetcade-export"></script>';

test('an export keeps the sheets that formulas read, and leaves out the notes', () => {
  const sheets = { Tuning: [['radius', 3]], Notes: [['The butler did it.']] };
  const page = exportPage(PAGE, worldOf('@.', { Game: { Sight: '=Tuning!B1' }, sheets }));
  expect(page).toContain('radius');
  expect(page).not.toContain('butler');
});
