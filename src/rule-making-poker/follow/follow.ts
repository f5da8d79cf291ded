/** A real game is followed by playing it on decks that are stacked as the log says, so every rule is the game's own. */
import * as v from 'valibot';
import { checkObject } from '../../core/arguments.js';
import { refuseData, refuseValue } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { integer, parse } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import type { BaseAction, GameTypes } from '../../types/game.js';
import type { Card } from '../cards.js';
import type { Deck, RuleId } from '../deck/types.js';
import { checkNoHouseRules } from '../house-rules.js';
import { drawForWinner } from '../play/ladder.js';
import { checkEnoughRules } from '../play/setup.js';
import { drawFromSeed } from '../play/winner.js';
import { type Rulebook, rulebookOf } from '../rulebook.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../schemas.js';
import type { Event, FullView, HouseTypes, Outcome, View } from '../types.js';
import { type Entries, readEntries, refuseEntry, refuseGap, shortfall } from './entries.js';
import type { Followed, Needs, TableLog } from './types.js';

const MAX_ACTIONS = 100_000;

/** Checks the shape of a log. The entries of its lists are checked as play comes to them. */
function checkLog(book: Rulebook, log: TableLog<BaseAction>): void {
  checkObject('log', log);
  const { players, seat, firstPlayer = 0, cards, rules, draws = [], actions } = log;
  parse('invalid-record', v.object({ players: integer(MIN_PLAYERS, MAX_PLAYERS) }), { players });
  checkEnoughRules('invalid-record', book, players);
  if (seat !== null) checkSeat('invalid-record', 'seat', seat, players);
  checkSeat('invalid-record', 'firstPlayer', firstPlayer, players);
  for (const [path, list] of Object.entries({ cards, rules, draws, actions })) {
    if (!Array.isArray(list)) refuseValue('invalid-record', path, 'Array', list);
  }
  if (actions.length > MAX_ACTIONS) {
    refuseData('invalid-record', 'actions', 'too-large', `there are more than ${MAX_ACTIONS} actions`);
  }
  checkNoHouseRules('log', log, book.houseRules);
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

function followLog(book: Rulebook, game: Game<HouseTypes>, log: TableLog<BaseAction>): Followed<View> {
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
export function follow<T extends GameTypes>(
  game: Game<T> & { readonly deck: Deck },
  log: TableLog<T['action']>,
): Followed<T['view'] & Omit<FullView, 'outcome'>> {
  const book = rulebookOf(game);
  checkLog(book, log);
  // `rulebookOf` has made sure that this is poker. A wrapper's own actions, events and keys pass through untouched.
  return followLog(book, game as Game as Game<HouseTypes>, log) as Followed<T['view'] & FullView>;
}
