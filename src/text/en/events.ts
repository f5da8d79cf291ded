/** Events are in the past tense, so that a player can also be called "You". */

import type { CardPlace, Outcome as PokerOutcome, RulePlace } from '../../rule-making-poker/types.js';
import type { Outcome } from '../../types/game.js';
import type { AnyEvent, Names } from '../phrasebook.js';
import { known, listCards, listPlayers, listRules, signed } from '../wording.js';
import { cell, purpose } from './actions.js';
import { counted } from './rules.js';

const DECIDERS: Readonly<Record<PokerOutcome['decidedBy'], string>> = {
  'tie-rule': ' by the rule that wins on a tie',
  score: '',
  'fewest-rules': ' on a tie, with the fewest rule cards',
  'fewest-cards': ' on a tie, with the fewest cards',
  draw: ' on a tie, by drawing the highest card',
};

function place(where: CardPlace | RulePlace, names: Names): string {
  if (where === 'open') return 'the open row';
  if (where === 'discard') return 'the discards';
  return typeof where === 'number' ? names.player(where) : `${names.player(where.player)} (${cell(where)})`;
}

function ending(outcome: Outcome | PokerOutcome, names: Names): string {
  const verb = outcome.winners.length > 1 ? 'shared the win' : 'won the game';
  const how = 'decidedBy' in outcome ? known(DECIDERS[outcome.decidedBy]) : '';
  const scores = outcome.scores.map((score, seat) => `${names.player(seat)} ${score}`);
  return `${listPlayers(outcome.winners, names)} ${verb}${how}. Scores: ${scores.join(', ')}.`;
}

export function event(data: AnyEvent, names: Names): string {
  const { player, card, rule } = names;
  switch (data.type) {
    case 'trump-chosen':
      return `${player(data.player)} chose ${data.color} as trump.`;
    case 'card-played':
      return `${player(data.player)} played ${card(data.card)}.`;
    case 'trick-won': {
      const how = data.doll ? ', the voodoo doll' : data.tricks === 2 ? ', a split that counts as two' : '';
      return `${player(data.winner)} won the trick with ${card(data.card)}${how}.`;
    }
    case 'went-out':
      return `${player(data.player)} went out on ${data.tricksWon} tricks and scored ${counted(data.points, 'point')}.`;
    case 'round-scored': {
      const points = data.points.map((won, seat) => `${player(seat)} ${signed(won)} (${data.scores[seat]})`);
      return `Round ${data.round} ended with ${player(data.lastPlayer)} left in: ${points.join(', ')}.`;
    }
    case 'round-started':
      return `${player(data.player)} started round ${data.round}.`;
    case 'game-ended':
      return ending(data.outcome, names);
    case 'turn-started':
      return `The turn went to ${player(data.player)}.`;
    case 'turn-seized':
      return `${player(data.player)} seized the turn from ${player(data.from)}.`;
    case 'card-taken':
      return `${player(data.player)} placed ${card(data.card)} at ${cell(data)}.`;
    case 'rule-taken':
      return `${player(data.player)} took ${rule(data.rule)}.`;
    case 'rule-used':
      return `${player(data.player)} used ${rule(data.rule)} ${known(purpose(data.choice, names))}.`;
    case 'rule-given':
      return `${player(data.player)} gave ${rule(data.rule)} to ${player(data.to)}.`;
    case 'rule-drawn':
      return `${player(data.player)} drew ${rule(data.rule)}.`;
    case 'rule-moved':
      return `${rule(data.rule)} went from ${place(data.from, names)} to ${place(data.to, names)}.`;
    case 'card-moved':
      return `${card(data.card)} went from ${place(data.from, names)} to ${place(data.to, names)}.`;
    case 'passed':
      return `${player(data.player)} ${data.phase === 'interrupt' ? 'did not seize the turn' : 'passed'}.`;
    case 'cards-revealed':
      return `Cards turned up: ${listCards(data.cards, names)}.`;
    case 'rules-revealed':
      return `Rule cards turned up: ${listRules(data.rules, names)}.`;
    case 'cards-returned':
      return `Cards put under the deck: ${listCards(data.cards, names)}.`;
    case 'cards-discarded':
      return `Cards discarded: ${listCards(data.cards, names)}.`;
    case 'rules-discarded':
      return `Rule cards discarded: ${listRules(data.rules, names)}.`;
    case 'round-ended':
      return `Round ${data.round} ended, and ${player(data.nextStartPlayer)} became the start player.`;
  }
}
