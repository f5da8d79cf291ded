import * as v from 'valibot';
import { refuseData } from '../../core/errors.js';
import type { DataFaultCode } from '../../core/faults/data.js';
import { exact, integer, list, oneOf, parse, type Schema, seedSchema } from '../../core/schema.js';
import { stream } from '../../core/seed.js';
import { checkSeat } from '../../core/turns.js';
import { CARD_NOTATION, CARDS, COLORS, type ColorId, colorIdOf, idOf } from '../model/cards.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../model/house-rules.js';
import { type Rulebook, type Rules, rulesFor } from '../model/rulebook.js';
import type { TwoPlayerScoring } from '../model/rules.js';
import type { Config, Options, PublicOptions, State } from '../model/types.js';
import { blankPoints, dealHands, newRound, sortCards } from './deal.js';
import { makeState } from './state.js';
import { checkCards } from './trick.js';

const STANDARD_ROUNDS = 5;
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
export function checkDeals(
  rules: Rules,
  code: DataFaultCode,
  path: string,
  { rounds, deals }: Pick<Config, 'rounds' | 'deals'>,
): void {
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

/** The public options with their defaults filled in. `code` is for a first player who is not at the table. */
export function publicOptions(
  rules: Rules,
  code: DataFaultCode,
  given: Omit<Options, 'seed'>,
): PublicOptions {
  return {
    players: rules.players,
    firstPlayer: checkSeat(code, 'firstPlayer', given.firstPlayer ?? 0, rules.players),
    rounds: given.rounds ?? (rules.targetScore === null ? STANDARD_ROUNDS : MAX_ROUNDS),
    twoPlayerScoring: given.twoPlayerScoring ?? 'shortfall',
  };
}

function openingTrump(rules: Rules, { seed, firstTrump }: Options): ColorId | null {
  if (firstTrump) return colorIdOf(firstTrump);
  return rules.houseRules.openingTrump === 'none' ? null : stream(seed, 'voodoo-prince/trump')(COLORS.length);
}

export function firstState(rules: Rules, config: Config, trump: ColorId | null): State {
  const { players, firstPlayer } = config;
  const round = newRound(players, 1, firstPlayer, trump, null);
  return makeState(rules, { config, forfeited: [] }, 0, firstPlayer, dealHands(rules, config, 1), [], round, [
    blankPoints(players),
  ]);
}

export function setup(rulebook: Rulebook, input: Options): State {
  const options = parse('invalid-options', optionsSchema, input, MAX_VALUES);
  const rules = rulesFor(rulebook, options.players);
  const { players, firstPlayer, rounds, twoPlayerScoring } = publicOptions(rules, 'invalid-options', options);
  const deals = options.deals?.map((hands) => hands.map((hand) => hand.map(idOf))) ?? [];
  checkDeals(rules, 'invalid-options', 'deals', { rounds, deals });
  const seed = String(options.seed);
  const config = {
    players,
    firstPlayer,
    rounds,
    twoPlayerScoring,
    seed,
    deals: deals.map((hands) => hands.map(sortCards)),
  };
  return firstState(rules, config, openingTrump(rules, options));
}
