import type { Column, Table } from './columns.ts';
import { GAME, SETTINGS, TABLES } from './tables.ts';
import type { Calculation } from './world.ts';

/** A column's fallback as a maker would type it, unless it is nothing. */
export function defaultOf(fallback: unknown): string | undefined {
  if (typeof fallback === 'boolean') return fallback ? 'TRUE' : 'FALSE';
  if (typeof fallback === 'number' || typeof fallback === 'string')
    return String(fallback).trim() || undefined;
  if (fallback === undefined || Array.isArray(fallback)) return undefined;
  const calculation = fallback as Calculation;
  return 'formula' in calculation ? calculation.formula : defaultOf(calculation.value);
}

/** The manual's page of tables, in Markdown. */
export function tablesPage(): string {
  return [
    '# Tables',
    'Every table and column of a world. [The workbook](workbook.md) explains how they are found and what each kind of value looks like.',
    'A **bold** column must be there, and one marked ƒ may hold a formula that is worked out during play. Only Terrain is needed.',
    ...TABLES.flatMap(section),
    '<!-- Made from src/games/quest/world/tables.ts by `npx vitest run reference -u`. -->\n',
  ].join('\n\n');
}

function section(table: Table): string[] {
  const parts = [`## ${table.name}`, table.note, listing('Column', Object.values(table.columns))];
  return table === GAME ? [...parts, listing('Setting', Object.values<Column>(SETTINGS))] : parts;
}

function listing(heading: string, columns: readonly Column[]): string {
  const rows = columns.map(({ name, kind, required, fallback, note, otherNames = [] }) => {
    const usual = required === 'value' ? undefined : defaultOf(fallback);
    return [
      `${required ? `**${name}**` : name}${kind.calculated ? ' ƒ' : ''}`,
      kind.holds,
      usual ? `\`${usual}\`` : '',
      note,
      otherNames.join(', '),
    ];
  });
  const header = [heading, 'Holds', 'Default', 'Meaning', 'Also called'];
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
