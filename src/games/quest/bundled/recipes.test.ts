import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createSession } from '../../../core/session.ts';
import { quest, readCsvWorld } from '../index.ts';

const PAGE = readFileSync(new URL('../../../../docs/recipes.md', import.meta.url), 'utf8');
const SECTIONS = new Map(
  PAGE.split(/^## /m)
    .slice(1)
    .map((section) => [section.split('\n')[0], section]),
);
const BASE = 'The yard';

/** The tables under a heading, each with the sheet's name that stands in bold above it. */
function tablesUnder(heading: string) {
  return [...SECTIONS.get(heading).matchAll(/^\*\*(\w+)\*\*\n\n((?:\|.*\n)+)/gm)].map(([, sheet, table]) => {
    const [header, , ...rows] = table
      .trim()
      .split('\n')
      .map((line) =>
        line
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim().replaceAll('`', '')),
      );
    return { sheet, header, rows };
  });
}

/** Copies the yard and some recipes into one workbook, as a maker would. */
function worldWith(...recipes: string[]) {
  const tables = [BASE, ...recipes].flatMap(tablesUnder);
  const files = [...new Set(tables.map(({ sheet }) => sheet))].map((name) => {
    const parts = tables.filter(({ sheet }) => sheet === name);
    const columns = [...new Set(parts.flatMap(({ header }) => header))];
    const body = parts.flatMap(({ header, rows }) =>
      rows.map((row) => columns.map((column) => row[header.indexOf(column)] ?? '')),
    );
    const isMap = columns[0] === '';
    const cells = isMap ? body.map((row) => row.slice(1)) : [columns, ...body];
    const quoted = cells.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(','));
    return { name: `${name}.csv`, content: quoted.join('\n') };
  });
  return readCsvWorld(files);
}

function begin(recipe: string) {
  const session = createSession(quest, { options: { world: worldWith(recipe).world } });
  const play = (moves: string) => moves.split(' ').flatMap((move) => session.play(move).messages);
  return { session, play };
}

describe('the recipes page', () => {
  it.each([...SECTIONS.keys()].filter((heading) => heading !== BASE))(
    '%s loads without a problem',
    (recipe) => {
      expect(tablesUnder(recipe)).not.toEqual([]);
      expect(worldWith(recipe).problems).toEqual([]);
    },
  );

  it('has a lever that opens the wall, and shuts it again', () => {
    const { session, play } = begin('A lever');
    expect(session.view.tile(0, 2).terrain.name).toBe('lever');
    expect(session.view.tile(5, 2).terrain.name).toBe('wall');
    expect(play('w')).toEqual(['The wall slides open.']);
    play('e e e e e');
    expect(session.view.player).toMatchObject({ x: 6, y: 2 });
    expect(play('w w w w w w')).toContain('The wall slides shut.');
    play('e e e');
    expect(session.play('e').code).toBe('blocked');
  });

  it('has a shop that sells for as long as the player can pay', () => {
    const { session, play } = begin('A shop');
    play('n');
    expect(session.view.dialogue.replies).toEqual(['Goodbye.']);
    play('e nw reply:1 reply:1');
    expect(session.toJson()).toMatchObject({
      player: { gold: 5, pack: { potion: 2 } },
      dialogue: { text: 'You have 5 gold.', replies: ['Goodbye.'] },
    });
  });

  it('has a quest that takes the ring and pays once', () => {
    const { session, play } = begin('A quest');
    expect(play('s')).toEqual(['I have lost my ring.']);
    play('e e w w');
    expect(play('s s')).toEqual(['My ring! Take this.', 'Bless you.']);
    expect(session.view.player).toMatchObject({ gold: 50, pack: [] });
  });

  it('has a boss that must be beaten twice', () => {
    const { session, play } = begin('A boss');
    const fight = (id: string) => {
      while (session.view.status === 'playing' && session.view.creatures[0].id === id) play('e');
    };
    fight('knight');
    expect(session.view).toMatchObject({ status: 'playing', creatures: [{ id: 'wraith', hp: 4 }] });
    fight('wraith');
    expect(session.view).toMatchObject({ status: 'won', ending: 'The yard is quiet at last.' });
  });

  it('has a lantern that lights the yard while it is carried', () => {
    const { session, play } = begin('A lantern');
    expect(session.view.sight).toBe(1);
    expect(session.view.tile(4, 2)).toBeUndefined();
    play('n');
    expect(session.view.sight).toBe(6);
    expect(session.view.tile(4, 2).sight).toBe('visible');
    play('drop:lantern');
    expect(session.view.sight).toBe(1);
  });
});
