import { expect, test } from 'vitest';
import { scene } from '../../testing/scene.ts';
import { foresightOf } from './foresight.ts';

const MAP = '.........../..#......../.....@.#.../...#......./...........';
const drawn = (lookAt) =>
  MAP.split('/').map((row, y) => [...row].map((_, x) => lookAt(x, y)?.glyph ?? ' ').join(''));
const after = (moves) => {
  const game = scene(MAP, { Game: { Sight: 2 } });
  game.play(moves);
  return game;
};

test('it gives what is known after the last step again, and after each straight one', () => {
  const foreseen = [...foresightOf(after('ne').session.state)].map(drawn);
  const real = ['ne', 'n', 'e', 's', 'w'].map((step) => {
    const { view } = after(`ne ${step}`);
    return drawn((x, y) => view.tile(x, y)?.terrain);
  });
  expect(foreseen).toEqual(real);
  expect(new Set(real.map(String)).size).toBe(5);
});

test('it leaves out a step off the map, and changes nothing that the player sees', () => {
  const game = after('n n');
  expect([...foresightOf(game.session.state)]).toHaveLength(3);
  game.play('e');
  expect(game.json).toEqual(after('n n e').json);
});
