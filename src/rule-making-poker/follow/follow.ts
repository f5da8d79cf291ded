/** A real game is followed by playing it on decks that are stacked as the log says, so every rule is the game's own. */

import * as v from 'valibot';
import { checkObject } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import { MAX_ACTIONS } from '../../core/record.js';
import type { Schema } from '../../core/schema.js';
import { exact, integer, parseOptions } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import { type Rulebook, rulebookOf } from '../deck/rulebook.js';
import type { Card } from '../model/cards.js';
import type { RuleId } from '../model/rule-card.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/schemas.js';
import type { Action, Event, Outcome, Types } from '../model/types.js';
import { drawForWinner } from '../play/ladder.js';
import { checkEnoughRules } from '../play/setup.js';
import { drawFromSeed } from '../play/winner.js';
import { type Entries, readEntries, refuseEntry, refuseGap, shortfall } from './entries.js';
import type { Followed, Needs, TableLog } from './types.js';

/** The entries of the lists are checked as play comes to them. */
function logSchema(): Schema<TableLog> {
  const entries = <T>(): Schema<T[]> => v.custom<T[]>(Array.isArray, 'Array');
  return exact({
    players: integer(MIN_PLAYERS, MAX_PLAYERS),
    seat: v.nullable(v.number()),
    firstPlayer: v.optional(v.number()),
    cards: entries<Card>(),
    rules: entries<RuleId>(),
    draws: v.optional(entries<Card>()),
    actions: v.pipe(entries<Action>(), v.maxLength(MAX_ACTIONS)),
  });
}

function checkLog(book: Rulebook, log: TableLog): void {
  checkObject('log', log);
  const { players, seat, firstPlayer = 0 } = parseOptions('invalid-record', logSchema(), log);
  checkEnoughRules('invalid-record', book, players);
  if (seat !== null) checkSeat('invalid-record', 'seat', seat, players);
  checkSeat('invalid-record', 'firstPlayer', firstPlayer, players);
}

/** How far the game has got through a log. */
interface Progress {
  readonly book: Rulebook;
  readonly cards: Entries<Card>;
  readonly rules: Entries<RuleId>;
  readonly draws: readonly unknown[];
  cardsSeen: number;
  rulesSeen: number;
  /** The end of the outcome, if real cards were drawn for it. */
  drawn: Pick<Outcome, 'winners' | 'draws'> | null;
}

function seeCards(progress: Progress, count: number): Needs | null {
  // Once every card has been seen, the rest come back from the bottom of the deck.
  progress.cardsSeen = Math.min(progress.cardsSeen + count, progress.book.pack.length);
  return shortfall(progress.cards, progress.cardsSeen);
}

function seeRules(progress: Progress, count: number): Needs | null {
  progress.rulesSeen += count;
  return shortfall(progress.rules, progress.rulesSeen);
}

/** The game has broken a tie with cards of its own. This breaks it again with the listed ones. */
function seeDraws(progress: Progress, { draws }: Outcome): Needs | null {
  if (draws.length === 0) return null;
  const { book } = progress;
  const tied = draws[0].map(({ player }) => player);
  let needs: Needs | null = null;
  let used = 0;
  progress.drawn = drawForWinner(tied, (seats, index) => {
    const pack = readEntries('draws', book.pack, progress.draws, used);
    used += seats.length;
    needs ??= shortfall(pack, seats.length);
    // Past the end of the list, any cards will do to finish the draw: its result is not used.
    return needs ? drawFromSeed(book, '')(seats, index) : pack.order;
  });
  return needs;
}

function seeEvent(progress: Progress, event: Event): Needs | null {
  switch (event.type) {
    case 'cards-revealed':
      return seeCards(progress, event.cards.length);
    case 'rules-revealed':
      return seeRules(progress, event.rules.length);
    case 'rule-drawn':
      return seeRules(progress, 1);
    case 'game-ended':
      return seeDraws(progress, event.outcome);
    default:
      return null;
  }
}

/** The first thing that these events turn up and the log does not list. What comes after it is made up. */
function seeEvents(progress: Progress, events: readonly Event[]): Needs | null {
  for (const event of events) {
    const needs = seeEvent(progress, event);
    if (needs) return needs;
  }
  return null;
}

function followLog(book: Rulebook, game: Game<Types>, log: TableLog): Followed {
  const { players, seat, firstPlayer, actions, draws = [] } = log;
  const cards = readEntries('cards', book.pack, log.cards);
  const rules = readEntries('rules', book.ruleIds, log.rules);
  const progress: Progress = { book, cards, rules, draws, cardsSeen: 0, rulesSeen: 0, drawn: null };
  let needs = seeCards(progress, players) ?? seeRules(progress, players);
  let state = game.setup({ players, seed: 0, firstPlayer, cardOrder: cards.order, ruleOrder: rules.order });
  for (const [index, action] of actions.entries()) {
    if (needs) refuseGap(needs, log[needs.what]?.length ?? 0);
    const result = game.step(state, action);
    if (!result.ok) refuseEntry(`actions[${index}]`, 'inconsistent', result.error, index);
    needs = seeEvents(progress, result.events);
    if (needs === null) state = result.state;
  }
  if (needs && actions.length === 0) return { view: null, needs };
  const view = game.view(state, seat);
  return { view: view.outcome ? { ...view, outcome: { ...view.outcome, ...progress.drawn } } : view, needs };
}

/**
 * Follows a game that is played with real cards, from what has been seen of it. The view is the one that `game.view`
 * would give. Throws `invalid-record`, with the path of the first entry that cannot be right.
 *
 * @example
 * ```ts
 * import { follow, ruleMakingPoker as game } from 'tablerules/rule-making-poker';
 *
 * const { needs } = follow(game, { players: 2, seat: 0, cards: ['Ah', '7c'], rules: ['flush'], actions: [] });
 * console.log(needs?.what, needs?.count); // rules 1
 * ```
 */
export function follow(game: Game<Types>, log: TableLog): Followed {
  const book = rulebookOf(game);
  checkLog(book, log);
  return followLog(book, game, log);
}
