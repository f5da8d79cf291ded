import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import { exact, integer, list, oneOf, parse, type Schema } from '../../core/schema.js';
import {
  CARD_NOTATION,
  CARDS,
  type Card,
  COLORS,
  type Color,
  colorIdOf,
  idOf,
  rankOf,
} from '../model/cards.js';
import { type HouseRulesInput, MAX_PLAYERS, MIN_PLAYERS } from '../model/house-rules.js';
import { rulebookFor, rulesFor } from '../model/rulebook.js';
import { trickWorth } from '../model/rules.js';
import { bestPlay, checkCards } from './trick.js';

/** A trick to resolve, finished or not. */
export interface TrickInput {
  /** At least one card, in the order played. */
  readonly cards: readonly Card[];
  /** How many play the game, whether or not they are still in. It decides the rank that the doll beats. */
  readonly players: number;
  /** The trump of the round. `null` is for a round without one. */
  readonly trump: Color | null;
  /** The rules to go by, such as `view.houseRules`. The standard rules by default. */
  readonly houseRules?: HouseRulesInput | undefined;
}

/** Who wins a trick, and what it counts for. */
export interface TrickResult {
  /** The index of the winning card. */
  readonly winner: number;
  /** 2 for a split. */
  readonly tricks: 1 | 2;
}

const trickSchema: Schema<TrickInput> = /* @__PURE__ */ exact({
  cards: list(oneOf(CARDS, CARD_NOTATION), 1, MAX_PLAYERS),
  trump: v.nullable(v.picklist(COLORS)),
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
  // `rulebookFor` checks them.
  houseRules: v.optional(v.custom<HouseRulesInput>(() => true)),
});

/**
 * Tells which card wins a trick, or is winning an unfinished one. Throws `invalid-argument` for a trick that
 * could not be on the table.
 *
 * @example
 * ```ts
 * import { resolveTrick } from 'tablerules/voodoo-prince';
 *
 * const result = resolveTrick({ cards: ['blue-12', 'blue-0', 'blue-7'], trump: 'red', players: 4 });
 * console.log(result); // { winner: 1, tricks: 1 }
 * ```
 */
export function resolveTrick(trick: TrickInput): TrickResult {
  const { cards, trump, players } = parse('invalid-argument', trickSchema, trick, 1000);
  if (cards.length > players) {
    refuseData(
      'invalid-argument',
      'cards',
      'too-large',
      `${players} players cannot play ${cards.length} cards`,
    );
  }
  const ids = cards.map(idOf);
  const rules = rulesFor(rulebookFor('invalid-options', trick.houseRules), players);
  checkCards(rules, 'invalid-argument', ids, (index) => `cards[${index}]`);
  const plays = ids.map((card, player) => ({ player, card }));
  const { player, card } = bestPlay(rules, plays, colorIdOf(trump));
  return { winner: player, tricks: trickWorth(rules, rankOf(card)) };
}
