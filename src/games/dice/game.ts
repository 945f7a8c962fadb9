import * as v from 'valibot';
import { applied, type Game } from '../../core/game.ts';
import { optionsOf, wholeNumber } from '../../core/options.ts';
import { readSaved } from '../../core/save.ts';
import { SUMS } from './odds.ts';
import { finish, newGame, RECENT, roll, type DiceState } from './rules.ts';
import { linesOf, messagesOf, viewOf, type DiceView } from './view.ts';

export interface DiceOptions {
  readonly rolls: number;
}

export type DiceMove = 'roll' | 'finish';

function stateSchema({ rolls }: DiceOptions): v.GenericSchema<unknown, DiceState> {
  const upTo = (most: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
  const pair = <T>(item: v.GenericSchema<T>): v.GenericSchema<[T, T]> => v.strictTuple([item, item]);
  return v.object({
    seed: v.string(),
    rolls: v.literal(rolls),
    game: upTo(Number.MAX_SAFE_INTEGER),
    rolled: upTo(rolls),
    dice: pair(pair(upTo(6))),
    wins: pair(upTo(rolls)),
    totals: pair(upTo(12 * rolls)),
    tally: v.pipe(v.array(upTo(2 * rolls)), v.length(SUMS.length)),
    recent: v.pipe(v.array(v.picklist([0, 1, 2])), v.maxLength(RECENT)),
  });
}

const dice: Game<DiceOptions, DiceState, DiceMove, DiceView, never> = {
  id: 'dice',
  readOptions: optionsOf<DiceOptions>({ rolls: wholeNumber(1, 1000, 10) }),
  start: ({ rolls }, seed) => newGame(seed, rolls, 1),
  parseMove: (text) => (text === 'roll' || text === 'finish' ? text : undefined),
  formatMove: (move) => move,
  apply(state, move) {
    const next = move === 'roll' ? roll(state) : finish(state);
    return applied(next, messagesOf(viewOf(next)));
  },
  view: viewOf,
  toJson: (view) => view,
  toText: linesOf,
  readState: (saved, options) => readSaved(stateSchema(options), saved),
};

export default dice;
