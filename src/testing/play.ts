import * as fc from 'fast-check';
import { checkGame } from '../core/arguments.js';
import { refuseValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { createRandom, type Random } from '../core/random.js';
import type { Forfeit, GameTypes } from '../core/types.js';

/** A whole game with every position in it. */
export interface PlayedGame<T extends GameTypes> {
  /** What `setup` was given. */
  readonly options: T['options'];
  /** Every action, in order. */
  readonly actions: readonly (T['action'] | Forfeit)[];
  /** The state before each action, and then the final one. */
  readonly states: readonly T['state'][];
}

/** On average, one position in this many offers a forfeit. More would leave few games that are played out. */
const FORFEIT_RARITY = 50;

/** Now and then, what a seat may do without being asked: an early action, or a forfeit. */
function otherActions<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  players: number,
  random: Random,
): (T['action'] | Forfeit)[] {
  const player = random.int(players);
  const view = game.view(state, player);
  const forfeit: Forfeit = { type: 'forfeit', player };
  const mayForfeit =
    game.acceptsForfeits && random.int(FORFEIT_RARITY) === 0 && game.checkAction(view, forfeit) === null;
  return [...(view.earlyActions ?? []), ...(mayForfeit ? [forfeit] : [])];
}

function playAtRandom<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  seed: number,
): PlayedGame<T> {
  const random = createRandom(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[random.int(items.length)];
  const states = [game.setup(options)];
  const actions: (T['action'] | Forfeit)[] = [];
  for (let state = states[0]; game.currentPlayer(state) !== null; states.push(state)) {
    const legal = [...game.legalActions(state), ...otherActions(game, state, options.players, random)];
    // The type comes first. Otherwise the many ways to place a card would crowd out the rules and their abilities.
    const type = pick([...new Set(legal.map((action) => action.type))]);
    const action = pick(legal.filter((candidate) => candidate.type === type));
    actions.push(action);
    state = game.reduce(state, action);
  }
  return { options, actions, states };
}

/**
 * Whole games of legal random play, with early actions and forfeits if the game has them.
 *
 * @example
 * ```ts
 * import * as fc from 'fast-check';
 * import { voodooPrince } from 'tablerules';
 * import { arbitraryGame, voodooOptions } from 'tablerules/testing';
 *
 * const games = arbitraryGame(voodooPrince, voodooOptions({ players: 3 }));
 * fc.assert(fc.property(games, ({ actions, states }) => states.length === actions.length + 1));
 * ```
 */
export function arbitraryGame<T extends GameTypes>(
  game: Game<T>,
  options: fc.Arbitrary<T['options']>,
): fc.Arbitrary<PlayedGame<T>> {
  checkGame(game);
  if (typeof options?.generate !== 'function')
    refuseValue('invalid-argument', 'options', 'fc.Arbitrary', options);
  return fc.tuple(options, fc.noShrink(fc.nat())).map(([given, seed]) => playAtRandom(game, given, seed));
}

/** States from anywhere in such games, the first and the last included. They shrink towards the start. */
export function arbitraryState<T extends GameTypes>(
  game: Game<T>,
  options: fc.Arbitrary<T['options']>,
): fc.Arbitrary<T['state']> {
  const steps = 10_000;
  return fc
    .tuple(arbitraryGame(game, options), fc.nat(steps - 1))
    .map(([{ states }, step]) => states[Math.floor((step / steps) * states.length)]);
}
