/** Bots for tests of tournaments. Stored results were played by these, so their moves must never change. */
import { randomBot } from '../../src/bots/bot.js';

export const firstAction = (view) => view.legalActions[0];

export function throwing() {
  throw new Error('Oops');
}

/** Plays at random, but fails in the given way at one decision in `odds`. */
export const flaky =
  (fail, odds = 20) =>
  (view, random) =>
    random.int(odds) === 0 ? fail(view) : randomBot(view, random);

export const storedBots = { first: firstAction, random: randomBot, flaky: flaky(throwing, 60) };
