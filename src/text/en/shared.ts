import type { Fault } from '../../core/faults/fault.js';
import type { Decider, Phase, SharedPhrases } from '../phrasebook.js';
import { known, listPlayers, whole } from '../wording.js';
import { counted } from './units.js';

const DECIDERS: Readonly<Record<Decider, string>> = {
  'tie-rule': ' by the rule that wins on a tie',
  score: '',
  'fewest-rules': ' on a tie, with the fewest rule cards',
  'fewest-cards': ' on a tie, with the fewest cards',
  draw: ' on a tie, by drawing the highest card',
  forfeit: ', because everyone else forfeited',
};

const WAITING: Readonly<Record<Phase, string>> = {
  'choose-trump': 'a trump must be chosen first',
  play: 'a card must be played',
  turn: 'this is a turn, to take a card or a rule card or to use an ability',
  'use-now': 'use the rule card just taken, or pass',
  give: 'a red rule card must be given away first',
  place: 'take an open card, or pass',
  interrupt: 'seize the turn, or pass',
  over: 'the game is over',
};

/** For a fault that names no player, card or rule, its own English will do. */
function ownMessage({ message }: Fault): string {
  return message;
}

export const shared: SharedPhrases = {
  events: {
    'round-started': (data, words) => `${words.player(data.player)} started round ${whole(data.round)}.`,
    'game-ended'(data, words) {
      const { outcome } = data;
      const target = 'targetScore' in data && data.targetScore;
      const why = target ? `The target of ${counted(target, 'point')} was reached. ` : '';
      const verb = outcome.winners.length > 1 ? 'shared the win' : 'won the game';
      const how = 'decidedBy' in outcome ? known(DECIDERS[outcome.decidedBy]) : '';
      const scores = outcome.scores.map((score, seat) => `${words.player(seat)}: ${counted(score, 'point')}`);
      return `${why}${listPlayers(outcome.winners, words)} ${verb}${how}. ${scores.join(', ')}.`;
    },
    forfeited: (data, words) => `${words.player(data.player)} forfeited the game.`,
  },
  actions: {
    forfeit: () => 'Forfeit the game',
  },
  faults: {
    'bot-failed'({ player, cause, timeLimitMs }, words) {
      const withoutAction = timeLimitMs === undefined ? 'threw an error' : 'did not answer in time';
      return `The bot of ${words.player(player)} ${cause ? 'chose an illegal action' : withoutAction}.`;
    },
    'invalid-record': (data, words) =>
      data.cause ? `Invalid record: ${data.path}: ${words.fault(data.cause)}` : data.message,
    'already-forfeited': (data, words) => `${words.player(data.player)} forfeited already.`,
    'not-your-turn': (data, words) =>
      data.player === data.currentPlayer
        ? `Only the view of ${words.player(data.player)} can check this card.`
        : `The game is waiting for ${words.player(data.currentPlayer)}, not for ${words.player(data.player)}.`,
    'wrong-phase': (data) =>
      data.action === 'seize-turn'
        ? 'You can seize a turn only just before it starts.'
        : `That is not possible now: ${known(WAITING[data.phase as Phase])}.`,
    'invalid-options': ownMessage,
    'malformed-action': ownMessage,
    'invalid-state': ownMessage,
    'invalid-deck': ownMessage,
    'invalid-argument': ownMessage,
    'invalid-text': ownMessage,
    'unsupported-format': ownMessage,
    'no-secure-random': ownMessage,
    'game-over': ownMessage,
  },
};
