/** The first steps of any decision. */
import type { Random } from '../../../core/random.js';
import type { Seat } from '../../../core/types.js';
import type { Position, Rulebook, View } from '../../../rule-making-poker/internal.js';
import { positionOf, redeal, standIn } from '../../../rule-making-poker/internal.js';
import { Appraiser } from '../value/appraiser.js';
import { Judge } from '../value/judge.js';
import type { Model } from '../value/model.js';
import { createOutlook } from '../value/outlook.js';
import { profileOf } from '../value/profile.js';
import { Explorer } from './explorer.js';
import { bestFirst, type Line } from './lines.js';
import { Search } from './search.js';

/** A position that agrees with a view, with the hidden decks in a random order. */
export function guessPosition(book: Rulebook, view: View, random: Random): Position {
  const at = positionOf(book, standIn(book, view));
  redeal(at, random);
  return at;
}

/** A search for the player who is to decide. The `forfeited` seats cannot win. A weak player awaits no rules. */
export function startSearch(
  at: Position,
  model: Model,
  forfeited: readonly Seat[],
  random: Random,
  awaitsRules = true,
): Search {
  const outlook = createOutlook(at, profileOf(at.setting.book));
  const seen = awaitsRules ? outlook : { ...outlook, rules: [] };
  const judge = new Judge(new Appraiser(at, seen, model, random), model, forfeited);
  return new Search(new Explorer(at, random), judge);
}

/** Seizing and abilities make some searches larger than planned. One that needs this many times its budget is dropped. */
const OVERRUN = 8;
const LEAST_LIMIT = 4000;

/**
 * Some lines, each played to the end of the round, best first. It judges about `budget` positions, and gives `null` if
 * that is far too few, or if `goesOn` ends it.
 */
export function searchLines(
  search: Search,
  lines: readonly Line[],
  budget: number,
  goesOn = (): boolean => true,
): Line[] | null {
  const { explorer } = search;
  const limit = explorer.work + Math.max(LEAST_LIMIT, OVERRUN * budget);
  const isInTime = (): boolean => explorer.work < limit && goesOn();
  const searched: Line[] = [];
  for (const line of lines) {
    searched.push(search.deepen(line, budget / lines.length, isInTime));
    if (!isInTime()) return null;
  }
  return searched.sort(bestFirst);
}
