import { CHOICE_CAUSES } from '../../rule-making-poker/faults.js';
import type { Fault } from '../../types/fault.js';
import type { Names, Phase } from '../phrasebook.js';
import { known } from '../wording.js';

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

export function fault(data: Fault, names: Names): string {
  const { player, card, rule } = names;
  switch (data.code) {
    case 'not-your-turn':
      return data.player === data.currentPlayer
        ? `Only the view of ${player(data.player)} can check this card.`
        : `The game is waiting for ${player(data.currentPlayer)}, not for ${player(data.player)}.`;
    case 'wrong-phase':
      if (data.action === 'seize-turn')
        return 'You can seize a turn only when you are asked, just before it starts.';
      return `That is not possible now: ${known(WAITING[data.phase as Phase])}.`;
    case 'card-not-in-hand':
      return `${card(data.card)} is not in your hand.`;
    case 'must-follow-color':
      return `You hold ${data.color}, so you must play ${data.color}.`;
    case 'not-available':
      if (data.reason === 'card-not-open') return `${card(data.card)} is not among the open cards.`;
      return known(
        {
          'rule-not-open': `${rule(data.rule)} is not among the open rule cards.`,
          'rule-not-held': `You do not hold ${rule(data.rule)}.`,
        }[data.reason],
      );
    case 'illegal-choice':
      return `That is not possible with ${rule(data.rule)}: ${known(CHOICE_CAUSES[data.reason])}.`;
    case 'bot-failed':
      return `The bot of ${player(data.player)} ${data.cause ? 'chose an illegal action' : 'threw an error'}.`;
    case 'invalid-record':
      return data.cause ? `Invalid record: ${data.path}: ${fault(data.cause, names)}` : data.message;
    // These name no player, card or rule, so the fault's own English will do.
    case 'invalid-options':
    case 'malformed-action':
    case 'invalid-state':
    case 'invalid-deck':
    case 'invalid-argument':
    case 'invalid-text':
    case 'unsupported-format':
    case 'game-over':
    case 'illegal-placement':
    case 'cannot-pass':
      return data.message;
  }
}
