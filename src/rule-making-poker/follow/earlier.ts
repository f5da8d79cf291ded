/** Which earlier entry of a log a refused action contradicts. */
import type { Fault } from '../../core/faults/fault.js';
import type { Forfeit } from '../../core/types.js';
import type { Action, Event, State } from '../model/types.js';

/** For each card, rule and forfeit, the path of the entry that put it where it now is. */
export interface Origins {
  readonly cards: Map<unknown, string>;
  readonly rules: Map<unknown, string>;
  readonly forfeits: Map<number, string>;
}

/** Notes what the action at `path` moved. */
export function noteMoves({ cards, rules, forfeits }: Origins, events: readonly Event[], path: string): void {
  for (const event of events) {
    if (event.type === 'forfeited') forfeits.set(event.player, path);
    if (event.type === 'rule-used' && !event.discarded) continue;
    if ('card' in event) cards.set(event.card, path);
    if ('rule' in event) rules.set(event.rule, path);
    if ('cards' in event) for (const card of event.cards) cards.set(card, path);
    if ('rules' in event) for (const rule of event.rules) rules.set(rule, path);
  }
}

/** The card or rule that is not where an illegal choice expects it. */
function missedBy(reason: string, state: State, action: Action | Forfeit): { card?: string; rule?: string } {
  if (action.type !== 'use-rule') return {};
  const { choice } = action;
  if (reason === 'not-own-rule' && 'ownRule' in choice) return { rule: choice.ownRule };
  if (reason === 'not-their-rule' && 'theirRule' in choice) return { rule: choice.theirRule };
  if (reason === 'not-discarded' && 'discardedRule' in choice) return { rule: choice.discardedRule };
  if (reason === 'not-own-card' && 'ownCard' in choice) {
    const isOwn = state.fields[action.player].some(({ card }) => card === choice.ownCard);
    return { card: isOwn && 'otherCard' in choice ? choice.otherCard : choice.ownCard };
  }
  if (reason === 'not-their-card' && 'theirCard' in choice) return { card: choice.theirCard };
  return {};
}

/** The path of the entry that `fault` contradicts. `state` is the one in which the action was refused. */
export function earlierEntry(
  origins: Origins,
  state: State,
  action: Action | Forfeit,
  fault: Fault,
): string | undefined {
  // What still lies open was put there by no player, so no entry is to blame.
  const originOf = ({ card, rule }: { card?: string | undefined; rule?: string }): string | undefined => {
    if (state.openCards.some((open) => open === card) || state.openRules.some((open) => open === rule))
      return undefined;
    return card === undefined ? origins.rules.get(rule) : origins.cards.get(card);
  };
  switch (fault.code) {
    case 'already-forfeited':
      return origins.forfeits.get(fault.player);
    case 'not-available':
      return originOf(fault);
    case 'illegal-choice':
      return originOf(missedBy(fault.reason, state, action));
    case 'illegal-placement': {
      const there = state.fields[action.player].find(
        ({ row, col }) => row === fault.row && col === fault.col,
      );
      return originOf({ card: there?.card });
    }
    default:
      return undefined;
  }
}
