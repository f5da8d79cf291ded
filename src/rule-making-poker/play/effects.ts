/** The few changes that all abilities are made of. */
import { enableArrayMethods, Immer } from 'immer';
import { quote, refuseData } from '../../core/errors.js';
import { append, replaceAt, sorted, without } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Card } from '../model/cards.js';
import { checkLayout, isConnected } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import { placeAmongGivers } from '../model/rules.js';
import { ruleCard } from '../model/rules-in-play.js';
import { cardsLeft, type Log, type Next } from '../model/state.js';
import type { CardPlace, Effect, Gift, RulePlace, State } from '../model/types.js';
import { revealCards } from './round.js';

/** A private instance, because the shared one would freeze parts of the caller's state. */
function createImmer(): Immer {
  // Without this, `splice` and `push` go through the proxy one item at a time.
  enableArrayMethods();
  return new Immer({ autoFreeze: false });
}

/** It moves cards into and out of fields, which is nested and rare. A draft of the whole state would cost a sixth of a game's time. */
const immer: Immer = /* @__PURE__ */ createImmer();

function refuseMove(item: string): never {
  refuseData('invalid-deck', '', 'custom-failed', `${quote(item)} is neither open nor with a player`);
}

/** A rule that is neither open nor with a player is taken to be discarded. */
function placeOfRule(state: State, rule: RuleId): RulePlace {
  if (state.openRules.includes(rule)) return 'open';
  const seat = state.rules.findIndex((rules) => rules.includes(rule));
  return seat >= 0 ? seat : 'discard';
}

function placeOfCard(state: State, card: Card): Exclude<CardPlace, 'discard'> {
  if (state.openCards.includes(card)) return 'open';
  for (let player = 0; player < state.fields.length; player++) {
    const found = state.fields[player].find((placement) => placement.card === card);
    if (found) return { player, row: found.row, col: found.col };
  }
  return refuseMove(card);
}

function addRule(next: Next, rule: RuleId, to: RulePlace): void {
  if (to === 'open') next.openRules = append(next.openRules, rule);
  else if (to === 'discard') next.discardedRules = append(next.discardedRules, rule);
  else {
    const seat = checkSeat('invalid-deck', 'to', to, next.players);
    next.rules = replaceAt(next.rules, seat, append(next.rules[seat], rule));
  }
}

function moveRule(next: Next, rule: RuleId, to: RulePlace, log: Log): void {
  const from = placeOfRule(next, rule);
  if (from === to) return;
  if (from === 'open') next.openRules = without(next.openRules, rule);
  else if (from === 'discard') next.discardedRules = without(next.discardedRules, rule);
  else next.rules = replaceAt(next.rules, from, without(next.rules[from], rule));
  addRule(next, rule, to);
  log?.push({ type: 'rule-moved', rule, from, to });
}

function drawRule(next: Next, to: Seat, log: Log): void {
  if (next.ruleDeck.length === 0) return;
  const rule = next.ruleDeck[0];
  next.ruleDeck = next.ruleDeck.slice(1);
  addRule(next, rule, to);
  log?.push({ type: 'rule-drawn', player: to, rule });
}

function moveCard(next: Next, card: Card, to: CardPlace, log: Log): void {
  const from = placeOfCard(next, card);
  if (from === to) return;
  log?.push({ type: 'card-moved', card, from, to });
  const index = from === 'open' ? -1 : next.fields[from.player].findIndex((placed) => placed.card === card);
  if (typeof from === 'object' && typeof to === 'object' && from.player === to.player) {
    // Within its own field, a card keeps its place in the list.
    const field = replaceAt(next.fields[to.player], index, { card, row: to.row, col: to.col });
    next.fields = replaceAt(next.fields, to.player, field);
    return;
  }
  if (from === 'open') next.openCards = without(next.openCards, card);
  if (to === 'open') next.openCards = append(next.openCards, card);
  else if (to === 'discard') next.discardedCards = append(next.discardedCards, card);
  else checkSeat('invalid-deck', 'to.player', to.player, next.players);
  next.fields = immer.produce(next.fields, (fields) => {
    if (from !== 'open') fields[from.player].splice(index, 1);
    if (typeof to === 'object') fields[to.player].push({ card, row: to.row, col: to.col });
  });
}

