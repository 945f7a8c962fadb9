export { formatCard, parseCard, type Card } from './hands/cards.ts';
export { evaluate, handName, type HandName } from './hands/evaluate.ts';
export { drawOdds, rankHolds, type Odds, type Position, type RankedHold } from './hands/odds.ts';
