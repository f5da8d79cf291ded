/** A custom ability: the deck's own functions, which it names, list the choices and the effects. */
import type { Card } from '../model/cards.js';
import { refuseChoice } from '../model/faults.js';
import { isInFrame } from '../model/field/placement.js';
import { copyState } from '../model/state.js';
import { protectedSeats } from '../model/table.js';
import type { CardPlace, Effect } from '../model/types.js';
import { askForEffects, type Call } from './custom-calls.js';
import type { AbilityOf } from './definition.js';
import { findOffered, offerOf } from './offers.js';
import { spend, type Use } from './use.js';

export function callOf(use: Use, ability: AbilityOf<'custom'>): Call {
  return { ...use, state: spend(copyState(use.state), use, ability), name: ability.name };
}

/** Ruling: no rule may leave a protected opponent, wherever it would go. */
function breaksProtection({ state }: Call, opponents: readonly number[], effect: Effect): boolean {
  if (effect.type !== 'move-rule') return false;
  return opponents.some((seat) => seat !== effect.to && state.rules[seat].includes(effect.rule));
}

/** Only where a card ends up counts, since fields are checked after the last effect. */
function breaksFrame({ book }: Call, effects: readonly Effect[]): boolean {
  const lastPlaces = new Map<Card, CardPlace>();
  for (const effect of effects) {
    if (effect.type === 'move-card') lastPlaces.set(effect.card, effect.to);
  }
  return [...lastPlaces.values()].some(
    (to) => typeof to === 'object' && !isInFrame(book.houseRules.frame, to),
  );
}

/** Tells the values that a protection or a fixed frame forbids, so that the deck's functions need not know of either. */
function testFor(call: Call): (text: string) => boolean {
  const opponents = protectedSeats(call.book, call.state).filter((seat) => seat !== call.seat);
  if (opponents.length === 0 && call.book.houseRules.frame !== 'fixed') return () => true;
  return (text) => {
    const effects = askForEffects(call, text);
    return (
      !breaksFrame(call, effects) && !effects.some((effect) => breaksProtection(call, opponents, effect))
    );
  };
}

/** The value of every legal choice, as JSON text. */
export function customChoices(call: Call): string[] {
  return [...offerOf(call).texts].filter(testFor(call));
}

export function hasCustomChoice(call: Call): boolean {
  return [...offerOf(call).texts].some(testFor(call));
}

export function offersChoice(call: Call, text: string): boolean {
  return offerOf(call).texts.has(text) && testFor(call)(text);
}

/** An untrusted value as it was offered, as JSON text. Refuses one that was not. */
export function asOffered(call: Call, value: unknown): string {
  const text = findOffered(offerOf(call), value);
  return text !== undefined && testFor(call)(text) ? text : refuseChoice('not-offered', call.rule);
}
