import { badOption, type OptionReader } from '../../core/options.ts';
import { createRandom } from '../../core/random.ts';
import { fail, ok } from '../../core/result.ts';
import { formatCard, PACK, parseCard, type Card } from './hands/cards.ts';

/** A hand's whole pack in the order dealt. The stacked cards come first, in the first hand only. */
export function packFor(seed: string, hand: number, stacked: readonly Card[]): Card[] {
  const top = hand === 1 ? stacked : [];
  const rest = PACK.filter((card) => !top.includes(card));
  return [...top, ...createRandom(seed, 'hand', hand).shuffled(rest)];
}

/** Reads cards apart by spaces or commas. Throws a RangeError at one that is no card. */
export function parseCards(text: string): Card[] {
  const words = text.replace(/\s+(?=[♠-♧])/g, '').split(/[\s,]+/);
  return words.filter((word) => word !== '').map(parseCard);
}

export const deckOption: OptionReader<string> = (given = '', name) => {
  if (typeof given !== 'string') return badOption(name, 'text that lists cards, such as "As Td 9c"', given);
  let cards: Card[];
  try {
    cards = parseCards(given);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return fail('bad-option', `In "${name}", ${error.message}`);
  }
  const repeated = cards.find((card, place) => cards.indexOf(card) < place);
  return repeated === undefined
    ? ok(cards.map(formatCard).join(' '))
    : fail(
        'bad-option',
        `In "${name}", ${formatCard(repeated)} comes twice. Each of the 52 cards can come once.`,
      );
};
