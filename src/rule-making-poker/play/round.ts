import { seatAfter } from '../../core/turns.js';
import type { Log, Next } from '../state.js';
import type { HouseState } from '../types.js';

type CardPiles = Pick<HouseState, 'cardDeck' | 'knownBottom' | 'openCards'>;

/** The piles once `count` cards are turned up, or as many as the deck has. */
export function revealCards(
  { cardDeck, knownBottom, openCards }: CardPiles,
  count: number,
  log: Log,
): CardPiles {
  const fromBottom = Math.max(0, count - cardDeck.length);
  const cards = cardDeck.slice(0, count).concat(knownBottom.slice(0, fromBottom));
  if (cards.length > 0) log?.push({ type: 'cards-revealed', cards });
  return {
    cardDeck: cardDeck.slice(count),
    knownBottom: knownBottom.slice(fromBottom),
    openCards: openCards.concat(cards),
  };
}

function leftoversAreDiscarded({ openCards, players }: Next): boolean {
  return openCards.length >= players;
}

function clearOpenCards(next: Next, log: Log): void {
  const cards = next.openCards;
  if (cards.length === 0) return;
  const discarded = leftoversAreDiscarded(next);
  if (discarded) next.discardedCards = [...next.discardedCards, ...cards];
  else next.knownBottom = [...next.knownBottom, ...cards];
  next.openCards = [];
  log?.push({ type: discarded ? 'cards-discarded' : 'cards-returned', cards: [...cards] });
}

function replaceOpenRules(next: Next, log: Log): void {
  if (next.openRules.length > 0) log?.push({ type: 'rules-discarded', rules: [...next.openRules] });
  next.discardedRules = [...next.discardedRules, ...next.openRules];
  next.openRules = next.ruleDeck.slice(0, next.players);
  next.ruleDeck = next.ruleDeck.slice(next.players);
  log?.push({ type: 'rules-revealed', rules: [...next.openRules] });
}

/** The five steps at the end of a round. */
export function endRound(next: Next, log: Log): void {
  const nextStartPlayer = seatAfter(next.startPlayer, next.players);
  log?.push({ type: 'round-ended', round: next.round, nextStartPlayer });
  clearOpenCards(next, log);
  Object.assign(next, revealCards(next, next.players, log));
  replaceOpenRules(next, log);
  next.round++;
  next.startPlayer = nextStartPlayer;
  next.turn = nextStartPlayer;
}
