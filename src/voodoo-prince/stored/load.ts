import * as v from 'valibot';
import type { Stored } from '../../core/envelope.js';
import { checkOwner, FORMAT, readEnvelope } from '../../core/envelope.js';
import { checkForfeited, oneSeatIsLeft } from '../../core/forfeits.js';
import { copyJson, isRecord, sameJson } from '../../core/json.js';
import { firstRepeat } from '../../core/lists.js';
import { exact, insist, integer, list, parse, type Schema, seedSchema } from '../../core/schema.js';
import { checkSeat } from '../../core/turns.js';
import { verdict } from '../../core/verdict.js';
import { CARDS, type CardId, COLORS, NO_COLOR } from '../model/cards.js';
import { type HouseRules, MAX_PLAYERS, MAX_TRICKS_TO_GO_OUT, MIN_PLAYERS } from '../model/house-rules.js';
import { ACTIONS } from '../model/moves.js';
import { type Rulebook, type Rules, rulesFor } from '../model/rulebook.js';
import type { State, StoredPlay } from '../model/types.js';
import { verifyOnState } from '../play/actions.js';
import { blankPoints, newRound, sortCards } from '../play/deal.js';
import { applyMove, isLastRound, isTargetReached } from '../play/reducer.js';
import { checkDeals, MAX_ROUNDS, MAX_VALUES, SCORINGS } from '../play/setup.js';
import { makeState } from '../play/state.js';
import { bestPlay, checkCards } from '../play/trick.js';
import { loadOlder } from './migrate.js';

/** Nobody has more tricks or points in a round, under any rules. `mostPoints` is the limit under one set. */
const MAX_TRICKS: number = MAX_TRICKS_TO_GO_OUT;

