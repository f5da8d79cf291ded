/** Saved games that put the page in a wanted position. The person has seat 0. */
import { createRandom, createRecord, openGame, replay, timeline } from 'tablerules';
import { randomBot } from 'tablerules/bots';
import { createRuleMakingPoker, standardDeck } from 'tablerules/rule-making-poker';
import { createVoodooPrince } from 'tablerules/voodoo-prince';

export const voodoo = createVoodooPrince();
export const poker = createRuleMakingPoker(standardDeck, {}, { seizing: 'any-time' });

/** An order of rules that leaves the seizing rules at the bottom, since the bots wait for a person who holds one. */
export const withoutSeizing = standardDeck.rules
  .filter(({ ability }) => ability?.kind !== 'seize-turn')
  .map(({ id }) => id)
  .sort();

/** A record, with its game, the person's last view and every event. */
export function readRecord(saved, deck = standardDeck) {
  const { game, record } = openGame(saved, { decks: [deck] });
  const entries = timeline(game, record, 0);
  return { game, record, view: entries.at(-1).view, events: entries.flatMap(({ events }) => events) };
}

export function newGame(game, options = {}) {
  return createRecord(game, { players: 4, seed: 'browser', ...options }, []);
}

/**
 * The first position of random play in which the person's view is as wanted, and no bot is to move. If `prefer` gives
 * an action, that is played.
 */
export function position(game, isWanted, options = {}, prefer = (_view) => undefined) {
  for (let seed = 0; seed < 500; seed++) {
    const start = newGame(game, { seed, ...options });
    const random = createRandom(seed);
    const actions = [];
    for (let [state] = replay(game, start); ; state = game.reduce(state, actions.at(-1))) {
      const seat = game.currentPlayer(state);
      if (!seat && isWanted(game.view(state, 0))) return createRecord(game, start.options, actions);
      if (seat === null) break;
      const view = game.view(state, seat);
      actions.push(prefer(view) || randomBot(view, random));
    }
  }
  throw new Error('no game reached the wanted position');
}

/** The person can use an ability of this kind in their turn, in more than one way. */
export function canUse(kind) {
  return ({ phase, legalActions }) =>
    phase === 'turn' && legalActions.filter(({ choice }) => choice?.kind === kind).length > 1;
}

/** The person holds a card that they may not play. */
export function mustFollow({ phase, legalActions, hand }) {
  return phase === 'play' && legalActions.length < hand.length;
}

export function isOver({ outcome }) {
  return outcome !== null;
}
