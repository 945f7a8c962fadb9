/** 4 × rank + suit, from 0 (two of clubs) to 51 (ace of spades). */
export type Card = number;

export const RANKS = '23456789TJQKA';
export const SUITS = 'cdhs';
export const PACK: readonly Card[] = Array.from({ length: 52 }, (_, card) => card);

const SUIT_SPELLINGS = `${SUITS}♣♦♥♠♧♢♡♤`;

export function rankOf(card: Card): number {
  return card >> 2;
}

export function suitOf(card: Card): number {
  return card & 3;
}

/** Reads `Ts`, `10s` or `T ♠`, in any case. Throws a RangeError for anything else. */
export function parseCard(text: string): Card {
  // A suit pasted as an emoji is followed by an invisible variation selector.
  const [, rankText = '?', suitText = '?'] = /^\s*(10|\S)\s*(\S)[\ufe0e\ufe0f]?\s*$/.exec(text) ?? [];
  const rank = RANKS.indexOf(rankText === '10' ? 'T' : rankText.toUpperCase());
  const suit = SUIT_SPELLINGS.indexOf(suitText.toLowerCase());
  if (rank < 0 || suit < 0) {
    throw new RangeError(
      `"${text}" is not a card. Write a rank (2 to 9, T, J, Q, K or A) and a suit (c, d, h or s).`,
    );
  }
  return 4 * rank + (suit % 4);
}

/** Such as `As`. Throws a RangeError for a number that is no card. */
export function formatCard(card: Card): string {
  checkCard(card);
  return RANKS[rankOf(card)]! + SUITS[suitOf(card)]!;
}

export function checkCard(card: Card): void {
  if (!Number.isInteger(card) || card < 0 || card >= PACK.length) {
    throw new RangeError(`${card} is not a card. A card is a whole number from 0 to 51, as parseCard gives.`);
  }
}