function stateSchema(): Schema<State> {
  const seat = integer(0, MAX_PLAYERS - 1);
  const color = integer(0, COLORS.length - 1);
  const card = integer(0, CARDS.length - 1);
  const hands = v.array(v.array(card));
  const play = exact({ player: seat, card });
  return exact({
    game: v.literal('voodoo-prince'),
    format: v.literal(FORMAT),
    // The envelope has checked that they are the game's own.
    houseRules: v.custom<HouseRules>(isRecord, 'Object'),
    forfeited: v.array(seat),
    config: exact({
      players: integer(MIN_PLAYERS, MAX_PLAYERS),
      firstPlayer: seat,
      rounds: integer(1, MAX_ROUNDS),
      twoPlayerScoring: v.picklist(SCORINGS),
      seed: v.pipe(seedSchema(), v.string()),
      deals: v.array(hands),
    }),
    ply: integer(0, MAX_ROUNDS * (CARDS.length + 1) + MAX_PLAYERS),
    player: v.nullable(seat),
    hands,
    trick: v.array(play),
    round: exact({
      number: integer(1, MAX_ROUNDS),
      startPlayer: seat,
      trump: v.nullable(color),
      finishedTricks: v.array(list(play, 2, MAX_PLAYERS)),
      tricksWon: v.array(integer(0, MAX_TRICKS)),
      earlierTrick: v.nullable(exact({ trump: v.nullable(color), plays: list(play, 2, MAX_PLAYERS) })),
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

/** No seat scores more in a round: all of its tricks, or the whole shortfall. */
function mostPoints({ players, handSize, tricksToGoOut }: Rules): number {
  // A split takes each player who goes out one past the goal, and the last stays one short of it.
  const tricks = (players - 1) * (tricksToGoOut + 1) + tricksToGoOut - 1;
  return Math.max(Math.min(tricks, 2 * handSize), tricksToGoOut);
}

/** Whether `follow` was given the last round of the game by its result alone, so that it has no cards. */
function endsWithResult({ player, hands, round }: State): boolean {
  return player === null && round.finishedTricks.length === 0 && hands.every((hand) => hand.length === 0);
}

function checkEarlierRounds(rules: Rules, state: State): void {
  const { config, forfeited, sheet } = state;
  const { number } = state.round;
  insist(number <= config.rounds, 'round.number', `the game has only ${config.rounds} rounds`);
  insist(sheet.length === number, 'sheet', `it must have a row for each of ${number} rounds`);
  const earlier = sheet.slice(0, -1);
  const most = mostPoints(rules);
  (endsWithResult(state) ? sheet : earlier).forEach((points, row) => {
    const isWhole = points.length === rules.players && !points.includes(null);
    insist(isWhole, `sheet[${row}]`, 'every seat must have its points');
    insist(
      points.every((n) => Number(n) <= most),
      `sheet[${row}]`,
      `no round gives more than ${most} points`,
    );
  });
  insist(
    number === 1 || !isTargetReached(rules, earlier, forfeited),
    'sheet',
    'an earlier round reached the target',
  );
}

/** Whether a round that is being played may have this trump. */
function mayHaveTrump(rules: Rules, round: number, trump: number | null): boolean {
  return trump !== null || (round === 1 && rules.houseRules.openingTrump === 'none');
}

function checkRoundStart(rules: Rules, state: State): void {
  const { config, round } = state;
  checkSeat('invalid-state', 'round.startPlayer', round.startPlayer, rules.players);
  if (round.number > 1) return;
  insist(round.startPlayer === config.firstPlayer, 'round.startPlayer', 'the first player starts round 1');
  const fits = mayHaveTrump(rules, 1, round.trump) || endsWithResult(state);
  insist(fits, 'round.trump', 'round 1 starts with a trump');
}

/** Whether a round can outlast the hands. The longest has every player one trick short, and then all but one go out. */
function canRunOut({ players, handSize, tricksToGoOut }: Rules): boolean {
  return handSize < players * tricksToGoOut - 1;
}

function checkEarlierTrick(rules: Rules, { round }: State): void {
  const { number, startPlayer, earlierTrick } = round;
  const path = 'round.earlierTrick';
  // A round that `follow` was given by its result leaves no trick.
  if (earlierTrick === null) return;
  insist(number > 1 && round.finishedTricks.length === 0, path, 'it is kept until a later round has a trick');
  const { plays, trump } = earlierTrick;
  insist(mayHaveTrump(rules, number - 1, trump), `${path}.trump`, 'that round had a trump');
  insist(
    plays.length === 2 || canRunOut(rules),
    `${path}.plays`,
    'two players play the last trick of a round',
  );
  const pathOf = (index: number): string => `${path}.plays[${index}]`;
  const seats = plays.map((play, i) => checkSeat('invalid-state', pathOf(i), play.player, rules.players));
  checkCards(
    rules,
    'invalid-state',
    plays.map((play) => play.card),
    pathOf,
  );
  const { player: winner } = bestPlay(rules, plays, trump ?? NO_COLOR);
  const afterWinner = seats[(seats.indexOf(winner) + 1) % seats.length];
  const starters = canRunOut(rules) ? [winner, afterWinner] : [afterWinner];
  const who = canRunOut(rules) ? 'its winner, or the next player in it,' : 'its loser';
  insist(firstRepeat(seats) < 0 && starters.includes(startPlayer), path, `${who} must start this round`);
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
  // The plays came before the forfeit that stopped a game. A forfeit changes nothing in them but the target.
  let again = makeState(
    rules,
    { config, forfeited: [] },
    0,
    round.startPlayer,
    dealtHands(rules, state, plays),
    [],
    start,
    sheet,
  );
  for (const [index, { player, card, path }] of plays.entries()) {
    const fault = verdict('state', () => verifyOnState(rules, again, ACTIONS[player][card]));
    insist(fault === null, path, `it could not have been played. ${fault?.message}`);
    // A game that is stored as finished stays so, also if the seat that reached the target had forfeited.
    const endsHere = state.player === null && index === plays.length - 1;
    const before = endsHere ? again : { ...again, forfeited: state.forfeited };
    again = { ...applyMove(rules, before, card, null), forfeited: [] };
  }
  for (const key of ['number', 'finishedTricks', 'tricksWon'] as const) {
    insist(sameJson(again.round[key], round[key]), `round.${key}`, 'it does not agree with the cards played');
  }
  for (const key of ['player', 'sheet'] as const) {
    insist(sameJson(again[key], state[key]), key, 'it does not agree with the cards played');
  }
  const choices = round.number > 1 && round.trump !== null ? 1 : 0;
  const earlier = state.ply - plays.length - choices - state.forfeited.length;
  // An earlier round had a choice of trump, and then at most every card in the hands.
  const most = (round.number - 1) * (1 + config.players * rules.handSize);
  insist(earlier >= round.number - 1 && earlier <= most, 'ply', 'it does not agree with the cards played');
}

function checkResult(rules: Rules, state: State): void {
  const { hands, ply, round, sheet, trick } = state;
  const isBlank =
    hands.length === rules.players &&
    trick.length === 0 &&
    sameJson(newRound(rules.players, round.number, round.startPlayer, null, null), round);
  insist(isBlank && isLastRound(rules, state, sheet), 'player', 'it does not agree with the cards played');
  insist(ply >= round.number, 'ply', 'it does not agree with the rounds played');
}

function checkState(rulebook: Rulebook, saved: Stored): State {
  checkOwner('invalid-state', rulebook, saved);
  const state = copyJson(parse('invalid-state', schema, saved, MAX_VALUES));
  const { config, ply, player, hands, trick, round, sheet } = state;
  checkSeat('invalid-state', 'config.firstPlayer', config.firstPlayer, config.players);
  const rules = rulesFor(rulebook, config.players);
  checkForfeited(config.players, state.forfeited);
  const wasStopped = oneSeatIsLeft(config.players, state.forfeited);
  insist(!wasStopped || player !== null, 'forfeited', 'the game was over before the last forfeit');
  checkDeals(rules, 'invalid-state', 'config.deals', config);
  config.deals.forEach((deal, index) => {
    checkSorted(deal, `config.deals[${index}]`);
  });
  checkEarlierRounds(rules, state);
  checkRoundStart(rules, state);
  checkEarlierTrick(rules, state);
  if (endsWithResult(state)) checkResult(rules, state);
  else checkRound(rules, state);
  checkSorted(hands, 'hands');
  return makeState(rules, state, ply, player, hands, trick, round, sheet);
}

export function load(rulebook: Rulebook, input: unknown): State {
  const saved = readEnvelope('invalid-state', rulebook.id, input);
  if (saved.format === FORMAT) return checkState(rulebook, saved);
  return loadOlder(saved, (state) => checkState(rulebook, state));
}
