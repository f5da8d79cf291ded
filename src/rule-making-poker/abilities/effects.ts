import { type Draft, Immer } from 'immer';
import { quote, refuseData } from '../../core/errors.js';
import { append, replaceAt, without } from '../../core/lists.js';
import { checkSeat } from '../../core/turns.js';
import type { Seat } from '../../types/game.js';
import type { Card } from '../cards.js';
import type { RuleId } from '../deck/types.js';
import { checkLayout, isConnected } from '../field/placement.js';
import { revealCards } from '../play/round.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import type { Log } from '../state.js';
import type { CardPlace, Effect, Gift, RulePlace, State } from '../types.js';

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

/**
 * One effect in the making. Everything is read from the plain `state` and whole lists are written to the `draft`,
 * since each read through a draft makes a proxy.
 */
interface Change {
  readonly state: State;
  readonly draft: Draft<State>;
  readonly log: Log;
}

function addRule({ state, draft }: Change, rule: RuleId, to: RulePlace): void {
  if (to === 'open') draft.openRules = append(state.openRules, rule);
  else if (to === 'discard') draft.discardedRules = append(state.discardedRules, rule);
  else draft.rules[checkSeat('invalid-deck', 'to', to, state.players)] = append(state.rules[to], rule);
}

function moveRule(change: Change, rule: RuleId, to: RulePlace): void {
  const { state, draft, log } = change;
  const from = placeOfRule(state, rule);
  if (from === to) return;
  if (from === 'open') draft.openRules = without(state.openRules, rule);
  else draft.rules[from] = without(state.rules[from], rule);
  addRule(change, rule, to);
  log?.push({ type: 'rule-moved', rule, from, to });
}

function drawRule(change: Change, to: Seat): void {
  const { state, draft, log } = change;
  if (state.ruleDeck.length === 0) return;
  const [rule] = state.ruleDeck;
  addRule(change, rule, to);
  draft.ruleDeck = state.ruleDeck.slice(1);
  log?.push({ type: 'rule-drawn', player: to, rule });
}

function moveCard({ state, draft, log }: Change, card: Card, to: CardPlace): void {
  const from = placeOfCard(state, card);
  if (from === to) return;
  if (from === 'open') draft.openCards = without(state.openCards, card);
  else draft.fields[from.player] = state.fields[from.player].filter((placed) => placed.card !== card);
  if (to === 'open') draft.openCards = append(state.openCards, card);
  else if (to === 'discard') draft.discardedCards = append(state.discardedCards, card);
  else {
    const field = state.fields[checkSeat('invalid-deck', 'to.player', to.player, state.players)];
    // Within its own field, a card keeps its place in the list.
    const index = field.findIndex((placed) => placed.card === card);
    const placement = { card, row: to.row, col: to.col };
    draft.fields[to.player] = index < 0 ? append(field, placement) : replaceAt(field, index, placement);
  }
  log?.push({ type: 'card-moved', card, from, to });
}

function applyEffect(state: State, effect: Effect, log: Log): State {
  return immer.produce(state, (draft) => {
    switch (effect.type) {
      case 'move-rule':
        return moveRule({ state, draft, log }, effect.rule, effect.to);
      case 'move-card':
        return moveCard({ state, draft, log }, effect.card, effect.to);
      case 'draw-rule':
        return drawRule({ state, draft, log }, effect.to);
      case 'reveal-cards':
        return void Object.assign(draft, revealCards(state, effect.count, log));
    }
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
  const state = effects.reduce((now, effect) => applyEffect(now, effect, log), before);
  checkFields(before, state);
  return {
    state,
    gifts: giftsDue(book, before, state),
    thenPlace: effects.some((effect) => effect.type === 'reveal-cards' && effect.thenPlace),
  };
}
