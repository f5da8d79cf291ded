/**
 * Results of versions 1.0 and 1.1, which have no `format`. They do not say who played, so they get no names and no
 * ratings. Each deal was played once for each bot, and a game in which a bot failed could be skipped.
 */
import * as v from 'valibot';
import type { Schema } from '../core/schema.js';
import { asDeals } from './intervals.js';
import { type Common, commonEntries, finiteNumber, wholeDealsSchema, wholeNumber } from './result-schema.js';
import type { Counts, DealHistogram, Deals, Histogram } from './types.js';

/** The leads of one bot over another, if its best games were the other's worst. No pairing has a wider spread. */
function widestLeads(own: Histogram, theirs: Histogram): Histogram {
  const leads: [number, number][] = [];
  const unpaired = theirs.map(([share, games]) => ({ share, games }));
  for (const [share, games] of own) {
    for (let left = games; left > 0 && unpaired.length > 0; ) {
      const best = unpaired[unpaired.length - 1];
      const paired = Math.min(left, best.games);
      if (paired > 0) leads.push([share - best.share, paired]);
      left -= paired;
      best.games -= paired;
      if (best.games === 0) unpaired.pop();
    }
  }
  return leads;
}

/** Version 1.0 did not keep its deals, so each of its games counts as one. */
function dealsFromGames(result: Common): Deals['whole'] {
  const whole: Record<string, DealHistogram> = {};
  for (const key of ['bots', 'seats'] as const) {
    result[key].forEach(({ winShares, scores }, index) => {
      whole[`${key}[${index}].winShare`] = asDeals(winShares);
      whole[`${key}[${index}].score`] = asDeals(scores);
    });
  }
  result.bots.forEach(({ winShares }, bot) => {
    for (let other = 0; other < bot; other++) {
      whole[`differences[${bot}][${other}]`] = asDeals(widestLeads(winShares, result.bots[other].winShares));
    }
  });
  return whole;
}

/** Reads such a result, and gives it in today's shape. */
export function olderResultSchema(): Schema<Counts> {
  const indexes = v.array(wholeNumber());
  const outcome = v.object({ scores: v.array(finiteNumber()), winners: indexes });
  const game = v.object({ index: wholeNumber(), seating: indexes, outcome: v.nullable(outcome) });
  const deals = v.object({ whole: wholeDealsSchema(), cut: v.array(game) });
  return v.pipe(
    v.object({ ...commonEntries(), deals: v.optional(deals) }),
    v.transform(
      (result): Counts => ({
        ...result,
        names: null,
        deals: {
          size: result.bots.length,
          whole: result.deals?.whole ?? dealsFromGames(result),
          tables: [],
          // A skipped game has no outcome, and counts for nobody.
          cut: (result.deals?.cut ?? []).flatMap(({ index, seating, outcome }) =>
            outcome ? [{ index, seating, winners: outcome.winners, scores: outcome.scores }] : [],
          ),
        },
      }),
    ),
  );
}
