import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const readFixture = (path) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8'));

/** A deck file with every kind of score and ability of version 1.0.0. */
export const storedDeck = readFixture('deck.json');

/** A deck file with the kinds and keys of version 1.1.0. */
export const storedDeck2 = readFixture('deck-2.json');

/** Pins the legal actions of every position, and their order. */
export const digestOfMoves = (game, states) =>
  createHash('sha256')
    .update(JSON.stringify(states.map(game.legalActions)))
    .digest('hex');

/** A deck file with the words of version 2.0.0. */
export const storedDeck3 = readFixture('deck-3.json');
