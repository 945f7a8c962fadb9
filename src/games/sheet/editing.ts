import { followTables } from '../../events/follow-tables.ts';
import { TableReader } from '../../tables/read-table.ts';
import { Report } from '../../tables/report.ts';
import { readSettings } from '../../tables/settings.ts';
import type { EditHooks } from '../../workbook/edit/edit.ts';
import { followFormula } from '../../workbook/edit/follow-formula.ts';
import { readScreenChoice } from './world/operands.ts';
import { homeOf } from './world/read-screen.ts';
import { EVENTS, GAME } from './world/tables.ts';
import { sheetNamed } from './world/world.ts';

export const editing: EditHooks = {
  followPlaces(before, shift) {
    const reader = new TableReader(before, [GAME, EVENTS], new Report());
    const screen = readSettings(reader, GAME).fields.get('screen');
    // What is typed as text and names no sheet is on the screen's.
    const sheet = homeOf(before, screen && readScreenChoice(screen, before));
    const formula = (text: string): string => followFormula(text, shift, { sheet });
    const retyped = followTables(reader, {
      formula,
      place(text, { values }) {
        const maySayASheet = values.verb === 'show' || /^screen/i.test(String(values.setting));
        const named = maySayASheet && sheetNamed(before, text.replace(/^'(.*)'!?$|!$/, '$1'));
        if (!named) return formula(text);
        return shift.kind === 'sheet' && shift.sheet === named.name ? (shift.to ?? text) : text;
      },
    });
    return { retyped };
  },
};
