import type { Game } from '../../core/game.js';
import { addTo, allBest, sum, times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import type { Action, Event, State, Types } from '../../rule-making-poker/internal.js';
import {
  aDeckHasRunOut,
  advance,
  currentPlayer,
  decideOutcome,
  drawFromSeed,
  legalActions,
  type Rulebook,
  rulebookOf,
  ruleCard,
  sample,
} from '../../rule-making-poker/internal.js';
import { type Bot, named } from '../bot.js';
import { createLead, directionOf, imagineFuture, rivalsOf, turnsLeft } from './lead.js';
import { checkedBot, type Decision, MOST_GIFTS } from './poker-bot.js';
import { unitOf } from './unit.js';

/** How many ways for the fields to grow are tried for each decision. */
const FUTURES = 3;

// Worths are in the deck's `unit`, so that they suit a deck with larger or smaller points.

/** What a card is worth for each turn that is left, to the rules that will be taken in them. */
const CARD_WORTH = 0.236;

/** What these are worth: the rule that wins on a tie, a rule that protects, and one turn. */
const TIE_RULE_WORTH = 4;
const PROTECTION_WORTH = 2.5;
const TURN_WORTH = 6.5;

/** More than any lead. */
const WIN_WORTH = 1e12;

/** Where a whole turn leads, and what happened in it. */
interface Line {
  readonly state: State;
  readonly events: readonly Event[];
}

/** Of more uses of one ability than this, a random sample is tried. */
const MOST_USES = 200;

type Judge = (line: Line) => number;

/** Plays an action and what is left of the same turn, decided as `judge` likes best. */
function endOfTurn(book: Rulebook, line: Line, action: Action, judge: Judge, random: Random): Line {
  const events = [...line.events];
  const next = { state: advance(book, line.state, action, events), events };
  const { pending } = next.state;
  const { phase } = pending;
  if (phase === 'give' && pending.gifts.length > MOST_GIFTS) return next;
  if (currentPlayer(next.state) !== action.player || phase === 'turn' || phase === 'interrupt') return next;
  const lines = groupAlike(legalActions(book, next.state), random)
    .flat()
    .map((followUp) => endOfTurn(book, next, followUp, judge, random));
  return allBest(lines, judge)[0];
}

/** What a turn does to the order of play: it can cost seats their next turn, or end the game early. */
function tempoWorth(book: Rulebook, decision: Decision, { state, events }: Line): number {
  const { view, seat, forfeited } = decision;
  if (state.outcome && !aDeckHasRunOut(state)) {
    const { winners } = decideOutcome(book, { ...state, forfeited }, drawFromSeed(book, state.seed));
    return winners[0] === seat ? WIN_WORTH : -WIN_WORTH;
  }
  const rivals = rivalsOf(decision);
  const losses = events.map((event) => {
    if (event.type !== 'seat-skipped' || view.skipped.includes(event.player)) return 0;
    if (event.player === seat) return -TURN_WORTH;
    return rivals.includes(event.player) ? TURN_WORTH / rivals.length : 0;
  });
  return sum(losses);
}

/** What the seat's cards and rules are worth beyond their points. */
function holdingWorth(book: Rulebook, decision: Decision, state: State): number {
  const rules = state.rules[decision.seat].map((id) => ruleCard(book, id));
  const cardWorth = directionOf(book, decision, state) > 0 ? CARD_WORTH * turnsLeft(decision.view) : 0;
  return (
    cardWorth * state.fields[decision.seat].length +
    (rules.some((rule) => rule.winsOnTie) ? TIE_RULE_WORTH : 0) +
    (rules.some((rule) => rule.protects) ? PROTECTION_WORTH : 0)
  );
}

/** Actions that differ only in a cell or a choice. Only the best of each kind is looked at closely. */
function groupAlike(actions: readonly Action[], random: Random): Action[][] {
  const groups = new Map<string, Action[]>();
  actions.forEach((action, index) => {
    const subject =
      action.type === 'take-card' ? action.card : action.type === 'use-rule' ? action.rule : index;
    addTo(groups, `${action.type} ${subject}`, action);
  });
  return [...groups.values()].map((group) =>
    group.length > MOST_USES ? shuffled(group, (n) => random.int(n)).slice(0, MOST_USES) : group,
  );
}

function decide(book: Rulebook, unit: number, decision: Decision): Action {
  const { view, random } = decision;
  if (view.phase === 'interrupt') return view.legalActions[0];
  const start: Line = { state: sample(book, view, random), events: [] };
  const futures = [times(view.players, () => []), ...times(FUTURES, () => imagineFuture(decision))];
  const leads = futures.map((future) => createLead(book, decision, future));
  const roughly: Judge = (line) => leads[0](line.state) + unit * tempoWorth(book, decision, line);
  const closely: Judge = (line) =>
    sum(leads.map((lead) => lead(line.state))) / leads.length +
    unit * (tempoWorth(book, decision, line) + holdingWorth(book, decision, line.state));
  const candidates = groupAlike(view.legalActions, random).map((group) => {
    const tried = group.map((action) => ({ action, line: endOfTurn(book, start, action, roughly, random) }));
    const best = allBest(tried, ({ line }) => roughly(line));
    return best[random.int(best.length)];
  });
  return allBest(candidates, ({ line }) => closely(line))[0].action;
}

/**
 * A bot for Rule Making Poker with any deck and house rules. It plays each action to the end of its turn, and takes
 * the one that most widens its lead once the fields have grown by some random cards. It seizes the turn whenever it
 * can, and ends the game early just when it would win.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules';
 * import { playMatch, pokerHeuristicBot, randomBot } from 'tablerules/bots';
 *
 * console.log(playMatch(game, { players: 2, seed: 1 }, [pokerHeuristicBot(game), randomBot]).outcome.scores);
 * ```
 */
export function pokerHeuristicBot(game: Game<Types>): Bot<Types> {
  const book = rulebookOf(game);
  const unit = unitOf(book);
  return named(
    'pokerHeuristicBot',
    checkedBot(book, (decision) => decide(book, unit, decision)),
  );
}
