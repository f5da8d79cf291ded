import { createRandom } from '../../src/index.js';

/** Every state of a random game from `start` on. It picks the type first, so that rare types are played too. */
export function playOn(game, start, seed = 0) {
  const random = createRandom(seed);
  const pick = (items) => items[random.int(items.length)];
  const states = [start];
  const actions = [];
  while (game.currentPlayer(states.at(-1)) !== null) {
    if (actions.length > 20_000) throw new Error('The game does not end');
    const legal = game.legalActions(states.at(-1));
    const type = pick([...new Set(legal.map((action) => action.type))]);
    actions.push(pick(legal.filter((action) => action.type === type)));
    states.push(game.reduce(states.at(-1), actions.at(-1)));
  }
  return { states, actions };
}

export const playGame = (game, options) => playOn(game, game.setup(options), options.seed);

/** The first state, in games with the seeds 0, 1, 2…, whose spectator's view is as wanted. */
export function findState(game, options, wanted) {
  for (let seed = 0; seed < 3000; seed++) {
    const found = playGame(game, { ...options, seed }).states.find((state) =>
      wanted(game.view(state, null), state),
    );
    if (found) return found;
  }
  throw new Error('No game has such a state');
}

/** Plays actions through `step`, and gives the last state with the events of the last action. */
export function stepAll(game, start, actions) {
  let result = { state: start, events: [] };
  for (const action of actions) {
    result = game.step(result.state, action);
    if (!result.ok) throw new Error(`${JSON.stringify(action)}: ${result.error.message}`);
  }
  return { ...result, view: game.view(result.state, null) };
}
