/** Games between experts, as rows to learn from. */
import { createAppraiser } from '../../src/bots/rule-making-poker/expert/appraiser.js';
import { createExpert, guessPosition } from '../../src/bots/rule-making-poker/expert/expert.js';
import { FEATURE_COUNT } from '../../src/bots/rule-making-poker/expert/features.js';
import type { Memo } from '../../src/bots/rule-making-poker/expert/memo.js';
import {
  ruleShare,
  STAGES,
  stageShares,
  type Weights,
} from '../../src/bots/rule-making-poker/expert/value.js';
import { profileDeck } from '../../src/bots/rule-making-poker/profile.js';
import { range, sum } from '../../src/core/lists.js';
import { createRandom, type Random } from '../../src/index.js';
import { createEncoder } from '../../src/learning/index.js';
import { rulebookOf } from '../../src/rule-making-poker/deck/rulebook.js';
import {
  type Action,
  createSimulator,
  ruleMakingPoker as game,
  type State,
} from '../../src/rule-making-poker/index.js';

const book = rulebookOf(game);
const profile = profileDeck(book);
const memo: Memo = new Map();
const RULES = game.deck.rules.length;

/** A row has each feature once for each stage, and then one number for each rule of the deck. */
export const FIRST_RULE = STAGES.length * FEATURE_COUNT;
export const ROW_SIZE = FIRST_RULE + RULES;

/** How often a random action is played, so that the weights also cover what the expert would not do. */
const EXPLORATION = 0.03;

/** How many of the turns are kept. Neighbours say nearly the same. */
const KEPT = 0.5;

/** One moment of a game. Only the differences between seats matter, so all numbers are less the table's mean. */
export interface Moment {
  readonly shares: readonly number[];
  readonly rows: readonly Float64Array[];
  readonly scores: readonly number[];
  /** Whether a random action was played between this moment and the next. */
  explored: boolean;
}

export interface Episode {
  readonly moments: readonly Moment[];
  readonly finalScores: readonly number[];
}

function lessMean(numbers: readonly number[]): number[] {
  return numbers.map((number) => number - sum(numbers) / numbers.length);
}

function createObserver(players: number): (state: State, random: Random) => Moment {
  const encoder = createEncoder(game, players);
  const observation = new Float32Array(encoder.observationSize);
  const [heldRules] = encoder.layout.filter(({ name }) => name === 'rules');
  const features = new Float64Array(FEATURE_COUNT);
  return (state, random) => {
    // An observation counts the seats from its viewer.
    const view = game.view(state, 0);
    encoder.observe(view, observation);
    const appraiser = createAppraiser(guessPosition(book, view, random), profile, memo, random);
    const turnsLeft = appraiser.scene.outlook.rounds * players;
    const shares = stageShares(turnsLeft);
    const rows = range(players).map((seat) => {
      const row = new Float64Array(ROW_SIZE);
      appraiser.describe(seat, 'close', features);
      for (const [stage, share] of shares.entries()) {
        row.set(
          features.map((feature) => share * feature),
          stage * FEATURE_COUNT,
        );
      }
      for (const [rule, { standardTwin }] of profile.rules.entries()) {
        const isHeld = observation[heldRules.offset + seat * RULES + rule];
        if (standardTwin >= 0) row[FIRST_RULE + standardTwin] += isHeld * ruleShare(turnsLeft);
      }
      return row;
    });
    const mean = rows[0].map((_, index) => sum(rows.map((row) => row[index])) / players);
    return {
      shares,
      rows: rows.map((row) => row.map((value, index) => value - mean[index])),
      scores: lessMean(range(players).map(createSimulator(game, state).score)),
      explored: false,
    };
  };
}

/** It picks the type first, since most legal actions take a card. */
function randomAction(actions: readonly Action[], random: Random): Action {
  const types = [...new Set(actions.map(({ type }) => type))];
  const picked = types[random.int(types.length)];
  const ofType = actions.filter(({ type }) => type === picked);
  return ofType[random.int(ofType.length)];
}

export function createSelfPlay(players: number, weights: Weights): (seed: string) => Episode {
  const expert = createExpert(book, { [players]: weights }, { closeLooks: 2, testsReplies: false }, memo);
  const observe = createObserver(players);
  return (seed) => {
    const random = createRandom(seed);
    const moments: Moment[] = [];
    let state = game.setup({ players, seed });
    for (let seat = game.currentPlayer(state); seat !== null; seat = game.currentPlayer(state)) {
      const view = game.view(state, seat);
      if (view.phase === 'turn' && random.float() < KEPT) moments.push(observe(state, random));
      // What follows from taking a rule is rare, and so is explored more.
      const explores = random.float() < (view.phase === 'turn' ? EXPLORATION : 4 * EXPLORATION);
      if (explores && moments.length > 0) moments[moments.length - 1].explored = true;
      state = game.reduce(state, explores ? randomAction(view.legalActions, random) : expert(view, random));
    }
    return { moments, finalScores: lessMean(game.outcome(state)?.scores ?? []) };
  };
}
