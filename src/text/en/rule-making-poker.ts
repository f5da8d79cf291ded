import { quote } from '../../core/errors.js';
import type { CardPlace, RulePlace } from '../../rule-making-poker/internal.js';
import { CHOICE_CAUSES } from '../../rule-making-poker/internal.js';
import type { PokerPhrases, Words } from '../phrasebook.js';
import { known, listCards, listRules, whole } from '../wording.js';
import { named, whose } from './names.js';
import { cell, counted } from './units.js';

const SOURCES = {
  cards: 'the list of cards turned up is too short',
  rules: 'the list of rule cards turned up is too short',
  draws: 'the list of cards drawn to break the tie is too short',
};

function place(where: CardPlace | RulePlace, words: Words): string {
  if (where === 'open') return 'the open row';
  if (where === 'discard') return 'the discards';
  return typeof where === 'number'
    ? named(where, words)
    : `${cell(where)} of ${whose(where.player, words)} field`;
}

export const ruleMakingPoker: PokerPhrases = {
  events: {
    'turn-started': (data, words) => `The turn went to ${named(data.player, words)}.`,
    'turn-seized': (data, words) =>
      `${words.player(data.player)} seized the turn from ${named(data.from, words)}.`,
    'card-taken': (data, words) =>
      `${words.player(data.player)} placed ${words.card(data.card)} at ${cell(data)}.`,
    'rule-taken': (data, words) => `${words.player(data.player)} took ${words.rule(data.rule)}.`,
    'rule-used': (data, words) =>
      `${words.player(data.player)} used ${words.rule(data.rule)} ${words.choice(data.choice, data.rule)}.`,
    'rule-given': (data, words) =>
      `${words.player(data.player)} gave ${words.rule(data.rule)} to ${named(data.to, words)}.`,
    'rule-drawn': (data, words) => `${words.player(data.player)} drew ${words.rule(data.rule)}.`,
    'rule-moved': (data, words) =>
      `${words.rule(data.rule)} went from ${place(data.from, words)} to ${place(data.to, words)}.`,
    'card-moved': (data, words) =>
      `${words.card(data.card)} went from ${place(data.from, words)} to ${place(data.to, words)}.`,
    'seat-skipped': (data, words) => `${words.player(data.player)} will lose the next turn.`,
    'turn-lost': (data, words) => `${words.player(data.player)} lost a turn.`,
    'last-turn-called': (data, words) => `${words.player(data.player)} made this turn the last of the game.`,
    'reversal-called': (data, words) =>
      data.cancelled
        ? `${words.player(data.player)} cancelled the reversal of the order of play.`
        : `${words.player(data.player)} made the order of play reverse when this round ends.`,
    'order-reversed': (data) => `Play now goes ${data.clockwise ? 'clockwise' : 'counterclockwise'}.`,
    passed: (data, words) =>
      `${words.player(data.player)} ${data.phase === 'interrupt' ? 'did not seize the turn' : 'passed'}.`,
    'cards-revealed': (data, words) => `Cards turned up: ${listCards(data.cards, words)}.`,
    'rules-revealed': (data, words) => `Rule cards turned up: ${listRules(data.rules, words)}.`,
    'cards-returned': (data, words) => `Cards put under the deck: ${listCards(data.cards, words)}.`,
    'cards-discarded': (data, words) => `Cards discarded: ${listCards(data.cards, words)}.`,
    'rules-discarded': (data, words) => `Rule cards discarded: ${listRules(data.rules, words)}.`,
    'round-ended': (data, words) =>
      `Round ${whole(data.round)} ended, and ${named(data.nextStartPlayer, words)} became the start player.`,
  },
  actions: {
    'take-card': (data, words) => `Place ${words.card(data.card)} at ${cell(data)}`,
    'take-rule': (data, words) => `Take ${words.rule(data.rule)}`,
    'use-rule': (data, words) => `Use ${words.rule(data.rule)} ${words.choice(data.choice, data.rule)}`,
    'give-rule': (data, words) => `Give ${words.rule(data.rule)} to ${named(data.to, words)}`,
    pass: () => 'Pass',
  },
  faults: {
    'not-available'(data, words) {
      if (data.reason === 'card-not-open') return `${words.card(data.card)} is not among the open cards.`;
      const rule = words.rule(data.rule);
      return {
        'rule-not-open': `${rule} is not among the open rule cards.`,
        'rule-not-held': `You do not hold ${rule}.`,
      }[data.reason];
    },
    'illegal-placement': (data) => data.message,
    'illegal-choice': (data, words) =>
      `That is not possible with ${words.rule(data.rule)}: ${known(CHOICE_CAUSES[data.reason])}.`,
    'cannot-turn-up'({ reason, what, item }, words) {
      if (reason === 'not-in-deck') {
        return `This game has no ${what === 'rules' ? 'rule card' : 'card'} ${quote(item)}. Check the entry.`;
      }
      return {
        cards: () =>
          `${words.card(item)} was turned up before. Do not enter a card again when it comes back.`,
        rules: () => `${words.rule(item)} was turned up before. If this is another copy, enter its own id.`,
        draws: () => `${words.card(item)} cannot be drawn by two players at once.`,
      }[what]();
    },
    'listed-twice': ({ what, item }, words) =>
      what === 'rules'
        ? `${words.rule(item)} is listed in two places. If one is another copy, enter its own id.`
        : `${words.card(item)} is listed in two places. Check both.`,
    'not-listed': ({ what, count }) =>
      `Enter ${counted(count, what === 'rules' ? 'more rule card' : 'more card')} before the next action: ${known(SOURCES[what])}.`,
    'cannot-pass': (data, words) =>
      data.rule === undefined
        ? data.message
        : `You must use ${words.rule(data.rule)} at once, so you may not pass.`,
  },
};
