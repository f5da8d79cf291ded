/** The few changes that all abilities are made of. They are rare and nested, so immer makes them. */
import { type Draft, enableArrayMethods, Immer } from 'immer';
import { quote, refuseData } from '../../core/errors.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import type { Card } from '../model/cards.js';
import { checkLayout, isConnected } from '../model/field/placement.js';
import type { RuleId } from '../model/rule-card.js';
import { ruleCard } from '../model/rules-in-play.js';
import { cardsLeft, type Log } from '../model/state.js';
import type { CardPlace, Effect, Gift, RulePlace, State } from '../model/types.js';
import { revealCards } from './round.js';

/** A private instance, because the shared one would freeze parts of the caller's state. */
function createImmer(): Immer {
  // Without this, `splice` and `push` go through the proxy one item at a time.
  enableArrayMethods();
  return new Immer({ autoFreeze: false });
}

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
  for (const [player, field] of state.fields.entries()) {
    const found = field.find((placement) => placement.card === card);
    if (found) return { player, row: found.row, col: found.col };
  }
  return refuseMove(card);
}

/** One effect in the making. Things are looked up in `state`, since each read through the `draft` makes a proxy. */
interface Change {
  readonly state: State;
  readonly draft: Draft<State>;
  readonly log: Log;
}

function remove<T>(list: T[], index: number): void {
  list.splice(index, 1);
}

function rulesAt({ state, draft }: Change, place: RulePlace): RuleId[] {
  if (place === 'open') return draft.openRules;
  if (place === 'discard') return draft.discardedRules;
  return draft.rules[checkSeat('invalid-deck', 'to', place, state.players)];
}

function moveRule(change: Change, rule: RuleId, to: RulePlace): void {
  const { state, log } = change;
  const from = placeOfRule(state, rule);
  if (from === to) return;
  const rules = rulesAt(change, from);
  remove(rules, rules.indexOf(rule));
  rulesAt(change, to).push(rule);
  log?.push({ type: 'rule-moved', rule, from, to });
}

function drawRule(change: Change, to: Seat): void {
  const { state, draft, log } = change;
  if (state.ruleDeck.length === 0) return;
  const rule = state.ruleDeck[0];
  draft.ruleDeck.shift();
  rulesAt(change, to).push(rule);
  log?.push({ type: 'rule-drawn', player: to, rule });
}

function indexInField(state: State, seat: Seat, card: Card): number {
  return state.fields[seat].findIndex((placed) => placed.card === card);
}

function moveCard({ state, draft, log }: Change, card: Card, to: CardPlace): void {
  const from = placeOfCard(state, card);
  if (from === to) return;
  log?.push({ type: 'card-moved', card, from, to });
  if (typeof from === 'object' && typeof to === 'object' && from.player === to.player) {
    // Within its own field, a card keeps its place in the list.
    draft.fields[to.player][indexInField(state, to.player, card)] = { card, row: to.row, col: to.col };
    return;
  }
  if (from === 'open') remove(draft.openCards, state.openCards.indexOf(card));
  else remove(draft.fields[from.player], indexInField(state, from.player, card));
  if (to === 'open') draft.openCards.push(card);
  else if (to === 'discard') draft.discardedCards.push(card);
  else {
    const seat = checkSeat('invalid-deck', 'to.player', to.player, state.players);
    draft.fields[seat].push({ card, row: to.row, col: to.col });
  }
}

function skipTurn({ state, draft, log }: Change, seat: Seat): void {
  checkSeat('invalid-deck', 'seat', seat, state.players);
  if (state.skipped.includes(seat)) return;
  draft.skipped.push(seat);
  draft.skipped.sort((a, b) => a - b);
  log?.push({ type: 'seat-skipped', player: seat });
}

function callLastTurn({ state, draft, log }: Change): void {
  if (state.endsAfterTurn) return;
  draft.endsAfterTurn = true;
  log?.push({ type: 'last-turn-called', player: state.turn });
}

function callReversal({ state, draft, log }: Change): void {
  draft.reversesAfterRound = !state.reversesAfterRound;
  log?.push({ type: 'reversal-called', player: state.turn, cancelled: state.reversesAfterRound });
}

function applyEffect(change: Change, effect: Effect): unknown {
  switch (effect.type) {
    case 'move-rule':
      return moveRule(change, effect.rule, effect.to);
    case 'move-card':
      return moveCard(change, effect.card, effect.to);
    case 'draw-rule':
      return drawRule(change, effect.to);
    case 'reveal-cards':
      return revealCards(change.state, change.draft, effect.count, change.log);
    case 'skip-turn':
      return skipTurn(change, effect.seat);
    case 'reverse':
      return callReversal(change);
    case 'end-game':
      return callLastTurn(change);
  }
}

function afterEffect(state: State, effect: Effect, log: Log): State {
  return immer.produce(state, (draft) => {
    applyEffect({ state, draft, log }, effect);
  });
}

/**
 * Refuses effects that name something hidden, which could not be checked from a view, and would give it away. It also
 * refuses the discards, since a game might never end if a custom ability could bring back a seizing rule.
 */
export function checkNames(state: State, effects: readonly Effect[]): void {
  const discarded = new Set<RuleId>();
  for (const effect of effects) {
    if (effect.type === 'move-card') placeOfCard(state, effect.card);
    if (effect.type !== 'move-rule') continue;
    if (discarded.has(effect.rule) || placeOfRule(state, effect.rule) === 'discard') refuseMove(effect.rule);
    if (effect.to === 'discard') discarded.add(effect.rule);
  }
}

/** Refuses a field that effects have left too large, or in pieces. */
export function checkFields(before: State, after: State): void {
  after.fields.forEach((field, seat) => {
    if (field === before.fields[seat]) return;
    checkLayout('invalid-deck', `fields[${seat}]`, field);
    if (!isConnected(field))
      refuseData('invalid-deck', `fields[${seat}]`, 'inconsistent', 'the field is not connected');
  });
}

/** Whoever has acquired a red rule must give it away: the user first, and then the others clockwise. */
function giftsDue(book: Rulebook, before: State, after: State): Gift[] {
  const gifts: Gift[] = [];
  for (let step = 0; step < after.rules.length; step++) {
    const player = (after.turn + step) % after.rules.length;
    for (const rule of after.rules[player]) {
      if (!before.rules[player].includes(rule) && ruleCard(book, rule).giveAway) gifts.push({ player, rule });
    }
  }
  return gifts;
}

/** Under `ending: 'finish-round'`, turning up cards from an empty deck does nothing at all. */
function letsUserPlace(book: Rulebook, state: State, effect: Effect): boolean {
  if (effect.type !== 'reveal-cards' || !effect.thenPlace) return false;
  return cardsLeft(state) > 0 || book.houseRules.ending === 'at-once';
}

export interface Applied {
  readonly state: State;
  readonly gifts: readonly Gift[];
  readonly thenPlace: boolean;
}

/** Applies the effects of an ability, built in or custom. */
export function applyEffects(book: Rulebook, before: State, effects: readonly Effect[], log: Log): Applied {
  let state = before;
  let thenPlace = false;
  for (const effect of effects) {
    thenPlace ||= letsUserPlace(book, state, effect);
    state = afterEffect(state, effect, log);
  }
  return { state, gifts: giftsDue(book, before, state), thenPlace };
}
