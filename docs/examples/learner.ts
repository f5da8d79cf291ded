/**
 * Many games at once in flat typed arrays, as a learner wants them. Row `i` of each array belongs to game `i`, and a
 * game that ends starts again at once. Run it to see random tokens play: npx tsx docs/examples/learner.ts
 */
import { fileURLToPath } from 'node:url';
import { createRandom, type Game, type GameTypes, type Random, ruleMakingPoker } from 'tablerules';
import { createEncoder } from 'tablerules/learning';

export interface Batch {
  /** What the seat to decide sees, and the tokens that it may choose. */
  readonly observations: Float32Array;
  readonly masks: Uint8Array;
  /** The tokens that it has chosen for this action so far, two to a row, or -1. A network needs these too. */
  readonly chosen: Int32Array;
  readonly seats: Uint8Array;
  /** 1 if the last step ended the game. `rewards` then has each seat's share of the win. */
  readonly done: Uint8Array;
  readonly rewards: Float32Array;
  /** Takes one token for each game. */
  step(tokens: Int32Array): void;
}

export function createBatch<T extends GameTypes>(game: Game<T>, players: number, size: number): Batch {
  const encoder = createEncoder(game, players);
  const { observationSize, tokenCount } = encoder;
  const observations = new Float32Array(size * observationSize);
  const masks = new Uint8Array(size * tokenCount);
  const chosen = new Int32Array(size * 2).fill(-1);
  const seats = new Uint8Array(size);
  const done = new Uint8Array(size);
  const rewards = new Float32Array(size * players);
  let seed = 0;

  /** Starts game `i`, and returns the function that steps it. */
  function start(i: number): (token: number) => void {
    // A subarray is an allocation, so each row is cut once.
    const observation = observations.subarray(i * observationSize, (i + 1) * observationSize);
    const mask = masks.subarray(i * tokenCount, (i + 1) * tokenCount);
    const tokens: number[] = [];
    let state: T['state'];
    let view: T['view'];

    function moveTo(next: T['state']): void {
      const outcome = game.outcome(next);
      if (outcome) {
        done[i] = 1;
        for (const seat of outcome.winners) rewards[i * players + seat] = 1 / outcome.winners.length;
      }
      state = outcome ? game.setup({ players, seed: seed++ }) : next;
      seats[i] = game.currentPlayer(state) ?? 0;
      view = game.view(state, seats[i]);
      tokens.length = 0;
      encoder.observe(view, observation);
      encoder.mask(view, tokens, mask);
    }

    moveTo(game.setup({ players, seed: seed++ }));
    return (token) => {
      tokens.push(token);
      const action = encoder.toAction(view, tokens);
      if (action) moveTo(game.reduce(state, action));
      else encoder.mask(view, tokens, mask);
      chosen[2 * i] = tokens[0] ?? -1;
      chosen[2 * i + 1] = tokens[1] ?? -1;
    };
  }

  const games = Array.from({ length: size }, (_, i) => start(i));
  function step(tokens: Int32Array): void {
    done.fill(0);
    rewards.fill(0);
    for (let i = 0; i < size; i++) games[i](tokens[i]);
  }
  return { observations, masks, chosen, seats, done, rewards, step };
}

/** Stands in for your network: it picks uniformly among the tokens that each mask allows. */
export function pickTokens({ masks }: Batch, random: Random, tokens: Int32Array): void {
  const tokenCount = masks.length / tokens.length;
  for (let i = 0; i < tokens.length; i++) {
    for (let token = 0, allowed = 0; token < tokenCount; token++) {
      if (masks[i * tokenCount + token] && random.int(++allowed) === 0) tokens[i] = token;
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const batch = createBatch(ruleMakingPoker, 4, 16);
  const tokens = new Int32Array(16);
  const random = createRandom(1);
  let finished = 0;
  for (let steps = 0; steps < 300; steps++) {
    pickTokens(batch, random, tokens);
    batch.step(tokens);
    finished += batch.done.reduce((sum, flag) => sum + flag);
  }
  console.log(`300 steps of 16 games finished ${finished} games`);
}
