import { seatAfter } from '../core/turns.js';
import type { Log, Next } from './state.js';

/** Turns up `count` cards, or as many as the deck has. */
export function revealCards(next: Next, count: number, log: Log): void {
  const fromBottom = Math.max(0, count - next.cardDeck.length);
  const cards = [...next.cardDeck.slice(0, count), ...next.knownBottom.slice(0, fromBottom)];
  if (cards.length === 0) return;
  next.cardDeck = next.cardDeck.slice(count);
  next.knownBottom = next.knownBottom.slice(fromBottom);
  next.openCards = [...next.openCards, ...cards];
  log?.push({ type: 'cards-revealed', cards });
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
  revealCards(next, next.players, log);
  replaceOpenRules(next, log);
  next.round++;
  next.startPlayer = nextStartPlayer;
  next.turn = nextStartPlayer;
}
