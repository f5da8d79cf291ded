import * as v from 'valibot';
import { refuseData } from '../core/errors.js';
import { exact, integer, list, oneOf, parse, type Schema, seedSchema } from '../core/schema.js';
import { stream } from '../core/seed.js';
import { checkSeat } from '../core/turns.js';
import type { DataFaultCode } from '../types/data-faults.js';
import { CARD_NOTATION, CARDS, COLORS, colorIdOf, idOf } from './cards.js';
import { blankPoints, dealHands, newRound, sortCards } from './deal.js';
import { MAX_PLAYERS, MIN_PLAYERS } from './house-rules.js';
import { type Rulebook, type Rules, rulesFor } from './rulebook.js';
import type { TwoPlayerScoring } from './rules.js';
import { makeState } from './state.js';
import { checkCards } from './trick.js';
import type { Config, Options, State } from './types.js';

export const MAX_ROUNDS = 100;
export const MAX_VALUES = 20_000;
export const SCORINGS: readonly TwoPlayerScoring[] = ['shortfall', 'own-tricks'];

const optionsSchema: Schema<Options> = /* @__PURE__ */ exact({
  players: integer(MIN_PLAYERS, MAX_PLAYERS),
  seed: seedSchema(),
  firstPlayer: v.optional(v.number()),
  rounds: v.optional(integer(1, MAX_ROUNDS)),
  twoPlayerScoring: v.optional(v.picklist(SCORINGS)),
  firstTrump: v.optional(v.picklist(COLORS)),
  deals: v.optional(list(v.array(v.array(oneOf(CARDS, CARD_NOTATION))), 0, MAX_ROUNDS)),
});

/** Refuses fixed deals that no shuffle could give. */
export function checkDeals(rules: Rules, code: DataFaultCode, path: string, { rounds, deals }: Config): void {
  const { players, handSize } = rules;
  if (deals.length > rounds)
    refuseData(code, path, 'too-large', `${deals.length} deals for ${rounds} rounds`);
  deals.forEach((hands, round) => {
    const at = `${path}[${round}]`;
    if (hands.length !== players)
      refuseData(
        code,
        at,
        'inconsistent',
        `${hands.length} hands for ${players} players`,
        `length ${players}`,
      );
    hands.forEach(({ length }, seat) => {
      if (length !== handSize)
        refuseData(
          code,
          `${at}[${seat}]`,
          'inconsistent',
          `${length} cards, not ${handSize}`,
          `length ${handSize}`,
        );
    });
    checkCards(
      rules,
      code,
      hands.flat(),
      (index) => `${at}[${Math.floor(index / handSize)}][${index % handSize}]`,
    );
  });
}

export function setup(rulebook: Rulebook, input: Options): State {
  const options = parse('invalid-options', optionsSchema, input, MAX_VALUES);
  const { players, seed, firstTrump } = options;
  const rules = rulesFor(rulebook, players);
  const given: Config = {
    players,
    firstPlayer: checkSeat('invalid-options', 'firstPlayer', options.firstPlayer ?? 0, players),
    rounds: options.rounds ?? 5,
    twoPlayerScoring: options.twoPlayerScoring ?? 'shortfall',
    seed: String(seed),
    deals: options.deals?.map((hands) => hands.map((hand) => hand.map(idOf))) ?? [],
  };
  checkDeals(rules, 'invalid-options', 'deals', given);
  const config = { ...given, deals: given.deals.map((hands) => hands.map(sortCards)) };
  const trump = firstTrump ? colorIdOf(firstTrump) : stream(seed, 'voodoo-prince/trump')(COLORS.length);
  const round = newRound(players, 1, config.firstPlayer, trump, null);
  return makeState(config, 0, config.firstPlayer, dealHands(rules, config, 1), [], round, [
    blankPoints(players),
  ]);
}
