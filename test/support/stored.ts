import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const readFixture = (path) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8'));

/** A deck file with every built-in kind of score and ability. */
export const storedDeck = readFixture('deck.json');

/** Pins the legal actions of every position, and their order. */
export const digestOfMoves = (game, states) =>
  createHash('sha256')
    .update(JSON.stringify(states.map(game.legalActions)))
    .digest('hex');
