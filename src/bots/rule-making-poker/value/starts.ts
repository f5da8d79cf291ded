/**
 * Which cards are the start of a group, and which cards would take that start further. The scorer is asked, with
 * jokers for the cards that are missing, so this file knows no pattern. Its answers are kept.
 */
import { range, sorted, times } from '../../../core/lists.js';
import type { GroupsScore } from '../../../rule-making-poker/internal.js';
import { CARDS, createScorer, FACES, Grid, type Scorer } from '../../../rule-making-poker/internal.js';
import { type CardSet, cardSetOf } from './card-set.js';

/** Some cards that a group can have. */
export interface Start {
  /** In rising order. */
  readonly cards: readonly number[];
  /** By one more card: the longer start, `null` if no group has those cards, and absent if nobody has asked. */
  readonly next: (Start | null | undefined)[];
  /** The cards that take it further, once somebody has asked. */
  outs: CardSet | null;
}

const BLACK_JOKER = 52;
const RED_JOKER = 53;

/** The scorer reads at most two jokers in a field. By their number, these are the colours that they can have. */
const FILLINGS: readonly (readonly (readonly number[])[])[] = [
  [[]],
  [[BLACK_JOKER], [RED_JOKER]],
  [
    [BLACK_JOKER, RED_JOKER],
    [BLACK_JOKER, BLACK_JOKER],
    [RED_JOKER, RED_JOKER],
  ],
];

/** The most cards that a start may lack and still count for something. */
export const MOST_MISSING = 2;

/** Past this many starts, all are forgotten. That costs time, and changes no answer. */
const MOST_STARTS = 30_000;

function createStart(cards: readonly number[]): Start {
  return { cards, next: times(CARDS.length, () => undefined), outs: null };
}

/** It stands for every whole group. */
const WHOLE: Start = { cards: [], next: [], outs: null };

/** The starts of one kind of group, wherever its cards lie. */
export class Starts {
  readonly size: number;
  private readonly scorer: Scorer;
  private readonly cardBits: number;
  /** One card of each kind that the score tells apart. */
  private readonly kinds: readonly number[];
  private readonly holder = { grid: new Grid(), rules: [], ruleCount: 0, field: () => [] };
  private readonly known = new Map<string, Start | null>();
  private root = createStart([]);

  /** `cardBits` are the bits of a card's number that the score can tell apart. */
  constructor(score: GroupsScore, size: number, cardBits: number) {
    this.size = size;
    this.scorer = createScorer([{ id: 'group', score }], undefined);
    this.cardBits = cardBits;
    this.kinds = range(FACES.length).filter((card) => (card & cardBits) === card);
  }

  /** The start without cards. */
  empty(): Start {
    if (this.known.size > MOST_STARTS) {
      this.known.clear();
      this.root = createStart([]);
    }
    return this.root;
  }

  /** A start with one more card, or `null` if no group has those cards. */
  extend(start: Start, card: number): Start | null {
    const known = start.next[card];
    if (known !== undefined) return known;
    const kind = card < FACES.length ? card & this.cardBits : card;
    const next = kind === card ? this.find([...start.cards, card]) : this.extend(start, kind);
    start.next[card] = next;
    return next;
  }

  outsOf(start: Start): CardSet {
    start.outs ??= cardSetOf(range(FACES.length).filter((card) => this.extend(start, card) !== null));
    return start.outs;
  }

  private find(unsorted: readonly number[]): Start | null {
    if (unsorted.length === this.size) return this.isGroup(unsorted) ? WHOLE : null;
    const cards = sorted(unsorted, (a, b) => a - b);
    const key = String.fromCharCode(...cards);
    if (!this.known.has(key)) this.known.set(key, this.canGrow(cards) ? createStart(cards) : null);
    return this.known.get(key) ?? null;
  }

  /** A start that lacks many cards passes without a test where that would be slow. */
  private canGrow(cards: readonly number[]): boolean {
    const missing = this.size - cards.length;
    const jokers = cards.filter((card) => card >= BLACK_JOKER).length;
    if (missing > MOST_MISSING && (this.kinds.length === FACES.length || missing + jokers > FILLINGS.length))
      return true;
    if (jokers + missing < FILLINGS.length) {
      return FILLINGS[missing].some((filling) => this.isGroup([...cards, ...filling]));
    }
    return this.kinds.some((card) => this.canGrow([...cards, card]));
  }

  private isGroup(cards: readonly number[]): boolean {
    const { grid } = this.holder;
    grid.clear();
    for (let cell = 0; cell < cards.length; cell++) grid.put(cell, cards[cell]);
    return this.scorer.rulePoints([this.holder], 0, 0) > 0;
  }
}
