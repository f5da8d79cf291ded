import { range } from './checks.js';

/** What a message to `seat` must not name while the game is in `state`: the seed, and each card that it cannot see. */
export function secretsOf(game, state, seat) {
  if (game.deck) return [state.seed, ...state.cardDeck, ...state.ruleDeck];
  const { players, lastTrick } = game.view(state, null);
  const others = range(players).filter((other) => other !== seat);
  // The last trick of a round is still shown when its cards have been dealt again.
  const shown = lastTrick?.plays.map(({ card }) => card) ?? [];
  return [
    state.config.seed,
    ...others.flatMap((other) => game.view(state, other).hand).filter((card) => !shown.includes(card)),
  ];
}

/** The secrets that some JSON text gives away. A state holds its cards as numbers, so its keys count too. */
export function leaks(text, secrets) {
  // Some ids of rules are also the names of an ability, or of a step of the winner ladder.
  const words = text.replace(/"(kind|decidedBy)":"[^"]*"/g, '');
  return [...secrets, 'hands', 'cardDeck', 'ruleDeck'].filter((secret) => words.includes(`"${secret}"`));
}
