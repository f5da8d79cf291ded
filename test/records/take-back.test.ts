import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRecord, takeBack, withForfeits } from '../../src/index.js';
import { arbitraryGame } from '../../src/testing/index.js';
import { range } from '../support/checks.js';
import { pokerTables, voodooTables } from '../support/tables.js';

/** Whether a seat knows something in `now` that it did not in `then`. It reads only the two views. */
function hasLearned(then, now) {
  if (then.game === 'voodoo-prince') {
    return (
      now.round > then.round ||
      range(now.players).some((seat) => seat !== now.seat && now.handSizes[seat] < then.handSizes[seat])
    );
  }
  // The last unseen card is known, as the only one that is missing.
  const shrinks = (unseen) => unseen(now) < unseen(then) && unseen(then) > 1;
  return (
    shrinks((view) => view.rulesLeft) ||
    shrinks((view) => view.cardsLeft - view.knownBottom.length) ||
    now.outcome?.draws.length > 0
  );
}

test.each([
  ['Voodoo Prince', voodooTables],
  ['Rule Making Poker', pokerTables],
])('in %s, a take-back gives what a comparison of views says', (_, tables) => {
  const seen = new Set();
  const cases = tables.chain(({ game, options }) =>
    fc.tuple(fc.constant(game), arbitraryGame(withForfeits(game), fc.constant(options)), fc.noBias(fc.nat())),
  );
  const property = fc.property(cases, ([game, { options, actions, states }, cut]) => {
    const played = actions.slice(0, cut % (actions.length + 1));
    for (const seat of range(options.players)) {
      const declines = (ply) =>
        played[ply].type === 'pass' && game.view(states[ply], null).phase === 'interrupt';
      const last = played.findLastIndex(
        ({ type, player }, ply) => type === 'forfeit' || (player === seat && !declines(ply)),
      );
      const result = takeBack(game, createRecord(game, options, played), seat);
      seen.add(result === null ? null : result.revealed);
      if (last < 0 || played[last].type === 'forfeit') assert.equal(result, null);
      else {
        const revealed = hasLearned(game.view(states[last], seat), game.view(states[played.length], seat));
        assert.deepEqual(result, { record: createRecord(game, options, played.slice(0, last)), revealed });
      }
    }
  });
  fc.assert(property, { numRuns: 40, endOnFailure: true });
  expect(seen).toEqual(new Set([null, true, false]));
});
