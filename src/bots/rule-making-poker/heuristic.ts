import { sameJson } from '../../core/json.js';
import { addTo, allBest, sum, times } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { shuffled } from '../../core/seed.js';
import { type Card, FACES } from '../../rule-making-poker/cards.js';
import { hasRoom, nextCells, type Placement } from '../../rule-making-poker/field/placement.js';
import type { RuleMakingPoker } from '../../rule-making-poker/game.js';
import type { Action, State, Types, View } from '../../rule-making-poker/types.js';
import type { Seat } from '../../types/game.js';
import { type Bot, choicesOf } from '../bot.js';

/** How many ways for the fields to grow are tried for each decision. */
const FUTURES = 3;

/** What a card is worth for each turn that is left, in points, to the rules that will be taken in them. */
const CARD_POINTS = 0.18;

/** What the rule that wins on a tie is worth, in points. */
const TIE_RULE_POINTS = 3;

/** How much better a table is than the present one, in points. */
type Judge = (after: View) => number;

function turnsLeft({ cardsLeft, rulesLeft, players }: View): number {
  return Math.min(cardsLeft / (0.6 * players), rulesLeft / players);
}

/** For each seat, cards that it might still take, each with a number that picks its cell. */
type Future = readonly (readonly { readonly card: Card; readonly spot: number }[])[];

function imagineFuture(view: View, random: Random): Future {
  const seen = new Set([
    ...view.openCards,
    ...view.discardedCards,
    ...view.fields.flat().map(({ card }) => card),
  ]);
  const unseen = shuffled(
    FACES.filter((card) => !seen.has(card)),
    (n) => random.int(n),
  );
  const count = Math.floor(turnsLeft(view) / 2);
  return view.fields.map(() => unseen.splice(0, count).map((card) => ({ card, spot: random.float() })));
}

function grow(field: readonly Placement[], cards: Future[number]): Placement[] {
  const grown = [...field];
  for (const { card, spot } of cards) {
    if (!hasRoom(grown) || grown.some((placed) => placed.card === card)) continue;
    const cells = nextCells(grown);
    grown.push({ card, ...cells[Math.floor(spot * cells.length)] });
  }
  return grown;
}

/** Judges by the seat's own gain less its opponents' mean gain, once the fields have grown as `future` says. */
function createJudge(game: RuleMakingPoker, now: View, seat: Seat, future: Future): Judge {
  const grown = now.fields.map((field, holder) => grow(field, future[holder]));
  const before = game.score({ fields: grown, rules: now.rules });
  return ({ fields, rules }) => {
    // Scoring is most of this bot's time, so it leaves out the seats that the action did not touch.
    const moved = fields.map((field, holder) => !sameJson(field, now.fields[holder]));
    const touched = rules.map((held, holder) => moved[holder] || !sameJson(held, now.rules[holder]));
    const after = game.score({
      fields: fields.map((field, holder) => (moved[holder] ? grow(field, future[holder]) : grown[holder])),
      rules: rules.map((held, holder) => (touched[holder] ? held : [])),
    });
    const gains = after.map(({ total }, holder) => (touched[holder] ? total - before[holder].total : 0));
    return gains[seat] - (sum(gains) - gains[seat]) / (now.players - 1);
  };
}

/** The table after an action and after what is left of the same turn, decided as `judge` likes best. */
function endOfTurn(game: RuleMakingPoker, state: State, action: Action, judge: Judge): View {
  const next = game.reduce(state, action);
  const view = game.view(next, null);
  if (view.currentPlayer !== action.player || view.phase === 'turn' || view.phase === 'interrupt')
    return view;
  return allBest(
    game.legalActions(next).map((followUp) => endOfTurn(game, next, followUp, judge)),
    judge,
  )[0];
}

/** Actions that differ only in a cell or a choice. Only the best of each kind is looked at closely. */
function groupAlike(actions: readonly Action[]): Action[][] {
  const groups = new Map<string, Action[]>();
  actions.forEach((action, index) => {
    const subject =
      action.type === 'take-card' ? action.card : action.type === 'use-rule' ? action.rule : index;
    addTo(groups, `${action.type} ${subject}`, action);
  });
  return [...groups.values()];
}

/**
 * A bot for Rule Making Poker with any deck. It plays each action to the end of its turn, and takes the one that
 * most widens its lead once the fields have grown by some random cards. It seizes the turn whenever it can.
 *
 * @example
 * ```ts
 * import { ruleMakingPoker as game } from 'tablerules';
 * import { playMatch, pokerHeuristicBot, randomBot } from 'tablerules/bots';
 *
 * console.log(playMatch(game, { players: 2, seed: 1 }, [pokerHeuristicBot(game), randomBot]).outcome.scores);
 * ```
 */
export function pokerHeuristicBot(game: RuleMakingPoker): Bot<Types> {
  const tieRules = new Set(game.deck.rules.filter((rule) => rule.winsOnTie).map((rule) => rule.id));
  return (view, random) => {
    const actions = choicesOf(view);
    if (actions.length === 1 || view.phase === 'interrupt') return actions[0];
    const seat = actions[0].player;
    const guess = game.sample(view, random);
    const present = createJudge(
      game,
      view,
      seat,
      times(view.players, () => []),
    );
    const judges = [
      present,
      ...times(FUTURES, () => createJudge(game, view, seat, imagineFuture(view, random))),
    ];
    const merit = (after: View): number =>
      sum(judges.map((judge) => judge(after))) / judges.length +
      CARD_POINTS * turnsLeft(view) * after.fields[seat].length +
      TIE_RULE_POINTS * Number(after.rules[seat].some((rule) => tieRules.has(rule)));
    const candidates = groupAlike(actions).map((group) => {
      const tried = group.map((action) => ({ action, after: endOfTurn(game, guess, action, present) }));
      const best = allBest(tried, ({ after }) => present(after));
      return best[random.int(best.length)];
    });
    return allBest(candidates, ({ after }) => merit(after))[0].action;
  };
}
