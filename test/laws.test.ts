import * as fc from 'fast-check';
import { createDraft, finishDraft } from 'immer';
import { describe, expect, test } from 'vitest';
import { ruleMakingPoker, voodooPrince } from '../src/index.js';
import { createRuleMakingPoker } from '../src/rule-making-poker/index.js';
import { arbitraryGame, pokerOptions, voodooOptions } from '../src/testing/index.js';
import { pokerTraits } from './rule-making-poker/traits.js';
import { copy } from './support/checks.js';
import { validDeck } from './support/decks.js';
import { checkLaws } from './support/laws.js';
import { playGame } from './support/play.js';
import { voodooTraits } from './voodoo-prince/traits.js';

/** Names what happened in one action, rare things in particular. */
function happenings(events, players) {
  return events.flatMap((event) => [
    event.type,
    event.doll && 'doll',
    event.tricks === 2 && 'split',
    event.tricksWon > [7, 4, 3, 3][players - 2] && 'overshoot',
    event.choice?.kind,
    event.outcome?.decidedBy,
  ]);
}

function runLaws(cases, traits, numRuns) {
  const seen = new Set();
  const property = fc.property(cases, ([game, played]) => {
    checkLaws(game, traits, played).forEach((events, ply) => {
      for (const name of happenings(events, played.options.players)) seen.add(name);
      const afterTrade = played.actions[ply - 1]?.choice?.kind === 'trade-rule';
      if (afterTrade && events[0].type === 'rule-given') seen.add('gift after a trade');
    });
  });
  fc.assert(property, { numRuns, endOnFailure: true });
  return [...seen];
}

const gamesOf = (game, options) => fc.tuple(fc.constant(game), arbitraryGame(game, options));

describe('the laws hold', () => {
  test.each([2, 3, 4, 5])('in Voodoo Prince for %i players', (players) => {
    const seen = runLaws(gamesOf(voodooPrince, voodooOptions({ players })), voodooTraits, 10);
    expect(seen).toEqual(expect.arrayContaining(['doll', 'split', 'overshoot', 'trump-chosen']));
  });

  test.each([2, 3, 4, 5, 6])('in Rule Making Poker for %i players', (players) => {
    const seen = runLaws(gamesOf(ruleMakingPoker, pokerOptions({ players })), pokerTraits, 5);
    expect(seen).toEqual(expect.arrayContaining(['turn-seized', 'rule-given', 'cards-returned', 'score']));
  });

  test('with random decks', () => {
    const cases = validDeck.map(createRuleMakingPoker).chain((game) => gamesOf(game, pokerOptions({}, game)));
    expect(runLaws(cases, pokerTraits, 100)).toEqual(
      expect.arrayContaining([
        ...['turn-seized', 'gift after a trade', 'cards-discarded'],
        ...[
          'draw-rule',
          'steal-rule',
          'discard-rule',
          'reveal-cards',
          'move-card',
          'swap-cards',
          'replace-card',
        ],
        ...['tie-rule', 'score', 'fewest-rules', 'fewest-cards', 'draw'],
      ]),
    );
  });
});

describe.each([voodooPrince, ruleMakingPoker])('$id', (game) => {
  const options = { players: 3, seed: 7 };
  const { states, actions } = playGame(game, options);

  test('works without `this`', () => {
    const { setup, reduce, outcome } = game;
    expect(outcome(actions.reduce(reduce, setup(options)))).toEqual(game.outcome(states.at(-1)));
  });

  test('takes an immer draft, and returns nothing that points into it', () => {
    actions.forEach((action, ply) => {
      const draft = createDraft(copy(states[ply]));
      const results = [game.step(draft, action), game.view(draft, 0)];
      finishDraft(draft);
      expect(copy(results)).toEqual([game.step(states[ply], action), game.view(states[ply], 0)]);
    });
  });

  test('is frozen', () => {
    expect(Object.isFrozen(game)).toBe(true);
  });

  test.each([undefined, -1, 3, 0.5, '0'])('has no view for the seat %j', (seat) => {
    expect(() => game.view(states[0], seat)).toThrow(/^Invalid argument: seat: expected 0\.\.2, got/);
  });

  test('answers a damaged state or view with a fault', () => {
    const { game: id, format, deck } = states[0];
    expect(game.step({ game: id, format, deck }, actions[0]).error).toMatchObject({
      code: 'invalid-state',
      path: '',
      issues: [{ reason: 'inconsistent', message: expect.stringMatching(/^the state is damaged/) }],
    });
    const view = { ...game.view(states[0], 0), trick: null, fields: null };
    expect(game.checkAction(view, actions[0]).message).toMatch(/the view is damaged/);
  });
});
