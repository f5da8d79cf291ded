/** Reads from a view what a screen should say about it. */

import { lastOf } from '../core/lists.js';
import type { Seat } from '../core/types.js';
import type * as poker from '../rule-making-poker/index.js';
import type * as voodoo from '../voodoo-prince/index.js';
import { cardParts } from '../voodoo-prince/internal.js';

/**
 * A view of either game.
 *
 * @inline
 */
export type DescribedView = voodoo.View | poker.View;

/** One thing to say about a view: a decision, a wait, an ending or the round. Later releases may add types. */
export type Status =
  | {
      readonly type: 'waiting';
      readonly player: Seat;
      /** Why the reader takes no part, if so. A seat that has forfeited may itself be the `player`. */
      readonly reader?: 'forfeited' | 'out-of-round';
    }
  | { readonly type: 'choose-trump' }
  | { readonly type: 'lead' }
  | { readonly type: 'follow'; readonly color: voodoo.Color }
  | { readonly type: 'follow-or-trump'; readonly color: voodoo.Color; readonly trump: voodoo.Color }
  /** The player has no card of the led colour. */
  | { readonly type: 'cannot-follow'; readonly color: voodoo.Color }
  | { readonly type: 'turn' }
  /** Neither a card nor a rule can be taken. */
  | { readonly type: 'nothing-to-take' }
  | { readonly type: 'use-now'; readonly rule: poker.RuleId; readonly forced: boolean }
  | { readonly type: 'give'; readonly rule: poker.RuleId }
  | { readonly type: 'place' }
  /** The turn of `player` can be seized. */
  | { readonly type: 'interrupt'; readonly player: Seat }
  | { readonly type: 'last-round-played' }
  | { readonly type: 'target-reached'; readonly points: number }
  | { readonly type: 'cards-ran-out' }
  | { readonly type: 'rules-ran-out' }
  | { readonly type: 'ended-by-ability' }
  | { readonly type: 'others-forfeited' }
  | { readonly type: 'round'; readonly round: number }
  /** A round of Voodoo Prince. `rounds` is `null` in a game that is played to a target score. */
  | {
      readonly type: 'round-with-trump';
      readonly round: number;
      readonly rounds: number | null;
      readonly trump: voodoo.Color | 'none' | 'not-chosen';
    };

function cardToPlay({ trick, legalActions }: voodoo.View): Status {
  if (trick.length === 0) return { type: 'lead' };
  const { color } = cardParts(trick[0].card);
  // The legal actions already say what the rules allow.
  const allowed = legalActions.flatMap((action) => ('card' in action ? cardParts(action.card).color : []));
  if (!allowed.includes(color)) return { type: 'cannot-follow', color };
  const trump = allowed.find((other) => other !== color);
  return trump ? { type: 'follow-or-trump', color, trump } : { type: 'follow', color };
}

function voodooEnding({ houseRules, scores, forfeited, round, options, scoreSheet }: voodoo.View): Status {
  const points = houseRules.targetScore;
  if (points === null) return { type: 'last-round-played' };
  const isReached = scores.some((score, seat) => score >= points && !forfeited.includes(seat));
  // A stored game may have been ended by a seat that had forfeited. Nothing but the target ends a game early.
  const endedEarly = round < options.rounds || lastOf(scoreSheet)?.includes(null);
  return isReached || endedEarly ? { type: 'target-reached', points } : { type: 'last-round-played' };
}

function voodooStatus(view: voodoo.View): Status {
  if (view.phase === 'choose-trump') return { type: 'choose-trump' };
  if (view.phase === 'play') return cardToPlay(view);
  return voodooEnding(view);
}

function pokerStatus({ pending, legalActions, turn, cardsLeft, rulesLeft }: poker.View): Status {
  const mayPass = legalActions.some(({ type }) => type === 'pass');
  switch (pending.phase) {
    case 'turn':
      return { type: mayPass ? 'nothing-to-take' : 'turn' };
    case 'use-now':
      return { type: 'use-now', rule: pending.rule, forced: !mayPass };
    case 'give':
      return { type: 'give', rule: pending.gifts[0].rule };
    case 'place':
      return { type: 'place' };
    case 'interrupt':
      return { type: 'interrupt', player: turn };
    case 'over':
      if (cardsLeft === 0) return { type: 'cards-ran-out' };
      return { type: rulesLeft === 0 ? 'rules-ran-out' : 'ended-by-ability' };
  }
}

/** `null` if the game is waiting for the reader's own decision. */
function waitingFor(player: Seat, view: DescribedView): Status | null {
  const { seat } = view;
  if (seat === null) return { type: 'waiting', player };
  if (view.forfeited.includes(seat)) return { type: 'waiting', player, reader: 'forfeited' };
  if (seat === player) return null;
  const isOut = view.game === 'voodoo-prince' && view.out[seat];
  return isOut ? { type: 'waiting', player, reader: 'out-of-round' } : { type: 'waiting', player };
}

export function statusOf(view: DescribedView): Status {
  const waiting = view.currentPlayer !== null && waitingFor(view.currentPlayer, view);
  if (waiting) return waiting;
  if (view.stoppedAt) return { type: 'others-forfeited' };
  return view.game === 'rule-making-poker' ? pokerStatus(view) : voodooStatus(view);
}

export function roundOf(view: DescribedView): Status {
  const { round } = view;
  if (view.game === 'rule-making-poker') return { type: 'round', round };
  // Nothing is known of the trump in a last round that `follow` was given by its points.
  if (view.outcome && !view.stoppedAt && view.finishedTricks.length === 0) return { type: 'round', round };
  const hasTarget = typeof view.houseRules.targetScore === 'number';
  // Only round 1 can be played without a trump.
  const trump = view.trump ?? (round === 1 ? 'none' : 'not-chosen');
  return { type: 'round-with-trump', round, rounds: hasTarget ? null : view.options.rounds, trump };
}
