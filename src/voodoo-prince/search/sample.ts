import { type Random, seedFrom } from '../../core/random.js';
import { colorIdOf, idOf } from '../cards.js';
import { sortCards } from '../deal.js';
import { type Rulebook, rulesFor } from '../rulebook.js';
import { makeState } from '../state.js';
import type { Play, Round, State, StoredPlay, View } from '../types.js';
import { cardsBesides, createDealer, voidsShown } from './hidden-cards.js';

function storePlays(plays: readonly Play[]): StoredPlay[] {
  return plays.map(({ player, card }) => ({ player, card: idOf(card) }));
}

function roundOf({ round, startPlayer, trump, finishedTricks, tricksWon, lastTrick }: View): Round {
  const isEarlier = lastTrick !== null && lastTrick.round < round;
  return {
    number: round,
    startPlayer,
    trump: trump === null ? null : colorIdOf(trump),
    finishedTricks: finishedTricks.map(({ plays }) => storePlays(plays)),
    tricksWon: [...tricksWon],
    earlierTrick: isEarlier
      ? { trump: colorIdOf(lastTrick.trump), plays: storePlays(lastTrick.plays) }
      : null,
  };
}

export function sample(rulebook: Rulebook, view: View, random: Random): State {
  const { players, firstPlayer, rounds, twoPlayerScoring } = view.options;
  const round = roundOf(view);
  const trick = storePlays(view.trick);
  const tricks = [...round.finishedTricks, trick];
  const own = view.hand.map(idOf);
  const holders = voidsShown(tricks, players).map((voids, seat) => ({
    size: seat === view.seat ? 0 : view.handSizes[seat],
    voids,
  }));
  const dealt = createDealer(cardsBesides(tricks, own, rulesFor(rulebook, players)), holders)(random);
  const hands = holders.map((_, seat) => (seat === view.seat ? own : sortCards(dealt[seat])));
  const config = { players, firstPlayer, rounds, twoPlayerScoring, seed: seedFrom(random), deals: [] };
  const sheet = view.scoreSheet.map((points) => [...points]);
  return makeState(config, view.ply, view.currentPlayer, hands, trick, round, sheet);
}
