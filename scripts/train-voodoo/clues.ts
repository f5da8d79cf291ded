/**
 * Learns what plays say about hidden cards, by logistic regression: for two hidden cards, the clues must tell the true
 * deal from the one in which the two have changed places.
 */
import { ismctsBot } from '../../src/bots/index.js';
import { CLUE, listClues } from '../../src/bots/voodoo-prince/expert/clues.js';
import { shuffled } from '../../src/core/seed.js';
import { createRandom, type Game, type Random } from '../../src/index.js';
import { createEncoder } from '../../src/learning/index.js';
import { COLORS, type Options, type Types } from '../../src/voodoo-prince/index.js';
import { CARDS, colorOf, idOf } from '../../src/voodoo-prince/model/cards.js';
import { MAX_PLAYERS } from '../../src/voodoo-prince/model/house-rules.js';
import { rulesOfView } from '../../src/voodoo-prince/model/rulebook.js';
import { tables } from './tables.js';

/** Search plays the games. It is less sure of itself than the network, so what is learned also suits weaker players. */
const ITERATIONS = 400;

/** One moment in this many is kept. Neighbours say nearly the same. */
const KEPT = 8;

/** The step size of each pass through the examples. */
const STEP_SIZES = [0.01, 0.004, 0.001];

/** One seat's knowledge at one moment, and the truth. */
interface Example {
  /** For each hidden card, its seat. The cards that were set aside have the seat that would follow the last. */
  readonly holders: Uint8Array;
  /** For each hidden card, a bit for each seat that has shown that it lacks that colour. */
  readonly barred: Uint8Array;
  /** For each clue, which one it is, and what it is about: `placeOf` a seat and a hidden card. */
  readonly clues: Uint16Array;
  readonly places: Uint16Array;
}

function placeOf(seat: number, index: number): number {
  return seat * CARDS.length + index;
}

/** Gives a function that plays one game at a table. */
function watcher(game: Game<Types>, options: Omit<Options, 'seed'>): (random: Random) => Example[] {
  const { players } = options;
  const rules = rulesOfView({ players, houseRules: game.houseRules });
  const bot = ismctsBot(game, { iterations: ITERATIONS });
  const encoder = createEncoder(game, players);
  const at = Object.fromEntries(encoder.layout.map(({ name, offset }) => [name, offset]));
  const observation = new Float32Array(encoder.observationSize);

  function exampleOf(state: Types['state'], viewer: number): Example {
    encoder.observe(game.view(state, viewer), observation);
    const hidden = rules.pack.filter(
      (card) => !observation[at.hand + card] && !observation[at.trickNumber + card],
    );
    const holders = new Uint8Array(hidden.length).fill(players);
    const barred = new Uint8Array(hidden.length);
    for (let place = 1; place < players; place++) {
      const seat = (viewer + place) % players;
      for (const card of game.view(state, seat).hand) holders[hidden.indexOf(idOf(card))] = seat;
      hidden.forEach((card, index) => {
        barred[index] |= observation[at.voids + place * COLORS.length + colorOf(card)] << seat;
      });
    }
    const clues: number[] = [];
    const places: number[] = [];
    listClues(rules, state, hidden, (seat, card, clue) => {
      clues.push(clue);
      places.push(placeOf(seat, hidden.indexOf(card)));
    });
    return { holders, barred, clues: Uint16Array.from(clues), places: Uint16Array.from(places) };
  }

  return (random) => {
    const examples: Example[] = [];
    let state = game.setup({ ...options, seed: random.int(2 ** 48) });
    for (let seat = game.currentPlayer(state); seat !== null; seat = game.currentPlayer(state)) {
      if (random.int(KEPT) === 0) examples.push(exampleOf(state, seat));
      state = game.reduce(state, bot(game.view(state, seat), random));
    }
    return examples;
  };
}

/** Moves the weights one step towards an example. */
function learn(weights: Float64Array, { holders, barred, clues, places }: Example, stepSize: number): void {
  const sums = new Float64Array(placeOf(MAX_PLAYERS + 1, 0));
  const slopes = new Float64Array(sums.length);
  for (let i = 0; i < clues.length; i++) sums[places[i]] += weights[clues[i]];
  for (let one = 0; one < holders.length; one++) {
    for (let other = 0; other < one; other++) {
      if (holders[one] === holders[other]) continue;
      if ((barred[one] >> holders[other]) & 1 || (barred[other] >> holders[one]) & 1) continue;
      const truth = [placeOf(holders[one], one), placeOf(holders[other], other)];
      const swapped = [placeOf(holders[other], one), placeOf(holders[one], other)];
      const lead = sums[truth[0]] + sums[truth[1]] - sums[swapped[0]] - sums[swapped[1]];
      const error = 1 / (1 + Math.exp(lead));
      for (const place of truth) slopes[place] += error;
      for (const place of swapped) slopes[place] -= error;
    }
  }
  for (let i = 0; i < clues.length; i++) weights[clues[i]] += (stepSize * slopes[places[i]]) / holders.length;
}

/** The weight of each clue, from so many games. */
export function trainClues(games: number, seed: string): Float64Array {
  const random = createRandom(seed);
  const pickTable = tables(watcher);
  const examples = Array.from({ length: games }, () => pickTable(random)(random)).flat();
  const weights = new Float64Array(CLUE.size);
  for (const stepSize of STEP_SIZES) {
    for (const example of shuffled(examples, random.int)) learn(weights, example, stepSize);
  }
  return weights;
}

/** What the shipped weights were trained with. */
export const CLUE_GAMES = 3000;
