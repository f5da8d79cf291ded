/** Which earlier entry of a round a refused card contradicts. */
import type { Fault } from '../../core/faults/fault.js';
import { lastOf } from '../../core/lists.js';
import type { Seat } from '../../core/types.js';
import { type Card, type Color, colorIdOf, colorOf, hasColor, idOf } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import type { State } from '../model/types.js';
import { voidShownAfter } from '../play/hidden-cards.js';
import { trumpOf } from '../play/state.js';
import type { SeenRound } from './log.js';

/** The plays of this round that did not follow one of these colours, each with its index in `cards`. */
function failuresToFollow(
  rules: Rules,
  { round, trick }: State,
  colors: readonly Color[],
): { readonly player: Seat; readonly index: number }[] {
  return [...round.finishedTricks, trick]
    .flatMap((plays) =>
      plays.map(({ player, card }, place) => ({
        player,
        lacks: voidShownAfter(rules, plays.slice(0, place), card, trumpOf(round)),
      })),
    )
    .flatMap(({ player, lacks }, index) =>
      colors.some((color) => hasColor(lacks, colorIdOf(color))) ? { player, index } : [],
    );
}

/** The path of that entry within its round, such as `cards[3]`. `state` is the one before the refused card. */
export function earlierEntry(
  rules: Rules,
  state: State,
  seen: SeenRound,
  card: Card,
  fault: Fault,
): string | undefined {
  const { hand = [], cards } = seen;
  switch (fault.code) {
    case 'card-already-played':
      return `cards[${cards.indexOf(card)}]`;
    case 'card-in-own-hand':
      return `hand[${hand.indexOf(card)}]`;
    case 'card-not-in-hand':
      return 'hand';
    case 'must-follow-color': {
      const couldFollow = (dealt: Card): boolean =>
        colorOf(idOf(dealt)) === colorIdOf(fault.color) &&
        state.hands.some((held) => held.includes(idOf(dealt)));
      return `hand[${hand.findIndex(couldFollow)}]`;
    }
    case 'color-shown-void': {
      const first = failuresToFollow(rules, state, [fault.color]).find(
        ({ player }) => player === fault.player,
      );
      return first && `cards[${first.index}]`;
    }
    case 'too-many-unseen': {
      // Several entries together leave too little room. The listed hand's own play takes no room away.
      const isHidden = (seat: Seat): boolean => state.hands[seat].some((id) => id < 0);
      const latest = lastOf(
        failuresToFollow(rules, state, fault.colors).filter(({ player }) => isHidden(player)),
      );
      return latest && `cards[${latest.index}]`;
    }
    default:
      return undefined;
  }
}
