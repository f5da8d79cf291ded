/** A real game is followed by playing it on decks that are stacked as the log says, so every rule is the game's own. */

import * as v from 'valibot';
import { checkObject } from '../../core/arguments.js';
import type { Game } from '../../core/game.js';
import { MAX_ACTIONS } from '../../core/record.js';
import type { Schema } from '../../core/schema.js';
import { checkSize, exact, integer, parseOptions } from '../../core/schema.js';
import { contradicting, refuseEntry } from '../../core/table-log.js';
import { checkSeat } from '../../core/turns.js';
import { type Rulebook, rulebookOf } from '../deck/rulebook.js';
import type { Card } from '../model/cards.js';
import type { RuleId } from '../model/rule-card.js';
import { MAX_PLAYERS, MAX_VALUES, MIN_PLAYERS } from '../model/schemas.js';
import type { Action, Event, Outcome, State, Types } from '../model/types.js';
import { drawForWinner } from '../play/ladder.js';
import { checkEnoughRules } from '../play/setup.js';
import { drawFromSeed } from '../play/winner.js';
import { act, dependsOnOpenRows } from './act.js';
import { earlierEntry, noteMoves, type Origins } from './earlier.js';
import { type Entries, readEntries, refuseGap, shortfall } from './entries.js';
import { fromSchema, placesOf, stateFrom } from './from.js';
import type { Followed, Needs, TableLog } from './types.js';

/** The entries of the lists are checked as play comes to them. */
function logSchema(): Schema<TableLog> {
  const entries = <T>(): Schema<T[]> => v.custom<T[]>(Array.isArray, 'Array');
  return exact({
    players: integer(MIN_PLAYERS, MAX_PLAYERS),
    seat: v.nullable(v.number()),
    firstPlayer: v.optional(v.number()),
    from: v.optional(fromSchema()),
    cards: entries<Card>(),
    rules: entries<RuleId>(),
    draws: v.optional(entries<Card>()),
    actions: v.pipe(entries<Action>(), v.maxLength(MAX_ACTIONS)),
  });
}

function readLog(book: Rulebook, log: TableLog): TableLog {
  checkObject('log', log);
  checkSize('invalid-record', log.from, MAX_VALUES);
  const parsed = parseOptions('invalid-record', logSchema(), log);
  const { players, seat, firstPlayer = 0 } = parsed;
  checkEnoughRules('invalid-record', book, players);
  if (seat !== null) checkSeat('invalid-record', 'seat', seat, players);
  checkSeat('invalid-record', 'firstPlayer', firstPlayer, players);
  return parsed;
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
  progress.cardsSeen = Math.min(progress.cardsSeen + count, progress.cards.order.length);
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
    const pack = readEntries('draws', book.pack, new Map(), progress.draws, used);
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

function startOf({ book, cards, rules }: Progress, game: Game<Types>, log: TableLog): State {
  const { players, firstPlayer, from } = log;
  if (!from)
    return game.setup({ players, seed: 0, firstPlayer, cardOrder: cards.order, ruleOrder: rules.order });
  const blank = { ...game.setup({ players, seed: 0 }), cardDeck: cards.order, ruleDeck: rules.order };
  return stateFrom(book, blank, from);
}

function followLog(book: Rulebook, game: Game<Types>, log: TableLog): Followed {
  const { players, seat, from, actions, draws = [] } = log;
  const places = placesOf(book, from);
  const cards = readEntries('cards', book.pack, places.cards, log.cards);
  const rules = readEntries('rules', book.ruleIds, places.rules, log.rules);
  const progress: Progress = { book, cards, rules, draws, cardsSeen: 0, rulesSeen: 0, drawn: null };
  const origins: Origins = {
    cards: new Map(places.cards),
    rules: new Map(places.rules),
    forfeits: new Map(from?.forfeited?.map((player, index) => [player, `from.forfeited[${index}]`])),
  };
  let needs = from ? null : (seeCards(progress, players) ?? seeRules(progress, players));
  let state = startOf(progress, game, log);
  for (const [index, action] of actions.entries()) {
    if (needs) refuseGap(needs, log[needs.what]?.length ?? 0);
    const path = `actions[${index}]`;
    const { state: after, events, fault } = act(book, game, state, action);
    // An implied pass can end the round. Until the new rows are listed, nobody can say what they lack.
    if (!fault || dependsOnOpenRows(fault)) needs = seeEvents(progress, events);
    if (needs) continue;
    noteMoves(origins, events, path);
    if (fault) {
      const earlier = earlierEntry(origins, after, action, fault);
      // What this action's own implied passes moved has no earlier entry.
      refuseEntry(path, contradicting(fault, earlier === path ? undefined : earlier), 'inconsistent', index);
    }
    state = after;
  }
  if (needs && actions.length === 0) return { view: null, needs };
  const view = game.view(state, seat);
  return { view: view.outcome ? { ...view, outcome: { ...view.outcome, ...progress.drawn } } : view, needs };
}

/**
 * Follows a game that is played with real cards, from what has been seen of it. The view is the one that `game.view`
 * would give. An action that is not yet legal implies the passes that make it so. Throws `invalid-record`, with the path
 * of the first entry that cannot be right. `cause.earlier` is the path of the entry that it contradicts, if there is one.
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
  return followLog(book, game, readLog(book, log));
}
