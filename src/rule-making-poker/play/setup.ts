import * as v from 'valibot';
import { quote, refuseData } from '../../core/errors.js';
import { firstRepeat, times } from '../../core/lists.js';
import { exact, integer, parse, type Schema, seedSchema } from '../../core/schema.js';
import { shuffled, stream } from '../../core/seed.js';
import { checkSeat } from '../../core/turns.js';
import type { Seed } from '../../types/game.js';
import type { Rulebook } from '../rulebook.js';
import { cardsSchema, MAX_PLAYERS, MAX_VALUES, MIN_PLAYERS } from '../schemas.js';
import { formatOf } from '../state.js';
import type { HouseState, Options } from '../types.js';

const optionsSchema: Schema<Options> = exact({
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
  seed: seedSchema(),
  firstPlayer: v.optional(v.number()),
  cardOrder: v.optional(cardsSchema),
  ruleOrder: v.optional(v.array(v.string())),
});

/** A deck with a given top, and the rest shuffled beneath. */
function stack<T>(all: readonly T[], top: readonly T[], seed: Seed, name: 'card' | 'rule'): T[] {
  const refuseAt = (index: number, reason: 'invalid-value' | 'duplicate', cause: string): void => {
    if (index >= 0)
      refuseData('invalid-options', `${name}Order[${index}]`, reason, `${quote(top[index])} ${cause}`);
  };
  refuseAt(firstRepeat(top), 'duplicate', 'is there twice');
  refuseAt(
    top.findIndex((item) => !all.includes(item)),
    'invalid-value',
    'is not in the deck',
  );
  const rest = all.filter((item) => !top.includes(item));
  return [...top, ...shuffled(rest, stream(seed, `rule-making-poker/${name}s`))];
}

export function setup(book: Rulebook, input: Options): HouseState {
  const options = parse('invalid-options', optionsSchema, input, MAX_VALUES);
  const { players, seed, cardOrder = [], ruleOrder = [] } = options;
  const firstPlayer = checkSeat('invalid-options', 'firstPlayer', options.firstPlayer ?? 0, players);
  if (book.ruleIds.length <= players) {
    const message = `${players} players need more than ${players} rules, and the deck has ${book.ruleIds.length}`;
    refuseData('invalid-options', 'players', 'inconsistent', message, `<${book.ruleIds.length}`);
  }
  const cards = stack(book.pack, cardOrder, seed, 'card');
  const rules = stack(book.ruleIds, ruleOrder, seed, 'rule');
  return {
    game: book.id,
    format: formatOf(book),
    deck: book.deckRef,
    seed: String(seed),
    ply: 0,
    round: 1,
    startPlayer: firstPlayer,
    turn: firstPlayer,
    pending: { phase: 'turn' },
    cardDeck: cards.slice(players),
    ruleDeck: rules.slice(players),
    players,
    openCards: cards.slice(0, players),
    openRules: rules.slice(0, players),
    knownBottom: [],
    discardedCards: [],
    discardedRules: [],
    fields: times(players, () => []),
    rules: times(players, () => []),
    outcome: null,
    ...(book.storedHouseRules && { houseRules: book.storedHouseRules }),
  };
}
