import { type Draft, Immer } from 'immer';
import { quote, refuseData } from '../../core/errors.js';
import type { Seat } from '../../core/game.js';
import { copyJson } from '../../core/json.js';
import { checkSeat } from '../../core/turns.js';
import type { Card } from '../cards.js';
import type { RuleId } from '../deck/types.js';
import { checkLayout, isConnected } from '../field.js';
import { revealCards } from '../round.js';
import { type Rulebook, ruleCard } from '../rulebook.js';
import type { Log } from '../state.js';
import type { CardPlace, Effect, Gift, RulePlace, State } from '../types.js';

/** A private instance, because the shared one would freeze parts of the caller's state. */
const immer: Immer = new Immer({ autoFreeze: false });

function rulesAt(draft: Draft<State>, place: RulePlace): RuleId[] {
  if (place === 'open') return draft.openRules;
  return place === 'discard'
    ? draft.discardedRules
    : draft.rules[checkSeat('invalid-deck', 'to', place, draft.players)];
}

function refuseMove(item: string): never {
  refuseData('invalid-deck', '', 'custom-failed', `${quote(item)} is neither open nor with a player`);
}

function placeOfRule(state: State, rule: RuleId): RulePlace {
  if (state.openRules.includes(rule)) return 'open';
  const seat = state.rules.findIndex((rules) => rules.includes(rule));
  return seat >= 0 ? seat : refuseMove(rule);
}

function placeOfCard(state: State, card: Card): CardPlace {
  if (state.openCards.includes(card)) return 'open';
  for (const [player, field] of state.fields.entries()) {
    const found = field.find((placement) => placement.card === card);
    if (found) return { player, row: found.row, col: found.col };
  }
  return refuseMove(card);
}

/** Returns whether the rule changed places. */
function moveRule(draft: Draft<State>, rule: RuleId, to: RulePlace, log: Log): boolean {
  const from = placeOfRule(draft, rule);
  if (from === to) return false;
  const source = rulesAt(draft, from);
  source.splice(source.indexOf(rule), 1);
  rulesAt(draft, to).push(rule);
  log?.push({ type: 'rule-moved', rule, from, to });
  return true;
}

function moveCard(draft: Draft<State>, card: Card, to: CardPlace, log: Log): void {
  const from = placeOfCard(draft, card);
  const source: unknown[] = typeof from === 'string' ? draft.openCards : draft.fields[from.player];
  const index =
    typeof from === 'string'
      ? source.indexOf(card)
      : draft.fields[from.player].findIndex((p) => p.card === card);
  source.splice(index, 1);
  if (typeof to === 'string') {
    (to === 'open' ? draft.openCards : draft.discardedCards).push(card);
  } else {
    const field = draft.fields[checkSeat('invalid-deck', 'to.player', to.player, draft.players)];
    // Within its own field, a card keeps its place in the list.
    field.splice(field === source ? index : field.length, 0, { card, row: to.row, col: to.col });
  }
  log?.push({ type: 'card-moved', card, from, to: copyJson(to) });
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

export interface Applied {
  readonly state: State;
  /** In the order that they are given: the user's first, and then clockwise. */
  readonly gifts: readonly Gift[];
  readonly thenPlace: boolean;
}

/** Applies the effects of an ability, built in or custom. Refuses a result that would break the game. */
export function applyEffects(book: Rulebook, before: State, effects: readonly Effect[], log: Log): Applied {
  checkNames(before, effects);
  const acquired = new Map<RuleId, RulePlace>();
  const state = immer.produce(before, (draft) => {
    for (const effect of effects) {
      switch (effect.type) {
        case 'move-rule':
          if (moveRule(draft, effect.rule, effect.to, log)) acquired.set(effect.rule, effect.to);
          break;
        case 'move-card':
          moveCard(draft, effect.card, effect.to, log);
          break;
        case 'draw-rule': {
          const hand = rulesAt(draft, effect.to);
          for (const rule of draft.ruleDeck.splice(0, 1)) {
            hand.push(rule);
            acquired.set(rule, effect.to);
            log?.push({ type: 'rule-drawn', player: effect.to, rule });
          }
          break;
        }
        case 'reveal-cards':
          revealCards(draft, effect.count, log);
          break;
      }
    }
  });
  checkFields(before, state);
  const distance = (seat: Seat): number => (seat - state.turn + state.players) % state.players;
  const gifts = [...acquired]
    .flatMap(([rule, player]) =>
      typeof player === 'number' && ruleCard(book, rule).giveAway ? [{ player, rule }] : [],
    )
    .sort((a, b) => distance(a.player) - distance(b.player));
  return {
    state,
    gifts,
    thenPlace: effects.some((effect) => effect.type === 'reveal-cards' && effect.thenPlace),
  };
}
