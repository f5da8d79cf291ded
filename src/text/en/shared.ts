import type { Fault } from '../../core/faults/fault.js';
import type { Decider, Phase, SharedPhrases } from '../phrasebook.js';
import { known, whole } from '../wording.js';
import { dataFault } from './data-faults.js';
import { named, subjects, whose } from './names.js';
import { counted } from './units.js';

const DECIDERS: Readonly<Record<Decider, string>> = {
  'winning-rule': " by meeting a rule card's condition for winning",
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
      return `${why}${subjects(outcome.winners, words)} ${verb}${how}. ${scores.join(', ')}.`;
    },
    forfeited: (data, words) => `${words.player(data.player)} forfeited the game.`,
  },
  actions: {
    forfeit: () => 'Forfeit the game',
  },
  faults: {
    'bot-failed'({ player, cause, timeLimitMs }, words) {
      const withoutAction = timeLimitMs === undefined ? 'threw an error' : 'did not answer in time';
      return `The bot that plays for ${named(player, words)} ${cause ? 'chose an illegal action' : withoutAction}.`;
    },
    'invalid-record': dataFault,
    'already-forfeited': (data, words) => `${words.player(data.player)} forfeited already.`,
    'not-your-turn': (data, words) =>
      data.player === data.currentPlayer
        ? `Only ${whose(data.player, words)} view can check this card.`
        : `The game is waiting for ${named(data.currentPlayer, words)}, not for ${named(data.player, words)}.`,
    'wrong-phase': (data) =>
      data.action === 'seize-turn'
        ? 'You can seize a turn only just before it starts.'
        : `That is not possible now: ${known(WAITING[data.phase as Phase])}.`,
    'invalid-options': dataFault,
    'malformed-action': dataFault,
    'invalid-state': dataFault,
    'invalid-deck': dataFault,
    'invalid-argument': dataFault,
    'invalid-text': dataFault,
    'unsupported-format': ownMessage,
    'no-secure-random': ownMessage,
    'game-over': ownMessage,
  },
};
