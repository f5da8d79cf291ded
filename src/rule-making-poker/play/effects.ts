/** The few changes that all abilities are made of. They are rare and nested, so immer makes them. */
import { type Draft, Immer } from 'immer';
import { quote, refuseData } from '../../core/errors.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../types/game.js';
import type { Card } from '../cards.js';
import type { RuleId } from '../deck/types.js';
import { checkLayout, isConnected } from '../field/placement.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import type { Log } from '../state.js';
import type { CardPlace, Effect, Gift, RulePlace, State } from '../types.js';
import { revealCards } from './round.js';

/** A private instance, because the shared one would freeze parts of the caller's state. */
const immer: Immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

function refuseMove(item: string): never {
  refuseData('invalid-deck', '', 'custom-failed', `${quote(item)} is neither open nor with a player`);
}

function placeOfRule(state: State, rule: RuleId): Exclude<RulePlace, 'discard'> {
  if (state.openRules.includes(rule)) return 'open';
  const seat = state.rules.findIndex((rules) => rules.includes(rule));
  return seat >= 0 ? seat : refuseMove(rule);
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

function rulesAt(draft: Draft<State>, place: RulePlace): RuleId[] {
  if (place === 'open') return draft.openRules;
  if (place === 'discard') return draft.discardedRules;
  return draft.rules[checkSeat('invalid-deck', 'to', place, draft.players)];
}

function moveRule({ state, draft, log }: Change, rule: RuleId, to: RulePlace): void {
  const from = placeOfRule(state, rule);
  if (from === to) return;
  const source = rulesAt(draft, from);
  remove(source, source.indexOf(rule));
  rulesAt(draft, to).push(rule);
  log?.push({ type: 'rule-moved', rule, from, to });
}

function drawRule({ state, draft, log }: Change, to: Seat): void {
  if (state.ruleDeck.length === 0) return;
  const rule = state.ruleDeck[0];
  // `shift` would move the whole deck through the proxy, one rule at a time.
  draft.ruleDeck = state.ruleDeck.slice(1);
  rulesAt(draft, to).push(rule);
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

function applyEffect(change: Change, effect: Effect): unknown {
  switch (effect.type) {
    case 'move-rule':
      return moveRule(change, effect.rule, effect.to);
    case 'move-card':
      return moveCard(change, effect.card, effect.to);
    case 'draw-rule':
      return drawRule(change, effect.to);
    case 'reveal-cards':
      return Object.assign(change.draft, revealCards(change.state, effect.count, change.log));
  }
}

function afterEffect(state: State, effect: Effect, log: Log): State {
  return immer.produce(state, (draft) => {
    applyEffect({ state, draft, log }, effect);
  });
}

/** Refuses effects that name something hidden. They could not be checked from a view, and would give it away. */
function checkNames(state: State, effects: readonly Effect[]): void {
  for (const effect of effects) {
    if (effect.type === 'move-rule') placeOfRule(state, effect.rule);
    if (effect.type === 'move-card') placeOfCard(state, effect.card);
  }
}

function checkFields(before: State, after: State): void {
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

export interface Applied {
  readonly state: State;
  readonly gifts: readonly Gift[];
  readonly thenPlace: boolean;
}

/** Applies the effects of an ability, built in or custom. Refuses a result that would break the game. */
export function applyEffects(book: Rulebook, before: State, effects: readonly Effect[], log: Log): Applied {
  checkNames(before, effects);
  const state = effects.reduce((now, effect) => afterEffect(now, effect, log), before);
  checkFields(before, state);
  return {
    state,
    gifts: giftsDue(book, before, state),
    thenPlace: effects.some((effect) => effect.type === 'reveal-cards' && effect.thenPlace),
  };
}
