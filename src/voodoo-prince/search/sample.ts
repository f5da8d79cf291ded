import { checkRandom, checkView } from '../../core/arguments.js';
import { refuseValue } from '../../core/errors.js';
import { isInteger } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { type Random, seedFrom } from '../../core/random.js';
import { reading } from '../../core/verdict.js';
import { COLOR_NOTATION, type Color, type ColorId, colorIdOf } from '../cards.js';
import { sortCards } from '../deal.js';
import type { Rulebook, Rules } from '../rulebook.js';
import { makeState, trumpOf } from '../state.js';
import { checkCards, storeCard, storePlays } from '../trick.js';
import type { AnyState, AnyView, Round } from '../types.js';
import { openView } from '../view.js';
import { cardsDealt, createDealer, DEAL_SIZE, dealHidden } from './dealer.js';
import { ranksBesides, voidsShown } from './hidden-cards.js';

function storeTrump(path: string, trump: Color | null): ColorId | null {
  if (trump === null) return null;
  const id = colorIdOf(trump);
  return id >= 0 ? id : refuseValue('invalid-state', path, COLOR_NOTATION, trump);
}

function roundOf({ round, startPlayer, trump, finishedTricks, tricksWon, lastTrick }: AnyView): Round {
  const isEarlier = lastTrick !== null && lastTrick.round < round;
  return {
    number: round,
    startPlayer,
    trump: storeTrump('trump', trump),
    finishedTricks: finishedTricks.map(({ plays }) => storePlays('finishedTricks', plays)),
    tricksWon: [...tricksWon],
    earlierTrick: isEarlier
      ? {
          trump: storeTrump('lastTrick.trump', lastTrick.trump),
          plays: storePlays('lastTrick', lastTrick.plays),
        }
      : null,
  };
}

/** How many unseen cards each seat holds. The dealer's work grows with these, so they are checked. */
function hiddenHandSizes(rules: Rules, view: AnyView): number[] {
  return times(rules.players, (seat) => {
    const size = view.handSizes[seat];
    if (!isInteger(size) || size < 0 || size > rules.handSize) {
      refuseValue('invalid-state', `handSizes[${seat}]`, `0..${rules.handSize}`, size);
    }
    return seat === view.seat ? 0 : size;
  });
}

function sampleState(rules: Rules, view: AnyView, random: Random): AnyState {
  const round = roundOf(view);
  const trick = storePlays('trick', view.trick);
  const tricks = [...round.finishedTricks, trick];
  const own = view.hand.map((card) => storeCard('hand', card));
  const seen = own.slice();
  for (const plays of tricks) for (const play of plays) seen.push(play.card);
  checkCards(rules, 'invalid-state', seen, (index) => (index < own.length ? `hand[${index}]` : ''));
  const handSizes = hiddenHandSizes(rules, view);
  const voids = voidsShown(rules, tricks, trumpOf(round));
  const deal = new Int32Array(DEAL_SIZE);
  dealHidden(createDealer({ ranks: ranksBesides(rules, seen), handSizes, voids }), random, deal);
  const hands = handSizes.map((_, seat) => (seat === view.seat ? sortCards(own) : cardsDealt(deal, seat)));
  const { firstPlayer, rounds, twoPlayerScoring } = view.options;
  const config = {
    players: rules.players,
    firstPlayer,
    rounds,
    twoPlayerScoring,
    seed: seedFrom(random),
    deals: [],
  };
  const sheet = view.scoreSheet.map((points) => [...points]);
  return makeState(rules, config, view.ply, view.currentPlayer, hands, trick, round, sheet);
}

export function sample(rulebook: Rulebook, view: AnyView, random: Random): AnyState {
  checkView(view);
  checkRandom(random);
  return reading('view', () => sampleState(openView(rulebook, view), view, random));
}
