/** What is known of the fields that the expert has looked at. It saves time, and never changes a decision. */
import { CELLS } from '../../../rule-making-poker/model/field/placement.js';
import type { Grid } from '../../../rule-making-poker/scoring/grid.js';

/** By rule. What has not been worked out is absent. */
export interface Facts {
  readonly points: (number | undefined)[];
  /** For each kind of card, what one more card of it adds. */
  readonly gains: ((number | undefined)[] | undefined)[];
}

export type Memo = Map<string, Facts>;

/** The fields of a few rounds. Older ones do not come back. */
const MOST_FIELDS = 1500;

const EMPTY_CELL = 99;

export function createFacts(rules: number): Facts {
  return { points: new Array(rules), gains: new Array(rules) };
}

/** The same for two fields just when their cards lie alike. */
export function layoutKey({ cells, cards }: Grid): string {
  const codes: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) codes.push((cells >> cell) & 1 ? cards[cell] : EMPTY_CELL);
  return String.fromCharCode(...codes);
}

/** The same for two fields just when they have the same cards. It is shorter than any `layoutKey`. */
export function cardsKey({ cells, cards }: Grid): string {
  const words = [0, 0, 0, 0];
  for (let cell = 0; cell < CELLS; cell++) {
    if ((cells >> cell) & 1) words[cards[cell] >> 4] |= 1 << (cards[cell] & 15);
  }
  return String.fromCharCode(...words);
}

export function factsFor(memo: Memo, key: string, rules: number): Facts {
  let facts = memo.get(key);
  if (facts === undefined) {
    if (memo.size >= MOST_FIELDS) memo.clear();
    facts = createFacts(rules);
    memo.set(key, facts);
  }
  return facts;
}
