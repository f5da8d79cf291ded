/** Which deal a game of a tournament has, and who sits where. Stored results depend on every detail here. */
import { range, sorted, times } from '../core/lists.js';
import { shuffled, stream } from '../core/seed.js';
import type { Seed } from '../core/types.js';

/** The numbers that give a tournament its form. */
export interface Shape {
  readonly botCount: number;
  readonly players: number;
  /** How many games are played with each deal: one, or one for each seat. */
  readonly dealSize: number;
}

export function dealOf({ dealSize }: Shape, index: number): number {
  return Math.floor(index / dealSize);
}

/**
 * Who plays a deal, by seat. The bots stand in a drawn circle, each seat points at a drawn place in it, and the circle
 * turns by one place for each deal. So in a lap of `botCount` deals, each bot has each seat once.
 */
function drawTable({ botCount, players }: Shape, seed: Seed, deal: number): number[] {
  const lap = Math.floor(deal / botCount);
  // When all play, a bot may follow the same one for a whole lap. The next lap is its mirror, to make up for that.
  const isMirror = botCount === players && lap % 2 === 1;
  const draw = stream(seed, `tournament/lap/${isMirror ? lap - 1 : lap}`);
  const circle = shuffled(range(botCount), draw);
  const places = shuffled(range(botCount), draw).slice(0, players);
  if (isMirror) places.reverse();
  return places.map((place) => circle[(place + deal) % botCount]);
}

/** The index of the bot in each seat. */
export function seatBots(shape: Shape, seed: Seed, index: number): number[] {
  const deal = dealOf(shape, index);
  const table = drawTable(shape, seed, deal);
  if (shape.dealSize === 1) return table;
  // A deal that is played again draws an order of its bots, and moves them on by a seat for each game.
  const order = shuffled(
    sorted(table, (a, b) => a - b),
    stream(seed, `tournament/seating/${deal}`),
  );
  return times(shape.players, (seat) => order[(seat + index) % shape.players]);
}
