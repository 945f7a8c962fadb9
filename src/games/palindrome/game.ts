import type { Game } from '../../core/game.ts';
import { badOption, optionsOf, wholeNumber, type OptionReader } from '../../core/options.ts';
import { ok } from '../../core/result.ts';
import { damagedSave, readSaved } from '../../core/save.ts';
import { MOST_COLUMNS, PUNCTUATION_HINT, readInput } from './characters.ts';
import { faultsOf, layOut, type Layout } from './columns.ts';
import { BLANK, DRAFT, type Draft } from './draft.ts';
import { formatMove, parseMove, type Move } from './moves.ts';
import { apply } from './rules.ts';

export interface Options {
  /** Without one, the sheet starts blank. Text with punctuation stays as given, so that a screen can hint at it. */
  readonly input: string | undefined;
  readonly pivot: number;
}

export interface View extends Layout {
  readonly draft: Draft;
}

const inputOption: OptionReader<string | undefined> = (given, name) => {
  if (given === undefined) return ok(undefined);
  if (typeof given !== 'string') return badOption(name, 'text', given);
  const read = readInput(given);
  return read.ok ? ok(read.value.punctuated ? given : read.value.input) : read;
};

function start({ input = '', pivot }: Options): Draft {
  const read = readInput(input);
  return { ...BLANK, input: read.ok ? read.value.input : '', pivot: pivot === 1 ? 1 : 0 };
}

const palindrome: Game<Options, Draft, Move, View, never> = {
  id: 'palindrome',
  readOptions: optionsOf<Options>({ input: inputOption, pivot: wholeNumber(0, 1, 0) }),
  start,
  opening: (draft, { input = '' }) => (input === draft.input ? [] : [PUNCTUATION_HINT]),
  parseMove,
  formatMove,
  apply,
  view: (draft) => ({ ...layOut(draft), draft }),
  toJson: (view) => ({ text: view.text, ...view.draft, flagged: faultsOf(view) }),
  toText: (view) => [
    view.text || 'The sheet is blank. Give it a first half with input:TEXT.',
    ...faultsOf(view).map((fault) => `Flagged: ${fault}`),
  ],
  readState(saved) {
    const draft = readSaved(DRAFT, saved);
    return draft.ok && layOut(draft.value).length > MOST_COLUMNS ? damagedSave('spacing') : draft;
  },
};

export default palindrome;
