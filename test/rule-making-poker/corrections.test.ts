/** Finished games that release 1.1.0 stored, with rules that score otherwise today. */
import { expect, test } from 'vitest';
import { openGame } from '../../src/index.js';
import { copy } from '../support/checks.js';
import { readFixture } from '../support/stored.js';

const best = ({ rules, builtInPoints }) => Math.max(...rules.map(({ id }) => builtInPoints(id)));

test.each(readFixture('corrected-scores-1.1.0.json'))(
  'a finished game with $name keeps its outcome, though its loser would lead today',
  ({ deck, state, outcome }) => {
    const { game, state: opened } = openGame(state, { decks: [deck], custom: { scores: { best } } });
    expect(game.outcome(game.load(copy(opened)))).toEqual(outcome);
    const [winner] = outcome.winners;
    const today = game.score(opened).map(({ total }) => total);
    expect(today[winner]).toBeLessThan(today[1 - winner]);
  },
);
