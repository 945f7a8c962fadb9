import * as v from 'valibot';
import { applied, type Game } from '../../core/game.ts';
import { badOption, optionsOf } from '../../core/options.ts';
import { ok, type Result } from '../../core/result.ts';
import { readSaved } from '../../core/save.ts';
import { deal, dealsIn, EMPTY_TABLE, HAND_SIZE, HIGHEST_CARD, type TwentyOneState } from './rules.ts';
import { linesOf, viewOf, type TwentyOneView } from './view.ts';

export interface TwentyOneOptions {
  /** The first cards to come, as in `10 9 2`. */
  readonly cards: string;
}

export type TwentyOneMove = { readonly kind: 'play'; readonly deals: number } | { readonly kind: 'done' };

/** The most deals that one move can play. */
export const MOST_DEALS = 1000;

const CARD = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST_CARD));
const HAND = v.union([v.pipe(v.array(CARD), v.length(HAND_SIZE)), v.strictTuple([])]);
const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SCORE = v.object({ you: COUNT, computer: COUNT, draws: COUNT });
const STATE = v.pipe(
  v.object({
    seed: v.string(),
    stacked: v.array(CARD),
    dealt: COUNT,
    player: HAND,
    computer: HAND,
    score: SCORE,
    trail: v.array(SCORE),
  }),
  v.check(({ player, computer }) => player.length === computer.length),
  v.check(({ trail, score }) => trail.every((then) => dealsIn(then) > 0 && dealsIn(then) <= dealsIn(score))),
);

function wordsOf(cards: string): string[] {
  return cards.match(/[^\s,]+/g) ?? [];
}

function readCards(given: unknown = '', name: string): Result<string> {
  const allowed = `numbers from 1 to ${HIGHEST_CARD} with spaces between, such as "10 9 2"`;
  if (typeof given !== 'string' && typeof given !== 'number') return badOption(name, allowed, given);
  const words = wordsOf(String(given));
  const wrong = words.find((word) => !/^\d+$/.test(word) || !v.is(CARD, Number(word)));
  return wrong === undefined ? ok(words.map(Number).join(' ')) : badOption(name, allowed, wrong);
}

const twentyOne: Game<TwentyOneOptions, TwentyOneState, TwentyOneMove, TwentyOneView, never> = {
  id: 'twenty-one',
  readOptions: optionsOf<TwentyOneOptions>({ cards: readCards }),
  start: ({ cards }, seed) => ({ seed, stacked: wordsOf(cards).map(Number), dealt: 0, ...EMPTY_TABLE }),
  parseMove(text) {
    if (text === 'done') return { kind: 'done' };
    const [play, deals = '1'] = /^play(?::([1-9]\d*))?$/.exec(text) ?? [];
    return play && Number(deals) <= MOST_DEALS ? { kind: 'play', deals: Number(deals) } : undefined;
  },
  formatMove: (move) => (move.kind === 'play' && move.deals > 1 ? `play:${move.deals}` : move.kind),
  apply(state, move) {
    if (move.kind === 'done') {
      return applied(state.player.length > 0 ? { ...state, ...EMPTY_TABLE } : state, [
        'The score is cleared.',
      ]);
    }
    let next = state;
    for (let count = 0; count < move.deals; count++) next = deal(next);
    return applied(next, [viewOf(next).message]);
  },
  view: viewOf,
  toJson: (view) => view,
  toText: linesOf,
  readState: (saved) => readSaved(STATE, saved),
};

export default twentyOne;
