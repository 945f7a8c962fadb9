import { expect, test } from 'vitest';
import { PACK, formatCard, parseCard } from './cards.ts';

test('a card is 4 × rank + suit', () => {
  expect(['2c', '2d', '2h', '2s', '3c', 'As'].map(parseCard)).toEqual([0, 1, 2, 3, 4, 51]);
});

test.each(['Ts', '10s', 'tS', 'T ♠', ' 10♠️ ', 'T♤'])('%s is the ten of spades', (text) => {
  expect(parseCard(text)).toBe(35);
});

test('each suit symbol is its letter', () => {
  expect(['A♣', 'A♦', 'A♥', 'A♠'].map(parseCard).map(formatCard)).toEqual(['Ac', 'Ad', 'Ah', 'As']);
});

test('every card reads back as it is written', () => {
  expect(PACK.map(formatCard).map(parseCard)).toEqual(PACK);
});

test.each(['', 'A', 's', '1s', '11s', 'Ax', 'sA', 'As Kd', 'Ass', '1 0s'])('"%s" is not a card', (text) => {
  expect(() => parseCard(text)).toThrow(`"${text}" is not a card`);
});

test.each([-1, 52, 1.5, NaN])('%s cannot be written as a card', (card) => {
  expect(() => formatCard(card)).toThrow(RangeError);
});
