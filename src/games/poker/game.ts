import type { Game } from '../../core/game.ts';
import { optionsOf } from '../../core/options.ts';
import { readSaved } from '../../core/save.ts';
import { deckOption, parseCards } from './deck.ts';
import { formatMove, parseMove, type Move } from './moves.ts';
import { apply, type Event } from './rules.ts';
import { HOLD_NONE, TABLE, type Table } from './table.ts';
import { toJson, toText, viewOf, type View } from './view.ts';

export interface Options {
  /** The first hand's cards in the order dealt, such as `As Td 9c`. Chance gives the rest. */
  readonly deck: string;
}

const poker: Game<Options, Table, Move, View, Event> = {
  id: 'poker',
  readOptions: optionsOf<Options>({ deck: deckOption }),
  start: ({ deck }, seed) => ({
    seed,
    stacked: parseCards(deck),
    hand: 0,
    deals: 0,
    hands: [[], []],
    holds: [HOLD_NONE, HOLD_NONE],
    dealt: [],
    over: false,
  }),
  parseMove,
  formatMove,
  apply,
  view: viewOf,
  toJson,
  toText,
  readState: (saved) => readSaved(TABLE, saved),
};

export default poker;
