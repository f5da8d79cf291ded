import * as v from 'valibot';
import { checkEnvelope } from '../core/envelope.js';
import { copyJson, sameJson } from '../core/json.js';
import { exact, insist, integer, list, parse, type Schema, seedSchema } from '../core/schema.js';
import { checkSeat } from '../core/turns.js';
import { verdict } from '../core/verdict.js';
import { verifyOnState } from './actions.js';
import { CARDS, type CardId, COLORS } from './cards.js';
import { blankPoints, newRound, sortCards } from './deal.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './house-rules.js';
import { applyMove } from './reducer.js';
import { type Rulebook, type Rules, rulesFor } from './rulebook.js';
import { ACTIONS } from './search/moves.js';
import { checkDeals, MAX_ROUNDS, MAX_VALUES, SCORINGS } from './setup.js';
import { makeState, STATE_FORMATS } from './state.js';
import { bestPlay, checkCards } from './trick.js';
import type { State, StoredPlay } from './types.js';

/** Five players: four go out on up to 4 tricks each, and the last has at most 2. */
const MAX_TRICKS = 18;

function stateSchema(): Schema<State> {
  const seat = integer(0, MAX_PLAYERS - 1);
  const color = integer(0, COLORS.length - 1);
  const card = integer(0, CARDS.length - 1);
  const hands = v.array(v.array(card));
  const play = exact({ player: seat, card });
  return exact({
    game: v.literal('voodoo-prince'),
    format: v.literal(1),
    config: exact({
      players: integer(MIN_PLAYERS, MAX_PLAYERS),
      firstPlayer: seat,
      rounds: integer(1, MAX_ROUNDS),
      twoPlayerScoring: v.picklist(SCORINGS),
      seed: v.pipe(seedSchema(), v.string()),
      deals: v.array(hands),
    }),
    ply: integer(0, MAX_ROUNDS * CARDS.length),
    player: v.nullable(seat),
    hands,
    trick: v.array(play),
    round: exact({
      number: integer(1, MAX_ROUNDS),
      startPlayer: seat,
      trump: v.nullable(color),
      finishedTricks: v.array(list(play, 2, MAX_PLAYERS)),
      tricksWon: v.array(integer(0, MAX_TRICKS)),
      earlierTrick: v.nullable(exact({ trump: color, plays: list(play, 2, 2) })),
    }),
    sheet: v.array(v.array(v.nullable(integer(0, MAX_TRICKS)))),
  });
}

const schema: Schema<State> = /* @__PURE__ */ stateSchema();

function checkSorted(hands: readonly (readonly CardId[])[], path: string): void {
  hands.forEach((hand, seat) => {
    insist(sameJson(sortCards(hand), hand), `${path}[${seat}]`, 'the cards are out of order');
  });
}

function checkEarlierRounds(rules: Rules, { config, round, sheet }: State): void {
  const { players } = config;
  const { number, startPlayer, earlierTrick } = round;
  insist(number <= config.rounds, 'round.number', `the game has only ${config.rounds} rounds`);
  insist(sheet.length === number, 'sheet', `it must have a row for each of ${number} rounds`);
  sheet.slice(0, -1).forEach((points, row) => {
    insist(
      points.length === players && !points.includes(null),
      `sheet[${row}]`,
      'every seat must have its points',
    );
  });
  checkSeat('invalid-state', 'round.startPlayer', startPlayer, players);
  insist(
    number > 1 || startPlayer === config.firstPlayer,
    'round.startPlayer',
    'the first player starts round 1',
  );
  insist(number > 1 || round.trump !== null, 'round.trump', 'round 1 starts with a trump');
  const isDue = number > 1 && round.finishedTricks.length === 0;
  insist(
    isDue === (earlierTrick !== null),
    'round.earlierTrick',
    'it is kept until a later round has a trick',
  );
  if (earlierTrick === null) return;
  const path = (index: number): string => `round.earlierTrick.plays[${index}]`;
  const seats = earlierTrick.plays.map((play, i) =>
    checkSeat('invalid-state', path(i), play.player, players),
  );
  checkCards(
    rules,
    'invalid-state',
    earlierTrick.plays.map((play) => play.card),
    path,
  );
  const { player: winner } = bestPlay(rules, earlierTrick.plays, earlierTrick.trump);
  const fits = seats.includes(startPlayer) && winner !== startPlayer;
  insist(fits, 'round.earlierTrick', 'its loser must start this round');
}

