import type { Rulebook } from '../deck/rulebook.js';
import type { Card } from '../model/cards.js';
import type { RuleId } from '../model/rule-card.js';
import { discardsOpenCards, leftOf, startNextRound } from '../model/rules.js';
import { ruleCard } from '../model/rules-in-play.js';
import type { Log, Next } from '../model/state.js';

/** Two short lists as one. A loop takes a fraction of the time of `concat` or a spread, and every round needs several. */
function joined<T>(first: readonly T[], second: readonly T[]): readonly T[] {
  if (second.length === 0) return first;
  if (first.length === 0) return second;
  const list = new Array<T>(first.length + second.length);
  for (let i = 0; i < first.length; i++) list[i] = first[i];
  for (let i = 0; i < second.length; i++) list[first.length + i] = second[i];
  return list;
}

/** Turns up `count` cards, or as many as the deck has. */
export function revealCards(next: Next, count: number, log: Log): void {
  const { cardDeck, knownBottom, openCards } = next;
  let cards: readonly Card[] = cardDeck.slice(0, count);
  next.cardDeck = cardDeck.slice(count);
  if (cards.length < count) {
    next.knownBottom = knownBottom.slice(count - cards.length);
    cards = joined(cards, knownBottom.slice(0, count - cards.length));
  }
  next.openCards = joined(openCards, cards);
  if (cards.length > 0) log?.push({ type: 'cards-revealed', cards: [...cards] });
}

function clearOpenCards(next: Next, log: Log): void {
  const cards = next.openCards;
  if (cards.length === 0) return;
  const areDiscarded = discardsOpenCards(cards.length, next.players);
  if (areDiscarded) next.discardedCards = joined(next.discardedCards, cards);
  else next.knownBottom = joined(next.knownBottom, cards);
  next.openCards = [];
  log?.push({ type: areDiscarded ? 'cards-discarded' : 'cards-returned', cards: [...cards] });
}

function replaceOpenRules(next: Next, log: Log): void {
  if (next.openRules.length > 0) log?.push({ type: 'rules-discarded', rules: [...next.openRules] });
  next.discardedRules = joined(next.discardedRules, next.openRules);
  next.openRules = next.ruleDeck.slice(0, next.players);
  next.ruleDeck = next.ruleDeck.slice(next.players);
  log?.push({ type: 'rules-revealed', rules: [...next.openRules] });
}

/** Every rule with `passesLeft` moves one seat. Nobody acquires it by that. */
function passRulesLeft(book: Rulebook, next: Next, log: Log): void {
  const passes = (rule: RuleId): boolean => ruleCard(book, rule).passesLeft === true;
  const rules = next.rules.map((held) => held.filter((rule) => !passes(rule)));
  next.rules.forEach((held, from) => {
    const to = leftOf(from, next.players);
    for (const rule of held.filter(passes)) {
      rules[to].push(rule);
      log?.push({ type: 'rule-moved', rule, from, to });
    }
  });
  next.rules = rules;
}

/** The five steps at the end of a round. The last is made first, so that the first event can tell who starts. */
export function endRound(book: Rulebook, next: Next, log: Log): void {
  const { round, reversesAfterRound } = next;
  startNextRound(next);
  log?.push({ type: 'round-ended', round, nextStartPlayer: next.startPlayer });
  if (reversesAfterRound) log?.push({ type: 'order-reversed', clockwise: next.clockwise });
  if (book.passesRules) passRulesLeft(book, next, log);
  clearOpenCards(next, log);
  revealCards(next, next.players, log);
  replaceOpenRules(next, log);
}
