/** The things that an ability can ask for, as a state has them: what there is to pick, and why a pick is refused. */
import { range, without } from '../../core/lists.js';
import { integerField } from '../../core/turns.js';
import type { Seat } from '../../core/types.js';
import type { Card } from '../model/cards.js';
import { checkOpenCard, checkPlacement, refuseChoice } from '../model/faults.js';
import { movesFor } from '../model/field/openings.js';
import { type Cell, moveProblem, type Placement } from '../model/field/placement.js';
import { readCard, readRule } from '../model/read-parts.js';
import type { RuleId } from '../model/rule-card.js';
import { ruleCard } from '../model/rules-in-play.js';
import { isProtected } from '../model/table.js';
import type { PickName, Picks } from './definition.js';
import { staysDiscarded } from './kinds.js';
import type { Use } from './use.js';

/** Only `otherCard` and `cell` read `first`, which is then the `ownCard` that was picked before them. */
export interface Picker<Item, First = unknown> {
  /** Reads it from the keys of an untrusted choice. Throws `malformed-action`. */
  read(fields: Readonly<Record<string, unknown>>, name: string): Item;
  /** All that can be picked, in a stable order. */
  list(use: Use, first?: First): readonly Item[];
  /** Refuses what cannot be picked. */
  check(use: Use, item: Item, first?: First): void;
}

const aRule: Picker<RuleId>['read'] = (fields, name) => readRule(`choice.${name}`, fields[name]);
const aCard: Picker<Card>['read'] = (fields, name) => readCard(`choice.${name}`, fields[name]);

export function opponents({ state, seat }: Pick<Use, 'state' | 'seat'>): Seat[] {
  return without(range(state.rules.length), seat);
}

export function checkOpponent(use: Use, seat: Seat): void {
  if (!opponents(use).includes(seat)) refuseChoice('not-an-opponent', use.rule);
}

function ownRules({ state, seat, rule }: Use): RuleId[] {
  return without(state.rules[seat], rule);
}

function theirRules({ book, state, seat }: Use): RuleId[] {
  const rules: RuleId[] = [];
  state.rules.forEach((held, holder) => {
    if (holder !== seat && !isProtected(book, state, holder)) rules.push(...held);
  });
  return rules;
}

function ownCards({ state, seat }: Use): Card[] {
  return state.fields[seat].map(({ card }) => card);
}

function theirCards(use: Use): Card[] {
  return opponents(use).flatMap((seat) => ownCards({ ...use, seat }));
}

/** Where a card lies in the user's field. Refuses one that does not. */
function findOwn({ state, seat, rule }: Use, card: Card | undefined): Placement {
  return state.fields[seat].find((placed) => placed.card === card) ?? refuseChoice('not-own-card', rule);
}

export const PICKERS: { readonly [Name in PickName]: Picker<Picks<RuleId, Card, Cell>[Name], Card> } = {
  ownRule: {
    read: aRule,
    list: ownRules,
    check(use, rule) {
      if (!ownRules(use).includes(rule)) refuseChoice('not-own-rule', use.rule);
    },
  },
  theirRule: {
    read: aRule,
    list: theirRules,
    check({ book, state, seat, rule }, theirRule) {
      const holder = state.rules.findIndex((rules) => rules.includes(theirRule));
      if (holder < 0 || holder === seat) refuseChoice('not-their-rule', rule);
      if (isProtected(book, state, holder)) refuseChoice('protected', rule);
    },
  },
  discardedRule: {
    read: aRule,
    list: ({ book, state }) => state.discardedRules.filter((rule) => !staysDiscarded(ruleCard(book, rule))),
    check({ book, state, rule }, discarded) {
      if (!state.discardedRules.includes(discarded)) refuseChoice('not-discarded', rule);
      if (staysDiscarded(ruleCard(book, discarded))) refuseChoice('stays-discarded', rule);
    },
  },
  ownCard: { read: aCard, list: ownCards, check: findOwn },
  otherCard: {
    read: aCard,
    list(use, first) {
      const cards = ownCards(use);
      return first ? cards.slice(cards.indexOf(first) + 1) : cards;
    },
    check(use, card, first) {
      if (findOwn(use, card).card === first) refuseChoice('same-card', use.rule);
    },
  },
  theirCard: {
    read: aCard,
    list: theirCards,
    check(use, card) {
      if (!theirCards(use).includes(card)) refuseChoice('not-their-card', use.rule);
    },
  },
  openCard: {
    read: aCard,
    list: ({ state }) => state.openCards,
    check: ({ state }, card) => checkOpenCard(state, card),
  },
  cell: {
    read: ({ row, col }) => ({ row: integerField('choice.row', row), col: integerField('choice.col', col) }),
    list: (use, card) => movesFor(use.state.fields[use.seat], findOwn(use, card), use.book.houseRules.frame),
    check(use, cell, card) {
      const { book, state, seat } = use;
      checkPlacement(moveProblem(state.fields[seat], findOwn(use, card), cell, book.houseRules.frame), cell);
    },
  },
  seat: { read: ({ seat }) => integerField('choice.seat', seat), list: opponents, check: checkOpponent },
};