function skipTurn(next: Next, seat: Seat, log: Log): void {
  checkSeat('invalid-deck', 'seat', seat, next.players);
  if (next.skipped.includes(seat)) return;
  next.skipped = sorted(append(next.skipped, seat), (a, b) => a - b);
  log?.push({ type: 'seat-skipped', player: seat });
}

function callReversal(next: Next, log: Log): void {
  log?.push({ type: 'reversal-called', player: next.turn, cancelled: next.reversesAfterRound });
  next.reversesAfterRound = !next.reversesAfterRound;
}

function callLastTurn(next: Next, log: Log): void {
  if (next.endsAfterTurn) return;
  next.endsAfterTurn = true;
  log?.push({ type: 'last-turn-called', player: next.turn });
}

function applyEffect(next: Next, effect: Effect, log: Log): unknown {
  switch (effect.type) {
    case 'move-rule':
      return moveRule(next, effect.rule, effect.to, log);
    case 'move-card':
      return moveCard(next, effect.card, effect.to, log);
    case 'draw-rule':
      return drawRule(next, effect.to, log);
    case 'reveal-cards':
      return revealCards(next, effect.count, log);
    case 'skip-turn':
      return skipTurn(next, effect.seat, log);
    case 'reverse':
      return callReversal(next, log);
    case 'end-game':
      return callLastTurn(next, log);
  }
}

/** Whoever has acquired a red rule must give it away. */
function giftsDue(book: Rulebook, before: State['rules'], after: State): Gift[] {
  const gifts: Gift[] = [];
  after.rules.forEach((held, player) => {
    if (held === before[player]) return;
    for (const rule of held) {
      if (!before[player].includes(rule) && ruleCard(book, rule).giveAway) gifts.push({ player, rule });
    }
  });
  const place = ({ player }: Gift): number => placeAmongGivers(player, after.turn, after.players);
  return gifts.length > 1 ? gifts.sort((a, b) => place(a) - place(b)) : gifts;
}

/** Under `ending: 'finish-round'`, turning up cards from an empty deck does nothing at all. */
function letsUserPlace(book: Rulebook, state: State, effect: Effect): boolean {
  if (effect.type !== 'reveal-cards' || !effect.thenPlace) return false;
  return cardsLeft(state) > 0 || book.houseRules.ending === 'at-once';
}

/** What is left of a turn after an ability. */
export interface Applied {
  readonly gifts: readonly Gift[];
  readonly thenPlace: boolean;
}

export function applyEffects(book: Rulebook, next: Next, effects: readonly Effect[], log: Log): Applied {
  const { rules } = next;
  let thenPlace = false;
  for (const effect of effects) {
    thenPlace ||= letsUserPlace(book, next, effect);
    applyEffect(next, effect, log);
  }
  return { gifts: giftsDue(book, rules, next), thenPlace };
}

/**
 * Refuses effects that name something hidden, which could not be checked from a view, and would give it away. It also
 * refuses the discards, since a game might never end if a custom ability could bring back a seizing rule.
 */
function checkNames(state: State, effects: readonly Effect[]): void {
  const discarded = new Set<RuleId>();
  for (const effect of effects) {
    if (effect.type === 'move-card') placeOfCard(state, effect.card);
    if (effect.type !== 'move-rule') continue;
    if (discarded.has(effect.rule) || placeOfRule(state, effect.rule) === 'discard') refuseMove(effect.rule);
    if (effect.to === 'discard') discarded.add(effect.rule);
  }
}

/** The same for the effects of a custom ability. Refuses a result that would break the game. */
export function applyUntrusted(book: Rulebook, next: Next, effects: readonly Effect[], log: Log): Applied {
  checkNames(next, effects);
  const applied = applyEffects(book, next, effects, log);
  next.fields.forEach((field, seat) => {
    checkLayout('invalid-deck', `fields[${seat}]`, field);
    if (!isConnected(field))
      refuseData('invalid-deck', `fields[${seat}]`, 'inconsistent', 'the field is not connected');
  });
  return applied;
}
