import * as fc from 'fast-check';
import {
  createRuleMakingPoker,
  parseField,
  ruleMakingPoker,
  standardDeck,
} from '../../src/rule-making-poker/index.js';
import { arbitraryGame, pokerHouseRules, pokerOptions } from '../../src/testing/index.js';
import { copy, range } from './checks.js';
import { FACES, PACK, validDeck } from './decks.js';
import { stepAll } from './play.js';

/** The standard game with some more rules. */
export function gameWith(rules, custom, houseRules) {
  return createRuleMakingPoker({ id: 'test', rules: [...standardDeck.rules, ...rules] }, custom, houseRules);
}

/**
 * A state laid out by hand, with `fields` as text. Cards and rules that are not named go to the decks, or to the
 * discards if the deck is given.
 */
export function layOut({ game = ruleMakingPoker, players = 4, fields = [], rules = [], ...rest }) {
  const state = {
    ...copy(game.setup({ players, seed: 0 })),
    ...{ openCards: ['Kc', 'Kd', 'Kh', 'Ks'], openRules: ['flush', 'straight', 'each-red', 'each-odd'] },
    fields: range(players).map((seat) => parseField(fields[seat] ?? '')),
    rules: range(players).map((seat) => rules[seat] ?? []),
    ...rest,
  };
  const placed = state.fields.flat().map(({ card }) => card);
  const cards = [...state.openCards, ...state.knownBottom, ...placed, ...(rest.cardDeck ?? [])];
  const held = [...state.openRules, ...state.rules.flat(), ...(rest.ruleDeck ?? [])];
  state[rest.cardDeck ? 'discardedCards' : 'cardDeck'] = (game.houseRules.jokers ? PACK : FACES).filter(
    (card) => !cards.includes(card),
  );
  state[rest.ruleDeck ? 'discardedRules' : 'ruleDeck'] = game.deck.rules
    .map(({ id }) => id)
    .filter((id) => !held.includes(id));
  return game.load(state);
}

/** Lays a state out and plays actions on it. */
export const playFrom = (layout, ...actions) =>
  stepAll(layout.game ?? ruleMakingPoker, layOut(layout), actions);

export const card = (player, name, row = 0, col = 0) => ({ type: 'take-card', player, card: name, row, col });
export const take = (player, rule) => ({ type: 'take-rule', player, rule });
export const give = (player, rule, to) => ({ type: 'give-rule', player, rule, to });
export const pass = (player) => ({ type: 'pass', player });

/** The standard deck's ids are their abilities' kinds, with a number for each copy. */
export function use(player, rule, fields = {}) {
  return { type: 'use-rule', player, rule, choice: { kind: rule.replace(/-\d$/, ''), ...fields } };
}

export const FULL_FIELD = '2c 3c 4c 5c / 2d 3d 4d 5d / 2h 3h 4h 5h / 2s 3s 4s 5s';

/** Pairs of a game, with a random deck and random house rules, and one play of it, early actions included. */
export const randomGames = (wrap = (game) => game) =>
  fc.tuple(validDeck, pokerHouseRules()).chain(([deck, houseRules]) => {
    const game = wrap(createRuleMakingPoker(deck, {}, houseRules));
    return fc.tuple(fc.constant(game), arbitraryGame(game, pokerOptions({}, game)));
  });
