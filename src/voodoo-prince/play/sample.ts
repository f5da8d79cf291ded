import { checkRandom, checkView } from '../../core/arguments.js';
import { refuseValue } from '../../core/errors.js';
import { checkForfeited } from '../../core/forfeits.js';
import { isInteger } from '../../core/json.js';
import { times } from '../../core/lists.js';
import { type Random, seedFrom } from '../../core/random.js';
import { reading } from '../../core/verdict.js';
import { COLOR_NOTATION, type Color, type ColorId, colorIdOf } from '../model/cards.js';
import type { Rulebook, Rules } from '../model/rulebook.js';
import type { Round, State, View } from '../model/types.js';
import { sortCards } from './deal.js';
import { cardsDealt, createDealer, DEAL_SIZE, dealHidden } from './dealer.js';
import { ranksBesides, voidsShown } from './hidden-cards.js';
import { MAX_ROUNDS } from './setup.js';
import { makeState, trumpOf } from './state.js';
import { checkCards, storeCard, storePlays } from './trick.js';
import { openView } from './view.js';

function storeTrump(path: string, trump: Color | null): ColorId | null {
  if (trump === null) return null;
  const id = colorIdOf(trump);
  return id >= 0 ? id : refuseValue('invalid-state', path, COLOR_NOTATION, trump);
}

function roundOf({ round, startPlayer, trump, finishedTricks, tricksWon, lastTrick }: View): Round {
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

function checkCount(path: string, value: unknown, min: number, max: number): void {
  if (!isInteger(value) || value < min || value > max)
    refuseValue('invalid-state', path, `${min}..${max}`, value);
}

/** These numbers go into the state unread, so damage to them would otherwise pass in silence. */
function checkNumbers({ players, handSize, tricksToGoOut }: Rules, view: View): void {
  checkForfeited(players, view.forfeited);
  checkCount('options.rounds', view.options.rounds, 1, MAX_ROUNDS);
  checkCount('options.firstPlayer', view.options.firstPlayer, 0, players - 1);
  checkCount('round', view.round, 1, view.options.rounds);
  checkCount('scoreSheet.length', view.scoreSheet.length, view.round, view.round);
  checkCount('startPlayer', view.startPlayer, 0, players - 1);
  checkCount('ply', view.ply, 0, Number.MAX_SAFE_INTEGER);
  for (let seat = 0; seat < players; seat++) {
    checkCount(`handSizes[${seat}]`, view.handSizes[seat], 0, handSize);
    checkCount(`tricksWon[${seat}]`, view.tricksWon[seat], 0, tricksToGoOut + 1);
  }
}

function sampleState(rules: Rules, view: View, random: Random): State {
  checkNumbers(rules, view);
  const round = roundOf(view);
  const trick = storePlays('trick', view.trick);
  const tricks = [...round.finishedTricks, trick];
  const own = view.hand.map((card) => storeCard('hand', card));
  const seen = own.slice();
  for (const plays of tricks) for (const play of plays) seen.push(play.card);
  checkCards(rules, 'invalid-state', seen, (index) => (index < own.length ? `hand[${index}]` : ''));
  const handSizes = times(rules.players, (seat) => (seat === view.seat ? 0 : view.handSizes[seat]));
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
  const { currentPlayer } = view.stoppedAt ?? view;
  return makeState(
    rules,
    { config, forfeited: [...view.forfeited] },
    view.ply,
    currentPlayer,
    hands,
    trick,
    round,
    sheet,
  );
}

export function sample(rulebook: Rulebook, view: View, random: Random): State {
  checkView(view);
  checkRandom(random);
  return reading('view', () => sampleState(openView(rulebook, view), view, random));
}
