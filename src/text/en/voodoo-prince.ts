import type { VoodooPhrases } from '../phrasebook.js';
import { isTrumped, signed, whole } from '../wording.js';
import { named } from './names.js';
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
      const ending = data.stillIn
        ? `when the hands ran out, with ${words.players(data.stillIn)} still in`
        : `with ${named(data.lastPlayer, words)} left in`;
      return `Round ${whole(data.round)} ended ${ending}. ${points.join(', ')}.`;
    },
  },
  actions: {
    'choose-trump': (data, words) => `Choose ${words.color(data.color).toLowerCase()} as trump`,
    'play-card': (data, words) => `Play ${words.card(data.card)}`,
  },
  faults: {
    'card-not-in-hand': (data, words) => `${words.card(data.card)} is not in your hand.`,
    'must-follow-color'(data, words) {
      const color = words.color(data.color).toLowerCase();
      const orTrump = data.orTrump ? ` or a trump (${words.color(data.orTrump).toLowerCase()})` : '';
      return `You hold ${color}, so you must play ${color}${orTrump}.`;
    },
    'wrong-hand-size': (data) =>
      `You entered ${counted(data.size, 'card')}, but a hand has ${whole(data.handSize)}. Enter the whole hand as it was dealt.`,
    'card-twice-in-hand': (data, words) => `You entered ${words.card(data.card)} twice. Check your hand.`,
    'rank-not-in-play': (data, words) =>
      `${words.card(data.card)} is not in this game, which uses the ranks ${whole(data.lowRank)} to ${whole(data.topRank)}. Check the card and the pack.`,
    'card-already-played': (data, words) =>
      `${words.player(data.player)} already played ${words.card(data.card)} in this round. Check this card and that one.`,
    'card-in-own-hand': (data, words) =>
      `${words.card(data.card)} is in your hand, so ${named(data.player, words)} cannot have played it. Check the card, and whose turn it is.`,
    'color-shown-void': (data, words) =>
      `${words.player(data.player)} did not follow ${words.color(data.color).toLowerCase()} earlier in this round, and so cannot hold ${words.card(data.card)}. Check this card and that trick.`,
    'too-many-unseen'(data, words) {
      const colors = data.colors.map((color) => words.color(color).toLowerCase()).join(' or ');
      return `${words.player(data.player)} cannot have played ${words.card(data.card)}: that would leave ${counted(data.unseen, `unseen ${colors} card`)}, with room for ${whole(data.places)} in the hands and the cards set aside. Check this card, and whether everyone followed the led colour.`;
    },
    'trump-missing': (data) => `Enter the trump of round ${whole(data.round)} first.`,
    'round-over': (data) =>
      `Round ${whole(data.round)} is over. Start the next round before you enter more cards.`,
    'round-not-over': (data, words) =>
      `Round ${whole(data.round)} is not over: it is waiting for ${named(data.player, words)}. Enter the rest of it first.`,
    'too-many-points'({ player, points, most, isLast }, words) {
      const who = isLast ? 'the player who is left in' : 'a player who goes out';
      return `${words.player(player)} cannot have scored ${counted(points, 'point')}: ${who} scores ${whole(most)} at most. Check the points, and who was left in.`;
    },
    'already-out': (data, words) =>
      `${words.player(data.player)} went out earlier in this round, and so cannot have won this trick. Check who won each trick.`,
    'no-trick-left': () => 'The round was over before this trick.',
    'too-many-splits': ({ most }) =>
      whole(most) === 0
        ? 'No trick counts twice under these rules.'
        : `A round has ${counted(most, 'split')} at most, since no more cards make one.`,
  },
};
