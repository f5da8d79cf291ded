import * as v from 'valibot';
import { FORMAT } from '../../core/envelope.js';
import { quote, refuseData } from '../../core/errors.js';
import type { DataFaultCode } from '../../core/faults/data.js';
import { firstRepeat, times } from '../../core/lists.js';
import { exact, integer, parse, type Schema, seedSchema } from '../../core/schema.js';
import { shuffled, stream } from '../../core/seed.js';
import { checkSeat } from '../../core/turns.js';
import type { Seed } from '../../core/types.js';
import type { Rulebook } from '../deck/rulebook.js';
import { cardsSchema, MAX_PLAYERS, MAX_VALUES, MIN_PLAYERS } from '../model/schemas.js';
import type { Options, State } from '../model/types.js';

const optionsSchema: Schema<Options> = exact({
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
  seed: seedSchema(),
  firstPlayer: v.optional(v.number()),
  cardOrder: v.optional(cardsSchema),
  ruleOrder: v.optional(v.array(v.string())),
});

/** A deck with a given top, and the rest shuffled beneath. */
function stack<T>(all: readonly T[], top: readonly T[], seed: Seed, name: 'card' | 'rule'): T[] {
  const draw = stream(seed, `rule-making-poker/${name}s`);
  if (top.length === 0) return shuffled(all, draw);
  const repeat = firstRepeat(top);
  if (repeat >= 0) {
    refuseData(
      'invalid-options',
      `${name}Order[${repeat}]`,
      'duplicate',
      `${quote(top[repeat])} is there twice`,
    );
  }
  const rest = new Set(all);
  top.forEach((item, index) => {
    if (rest.delete(item)) return;
    refuseData(
      'invalid-options',
      `${name}Order[${index}]`,
      'invalid-value',
      `${quote(item)} is not in the deck`,
    );
  });
  return [...top, ...shuffled([...rest], draw)];
}

/** Ruling: the deck must hold more rules than there are players, or the game would be over before it began. */
export function checkEnoughRules(code: DataFaultCode, book: Rulebook, players: number): void {
  const { length } = book.ruleIds;
  if (length > players) return;
  const message = `${players} players need more than ${players} rules, and the deck has ${length}`;
  refuseData(code, 'players', 'inconsistent', message, `<${length}`);
}

export function setup(book: Rulebook, input: Options): State {
  const options = parse('invalid-options', optionsSchema, input, MAX_VALUES);
  const { players, seed, cardOrder = [], ruleOrder = [] } = options;
  const firstPlayer = checkSeat('invalid-options', 'firstPlayer', options.firstPlayer ?? 0, players);
  checkEnoughRules('invalid-options', book, players);
  const cards = stack(book.pack, cardOrder, seed, 'card');
  const rules = stack(book.ruleIds, ruleOrder, seed, 'rule');
  return {
    game: book.id,
    format: FORMAT,
    houseRules: book.houseRules,
    forfeited: [],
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
    skipped: [],
    endsAfterTurn: false,
    clockwise: true,
    reversesAfterRound: false,
  };
}
