import { rankOf, suitOf, type Card } from './cards.ts';
import { strengthOfRanks } from './evaluate.ts';

export interface Odds {
  win: number;
  tie: number;
  loss: number;
}

/** The undealt cards: how many of each rank, and for each suit a bit for each rank. */
export interface Stock {
  readonly counts: Int32Array;
  readonly suits: Int32Array;
}

/**
 * A flush that is still possible is this bit, with a bit for each rank that is left in its suit. One that is
 * not is 0.
 */
const POSSIBLE = 1 << 13;

/** An outcome is a strength and its number of draws in one number. Four cards come in at most 4⁴ ways. */
const WAYS_BITS = 9;
const WAYS_MASK = (1 << WAYS_BITS) - 1;
/** Four ranks come in 1,820 kinds, and 495 of them may also make a flush. */
const MOST_OUTCOMES = 1820 + 495;

export function createStock(deck: readonly Card[]): Stock {
  const stock = { counts: new Int32Array(13), suits: new Int32Array(4) };
  for (const card of deck) {
    stock.counts[rankOf(card)]!++;
    stock.suits[suitOf(card)]! |= 1 << rankOf(card);
  }
  return stock;
}

/** One player's hand as it fills up, and the ways in which it can end. */
class Drawing {
  readonly ranks = new Int32Array(5);
  readonly outcomes = new Int32Array(MOST_OUTCOMES);
  outcomeCount = 0;
  kept = 0;
  suit = 0;

  /** Gives the flush that these cards leave possible. */
  keep(cards: readonly Card[], stock: Stock): number {
    cards.forEach((card, place) => (this.ranks[place] = rankOf(card)));
    this.kept = cards.length;
    this.suit = suitOf(cards[0]!);
    return cards.every((card) => suitOf(card) === this.suit) ? POSSIBLE | stock.suits[this.suit]! : 0;
  }

  /** Lists the outcomes of drawing the rest, after the kept cards and `shared` more. */
  listOutcomes(counts: Int32Array, shared: number, flush: number): void {
    this.outcomeCount = 0;
    if (this.kept + shared === 5) this.finish(this.ranks[4]!, 1, flush);
    else this.draw(counts, this.kept + shared, 0, 0, 1, flush);
  }

  /** Ranks are drawn in rising order, `repeats` of `least` so far, so each choice of ranks comes once. */
  private draw(
    counts: Int32Array,
    place: number,
    least: number,
    repeats: number,
    ways: number,
    flush: number,
  ): void {
    for (let rank = least; rank < 13; rank++, repeats = 0) {
      const left = counts[rank]! - repeats;
      if (left === 0) continue;
      const nextWays = repeats === 0 ? ways * left : ((ways * left) / (repeats + 1)) | 0;
      if (place === 4) {
        this.finish(rank, nextWays, afterDrawing(flush, rank));
      } else {
        this.ranks[place] = rank;
        this.draw(counts, place + 1, rank, repeats + 1, nextWays, afterDrawing(flush, rank));
      }
    }
  }

  /** Of all the ways to draw these ranks, at most one is the flush. */
  private finish(last: number, ways: number, flush: number): void {
    if (flush) this.add(last, 1, true);
    this.add(last, flush ? ways - 1 : ways, false);
  }

  private add(last: number, ways: number, flush: boolean): void {
    const { ranks } = this;
    const strength = strengthOfRanks(ranks[0]!, ranks[1]!, ranks[2]!, ranks[3]!, last, flush);
    this.outcomes[this.outcomeCount++] = (strength << WAYS_BITS) | ways;
  }
}

function afterDrawing(flush: number, rank: number): number {
  return flush & (1 << rank) ? flush ^ (1 << rank) : 0;
}

const own = new Drawing();
const rival = new Drawing();
/** How many of the rival's draws come before each of the rival's outcomes, once those are sorted. */
const drawsBefore = new Int32Array(MOST_OUTCOMES + 1);

/**
 * Counts every way for both players to fill their hands from the stock. Each keeps at least one card.
 *
 * If each drew from a stock of their own, it would be enough to list each player's outcomes, by ranks, and
 * compare the lists. That also counts deals that give one card to both, so inclusion and exclusion takes them
 * out: subtract the deals that share some one card, add back those that share two, and so on.
 */
export function countDraws(ownCards: readonly Card[], rivalCards: readonly Card[], stock: Stock): Odds {
  const odds = { win: 0, tie: 0, loss: 0 };
  const { counts } = stock;
  const mostShared = 5 - Math.max(ownCards.length, rivalCards.length);

  const compare = (shared: number, ways: number, ownFlush: number, rivalFlush: number): void => {
    if (ways === 0) return;
    own.listOutcomes(counts, shared, ownFlush);
    rival.listOutcomes(counts, shared, rivalFlush);
    addShowdowns(odds, shared % 2 === 0 ? ways : -ways);
  };

  const share = (
    shared: number,
    least: number,
    repeats: number,
    ways: number,
    ownFlush: number,
    rivalFlush: number,
  ): void => {
    // One of the ways to share these ranks keeps a flush possible, or one for each player if their suits differ.
    let plainWays = ways;
    if (ownFlush && rivalFlush && shared > 0 && own.suit !== rival.suit) {
      compare(shared, 1, ownFlush, 0);
      compare(shared, 1, 0, rivalFlush);
      plainWays -= 2;
    } else if (ownFlush || rivalFlush) {
      compare(shared, 1, ownFlush, rivalFlush);
      plainWays -= 1;
    }
    compare(shared, plainWays, 0, 0);

    for (let rank = least; rank < 13 && shared < mostShared; rank++, repeats = 0) {
      if (counts[rank] === 0) continue;
      own.ranks[own.kept + shared] = rival.ranks[rival.kept + shared] = rank;
      const nextWays = (ways * counts[rank]!--) / (repeats + 1);
      share(
        shared + 1,
        rank,
        repeats + 1,
        nextWays,
        afterDrawing(ownFlush, rank),
        afterDrawing(rivalFlush, rank),
      );
      counts[rank]!++;
    }
  };

  share(0, 0, 0, 1, own.keep(ownCards, stock), rival.keep(rivalCards, stock));
  return odds;
}

/** Sets each own outcome against each of the rival's, and adds the results `times` over. */
function addShowdowns(odds: Odds, times: number): void {
  const { outcomes, outcomeCount } = rival;
  if (outcomeCount > 1) outcomes.subarray(0, outcomeCount).sort();
  for (let i = 0; i < outcomeCount; i++) drawsBefore[i + 1] = drawsBefore[i]! + (outcomes[i]! & WAYS_MASK);
  let wins = 0;
  let winsAndTies = 0;
  let draws = 0;
  for (let i = 0; i < own.outcomeCount; i++) {
    const ways = own.outcomes[i]! & WAYS_MASK;
    const least = own.outcomes[i]! - ways;
    let place = 0;
    for (let end = outcomeCount; place < end;) {
      const middle = (place + end) >> 1;
      if (outcomes[middle]! < least) place = middle + 1;
      else end = middle;
    }
    wins += ways * drawsBefore[place]!;
    while (place < outcomeCount && outcomes[place]! <= least + WAYS_MASK) place++;
    winsAndTies += ways * drawsBefore[place]!;
    draws += ways;
  }
  odds.win += times * wins;
  odds.tie += times * (winsAndTies - wins);
  odds.loss += times * (draws * drawsBefore[outcomeCount]! - winsAndTies);
}
