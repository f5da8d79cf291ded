import type { Color } from '../../voodoo-prince/index.js';
import type { Phrasebook, Words } from '../phrasebook.js';
import { whole } from '../wording.js';
import { named } from './names.js';
import { counted } from './units.js';

function inSentence(color: Color, words: Words): string {
  return words.color(color).toLowerCase();
}

export const statuses: Phrasebook['statuses'] = {
  waiting({ player, reader }, words) {
    const waiting = `Waiting for ${named(player, words)}.`;
    if (reader === 'forfeited') return 'You have forfeited. The game goes on without you.';
    return reader === 'out-of-round' ? `You are out of this round. ${waiting}` : waiting;
  },
  'choose-trump': () => 'Choose the trump colour for this round.',
  lead: () => 'You lead: play any card.',
  follow: (data, words) => `Play a ${inSentence(data.color, words)} card: you must follow the led colour.`,
  'follow-or-trump': (data, words) =>
    `Play a ${inSentence(data.color, words)} card, or a ${inSentence(data.trump, words)} trump.`,
  'cannot-follow': (data, words) => `You have no ${inSentence(data.color, words)} card, so play any card.`,
  turn: () => 'Take a card and place it, take a rule card, or use an ability that you hold.',
  'nothing-to-take': () => 'There is nothing that you can take. Use an ability that you hold, or pass.',
  'use-now': (data, words) =>
    data.forced
      ? `You must use ${words.rule(data.rule)} now.`
      : `Use ${words.rule(data.rule)} now, or pass to keep it for later.`,
  give: (data, words) => `Give the red rule card ${words.rule(data.rule)} to an opponent.`,
  place: () => 'Take an open card and place it, or pass.',
  interrupt: (data, words) => `Seize the turn from ${named(data.player, words)}, or pass.`,
  'last-round-played': () => 'The game is over: the last round has been played.',
  'target-reached': (data) => `The game is over: a player has reached ${counted(data.points, 'point')}.`,
  'cards-ran-out': () => 'The game is over: the deck of playing cards has run out.',
  'rules-ran-out': () => 'The game is over: the deck of rule cards has run out.',
  'ended-by-ability': () => 'The game is over: a rule card ended it.',
  'others-forfeited': () => 'The game is over: all players but one have forfeited.',
  round: (data) => `Round ${whole(data.round)}.`,
  'round-with-trump'({ round, rounds, trump }, words) {
    const start = rounds === null ? `Round ${whole(round)}.` : `Round ${whole(round)} of ${whole(rounds)}.`;
    if (trump === 'none') return `${start} There is no trump.`;
    if (trump === 'not-chosen') return `${start} The trump has not been chosen yet.`;
    return `${start} The trump is ${inSentence(trump, words)}.`;
  },
};
