import type { VoodooPhrases } from '../phrasebook.js';
import { isTrumped, signed, whole } from '../wording.js';
import { counted } from './units.js';

export const voodooPrince: VoodooPhrases = {
  events: {
    'trump-chosen': (data, words) =>
      `${words.player(data.player)} chose ${words.color(data.color).toLowerCase()} as trump.`,
    'card-played': (data, words) => `${words.player(data.player)} played ${words.card(data.card)}.`,
    'trick-won'(data, words) {
      const strongest = isTrumped(data) ? 'the highest trump' : 'the highest card of the led colour';
      const why = data.doll ? 'the voodoo doll: a 0 beats the top card of its colour' : strongest;
      const split = whole(data.tricks) === 2 ? ' It is a split, so it counts as two tricks.' : '';
      return `${words.player(data.winner)} won the trick with ${words.card(data.card)}, ${why}.${split}`;
    },
    'went-out': (data, words) =>
      `${words.player(data.player)} reached ${counted(data.tricksWon, 'trick')}, went out and scored ${counted(data.points, 'point')}: one for each trick that the others had won.`,
    'round-scored'(data, words) {
      const points = data.points.map(
        (won, seat) => `${words.player(seat)}: ${signed(won)} (total ${whole(data.scores[seat])})`,
      );
      return `Round ${whole(data.round)} ended with ${words.player(data.lastPlayer)} left in. ${points.join(', ')}.`;
    },
  },
  actions: {
    'choose-trump': (data, words) => `Choose ${words.color(data.color).toLowerCase()} as trump`,
    'play-card': (data, words) => `Play ${words.card(data.card)}`,
  },
  faults: {
    'card-not-in-hand': (data, words) => `${words.card(data.card)} is not in your hand.`,
    'must-follow-color': (data, words) =>
      `You hold ${words.color(data.color).toLowerCase()}, so you must play ${words.color(data.color).toLowerCase()}.`,
  },
};