interface PlayAt extends StoredPlay {
  readonly path: string;
}

function playsOfRound({ round, trick }: State): PlayAt[] {
  const at = (plays: readonly StoredPlay[], path: string): PlayAt[] =>
    plays.map((play, index) => ({ ...play, path: `${path}[${index}]` }));
  return [
    ...round.finishedTricks.flatMap((plays, i) => at(plays, `round.finishedTricks[${i}]`)),
    ...at(trick, 'trick'),
  ];
}

/** The hands as they were dealt: what each player holds, and what they have played. */
function dealtHands(
  rules: Rules,
  { config: { players }, hands }: State,
  plays: readonly PlayAt[],
): CardId[][] {
  insist(hands.length === players, 'hands', `there must be ${players} hands`);
  const held = hands.flatMap((hand, player) =>
    hand.map((card, i) => ({ player, card, path: `hands[${player}][${i}]` })),
  );
  const all = [...plays, ...held];
  checkCards(
    rules,
    'invalid-state',
    all.map((play) => play.card),
    (index) => all[index].path,
  );
  const { handSize } = rules;
  return hands.map((_, seat) => {
    const cards = all.filter((play) => play.player === seat).map((play) => play.card);
    insist(
      cards.length === handSize,
      `hands[${seat}]`,
      `it holds or played ${cards.length} cards, not ${handSize}`,
    );
    return sortCards(cards);
  });
}

/** Plays the round again from its deal, so that the reducer itself says what the state must be. */
function checkRound(rules: Rules, state: State): void {
  const { config, round } = state;
  const plays = playsOfRound(state);
  const start = newRound(config.players, round.number, round.startPlayer, round.trump, round.earlierTrick);
  const sheet = [...state.sheet.slice(0, -1), blankPoints(config.players)];
  let again = makeState(config, 0, round.startPlayer, dealtHands(rules, state, plays), [], start, sheet);
  for (const { player, card, path } of plays) {
    const fault = verdict('state', () => verifyOnState(again, ACTIONS[player][card]));
    insist(fault === null, path, `it could not have been played. ${fault?.message}`);
    again = applyMove(rules, again, card, null);
  }
  for (const key of ['number', 'finishedTricks', 'tricksWon'] as const) {
    insist(sameJson(again.round[key], round[key]), `round.${key}`, 'it does not agree with the cards played');
  }
  for (const key of ['player', 'sheet'] as const) {
    insist(sameJson(again[key], state[key]), key, 'it does not agree with the cards played');
  }
  const earlier = state.ply - plays.length;
  const most = (round.number - 1) * CARDS.length;
  insist(earlier >= round.number - 1 && earlier <= most, 'ply', 'it does not agree with the cards played');
}

export function load(rulebook: Rulebook, saved: unknown): State {
  checkEnvelope('invalid-state', rulebook, STATE_FORMATS, saved);
  const state = copyJson(parse('invalid-state', schema, saved, MAX_VALUES));
  const { config, ply, player, hands, trick, round, sheet } = state;
  checkSeat('invalid-state', 'config.firstPlayer', config.firstPlayer, config.players);
  const rules = rulesFor(rulebook, config.players);
  checkDeals(rules, 'invalid-state', 'config.deals', config);
  config.deals.forEach((deal, index) => {
    checkSorted(deal, `config.deals[${index}]`);
  });
  checkEarlierRounds(rules, state);
  checkRound(rules, state);
  checkSorted(hands, 'hands');
  return makeState(config, ply, player, hands, trick, round, sheet);
}
