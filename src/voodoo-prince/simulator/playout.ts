import { countBits, nthBit } from '../../core/bits.js';
import type { Random } from '../../core/random.js';
import { cardId, NO_COLOR } from '../model/cards.js';
import type { Rules } from '../model/rulebook.js';
import { nextPlayerIn } from '../model/rules.js';
import { slotOf } from '../play/dealer.js';
import { drawFraction } from '../play/draws.js';
import * as p from './position.js';

/**
 * Plays uniformly random cards to the end of the trick, and returns how many. It is `playCard` with all that a playout
 * does not need left out, and with the trick in local variables.
 */
function fillTrickAtRandom(rules: Rules, at: p.Position, random: Random): number {
  let player = at[p.PLAYER];
  let led = at[p.LED];
  const leader = led === NO_COLOR ? player : at[p.LEADER];
  const handSize = at[p.HAND_SIZES + player];
  // One draw serves the whole trick: five cards use up 20 of its 53 bits.
  let luck = drawFraction(random);
  let moves = 0;
  do {
    const hand = p.HANDS + slotOf(player, 0);
    let color = led;
    let skip: number;
    if (led !== NO_COLOR && at[hand + led] !== 0) {
      const following = countBits(at[hand + led]);
      const instead = rules.mayTrumpAfterTrump ? p.trumpInsteadAt(rules, at, led) : NO_COLOR;
      luck *= instead === NO_COLOR ? following : following + countBits(at[hand + instead]);
      skip = luck | 0;
      luck -= skip;
      if (skip >= following) {
        color = instead;
        skip -= following;
      }
    } else {
      luck *= handSize;
      skip = luck | 0;
      luck -= skip;
      color = 0;
      // Arithmetic in place of a `break`, which could not be predicted.
      for (let passed = 0, rest = skip; passed < 4; passed++) {
        const held = countBits(at[hand + passed]);
        rest -= held;
        const isBeyond = +(rest >= 0);
        color += isBeyond;
        skip -= held & -isBeyond;
      }
      if (led === NO_COLOR) led = color;
    }
    const rank = nthBit(at[hand + color], skip);
    at[hand + color] ^= 1 << rank;
    at[p.HAND_SIZES + player] = handSize - 1;
    at[p.ON_TABLE + player] = cardId(color, rank);
    at[p.TRICK_RANKS + color] |= 1 << rank;
    player = nextPlayerIn(rules, player, at);
    moves++;
  } while (player !== leader);
  at[p.LED] = led;
  return moves;
}

/** Plays uniformly random cards to the end of the round, and returns how many. */
export function playRandomCards(rules: Rules, at: p.Position, random: Random): number {
  let moves = 0;
  while (at[p.PLAYER] !== p.NOBODY) {
    moves += fillTrickAtRandom(rules, at, random);
    p.finishTrick(rules, at);
  }
  return moves;
}
