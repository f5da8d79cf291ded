import { expect, test } from 'vitest';
import { createRuleMakingPoker, ruleMakingPoker as game } from '../../src/rule-making-poker/index.js';
import { changed, issueOf, set } from '../support/checks.js';
import { card, FULL_FIELD, layOut, playFrom, take } from '../support/poker.js';

const state = layOut({
  fields: ['2c 3c', FULL_FIELD.replace('2c 3c', '6c 7c')],
  rules: [['fine', 'pair-1', 'move-card', 'seize-turn-1'], ['seize-turn-2']],
});
const over = playFrom({ players: 2, turn: 1, ruleDeck: ['fine'], fields: ['2c'] }, card(1, 'Kc')).state;
const gifts = (...list) => set('pending', { phase: 'give', gifts: list, thenPlace: false });
const fine = { player: 0, rule: 'fine' };
const DISAGREES = 'inconsistent | it does not agree with the table';

test.each([
  [state, set('cardDeck.0', 'Kc'), 'openCards[0] | duplicate | "Kc" is there twice'],
  [state, set('cardDeck.0', '2c'), 'fields[0][0] | duplicate | "2c" is there twice'],
  [state, set('ruleDeck.0', 'fine'), 'rules[0][0] | duplicate'],
  [state, set('openCards', ['Kd', 'Kh', 'Ks']), 'cardDeck | missing | "Kc" is nowhere in the game'],
  [state, set('rules.2', ['constructor']), 'rules[2][0] | invalid-value | "constructor" is not in the deck'],
  [state, set('players', 3), 'fields | inconsistent | there must be one list for each of 3 players'],
  [state, set('rules.4', []), 'rules | inconsistent'],
  [state, set('turn', 4), 'turn | invalid-value | expected 0..3'],
  [state, set('startPlayer', 5), 'startPlayer | invalid-value | expected 0..3'],
  [state, set('fields.0.1.row', 1), 'fields[0] | inconsistent | the field is not connected'],
  [state, set('fields.0.1.col', 0), 'fields[0][1] | duplicate | two cards are in one cell'],
  [state, set('fields.1.0.row', 4), 'fields[1] | too-large'],
  [state, set('round', 10), 'round | inconsistent | fewer rules have been turned up'],
  [state, set('round', 9), 'ply | inconsistent | fewer actions'],
  [
    state,
    set('pending.phase', 'over'),
    'pending.phase | inconsistent | the game is over exactly when a deck has run out',
  ],
  [state, set('outcome', over.outcome), 'outcome | inconsistent | exactly a finished game has one'],
  ...['fine', 'pair-1', 'seize-turn-1', 'draw-rule-1'].map((rule) => [
    state,
    set('pending', { phase: 'use-now', rule }),
    'pending.rule | inconsistent | the player has no such rule to use',
  ]),
  [state, gifts(), 'pending.gifts | invalid-value'],
  [state, gifts(fine, fine), 'pending.gifts | inconsistent | a rule is there twice'],
  [
    state,
    gifts(fine, { player: 0, rule: 'pair-1' }),
    'pending.gifts[1] | inconsistent | the player has no such rule to give',
  ],
  [state, gifts({ ...fine, player: 5 }), 'pending.gifts[0] | inconsistent'],
  [
    { ...state, turn: 1 },
    set('pending.phase', 'place'),
    'pending.phase | inconsistent | the player cannot place a card',
  ],
  [
    state,
    set('pending', { phase: 'interrupt', asked: 0 }),
    'pending.asked | inconsistent | this seat cannot seize',
  ],
  [state, set('pending', { phase: 'interrupt', asked: 2 }), 'pending.asked | inconsistent'],
  [state, set('pending', { phase: 'interrupt', asked: 4 }), 'pending.asked | invalid-value'],
  [state, set('clockwise', false), 'clockwise | inconsistent | no rule can have turned'],
  [state, set('reversesAfterRound', true), 'reversesAfterRound | inconsistent'],
  [over, set('pending.phase', 'turn'), 'pending.phase | inconsistent'],
  [over, set('outcome', null), 'outcome | inconsistent'],
  [over, set('outcome.scores.0', 1), `outcome.scores | ${DISAGREES}`],
  [over, set('outcome.winners', [0, 1]), `outcome.winners | ${DISAGREES}`],
  [over, set('outcome.decidedBy', 'score'), `outcome.decidedBy | ${DISAGREES}`],
  [over, set('outcome.draws.0.0.player', 1), `outcome.draws | ${DISAGREES}`],
  [over, set('outcome.draws', []), 'outcome.draws[0] | inconsistent | each tied player draws a card'],
  [over, set('outcome.draws.0.1.card', over.outcome.draws[0][0].card), 'outcome.draws[0] | inconsistent'],
])('load refuses damage %#', (saved, damage, issue) => {
  expect(issueOf(() => game.load(changed(saved, damage)))).toContain(`invalid-state | ${issue}`);
});

test('a game refuses the states and views of another deck, but not for other names', () => {
  const variant = (change) => createRuleMakingPoker(changed(game.deck, change));
  expect(issueOf(() => variant(set('id', 'mine')).load(state))).toBe(
    'invalid-state | deck.id | other-deck | it uses the deck "standard-1", not "mine"',
  );
  const other = variant(set('rules.0.score.points', 99));
  for (const run of [() => other.load(state), () => other.reduce(state, take(0, 'flush'))]) {
    expect(issueOf(run)).toBe(
      'invalid-state | deck.fingerprint | other-deck | it uses another version of the deck "standard-1"',
    );
  }
  expect(other.checkAction(game.view(state, 0), take(0, 'flush'))).toMatchObject({
    issues: [{ reason: 'other-deck' }],
  });
  expect(issueOf(() => game.load({ ...state, deck: null }))).toContain(
    'deck | invalid-value | expected { id, fingerprint }',
  );
  expect(variant(set('rules.0.name.en', 'Clover')).load(state)).toEqual(state);
});
