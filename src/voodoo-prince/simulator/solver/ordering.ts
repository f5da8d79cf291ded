/**
 * Which cards the solver tries first. It learns that as it goes, from how often a card has got its player's way: both
 * the card itself, against the same winning card, and cards of its kind. The order changes the time, never the result.
 */
import type { Seat } from '../../../core/types.js';
import { CARDS, type CardId, colorOf, NO_COLOR, rankOf } from '../../model/cards.js';
import { MAX_HAND_SIZE, MAX_PLAYERS } from '../../model/house-rules.js';
import type { Rules } from '../../model/rulebook.js';
import { trickWorth, winningCard } from '../../model/rules.js';
import * as p from '../position.js';
import { writeMoves } from '../simulator.js';

/** How far one result moves the merit of a card, and that of its kind. */
const CARD_STEP = 0.2;
const KIND_STEP = 0.04;

/** Stands for the winning card before anyone has led. */
const LEAD = 80;

/** See `kindOf`. */
const KINDS = 128;

/** The player; their tricks; those of the other side; the goal. The last three are counted modulo 8. */
const SITUATIONS = MAX_PLAYERS * 8 * 8 * 8;

export interface Merits {
  /** By winning card, and then by card. */
  readonly ofCards: Float32Array;
  /** By situation, and then by kind. */
  readonly ofKinds: Float32Array;
}

export function createMerits(): Merits {
  return {
    ofCards: new Float32Array((LEAD + 1) * CARDS.length),
    ofKinds: new Float32Array(SITUATIONS * KINDS),
  };
}

/** The cards to try in one position, and where the merits of each are. */
export interface Options {
  readonly cards: Uint8Array;
  readonly merits: Float32Array;
  readonly kinds: Int32Array;
  row: number;
}

export function createOptions(): Options {
  const room = MAX_HAND_SIZE;
  return { cards: new Uint8Array(room), merits: new Float32Array(room), kinds: new Int32Array(room), row: 0 };
}

/** For a lead: whether others hold higher and lower cards. Otherwise: whether it follows, and whether it wins. */
function roleOf(at: p.Position, card: CardId, winning: CardId, others: number): number {
  const color = colorOf(card);
  if (winning === LEAD)
    return 4 + 2 * Number((others & ((1 << rankOf(card)) - 1)) !== 0) + Number(others >> rankOf(card) !== 0);
  const wins = color === colorOf(winning) ? card > winning : color === at[p.TRUMP];
  return 2 * Number(color !== at[p.LED]) + Number(wins);
}

/** Its role; whether the trick splits; whether it is a trump; whether its player holds higher and lower cards. */
function kindOf(rules: Rules, at: p.Position, card: CardId, winning: CardId, inPlay: number): number {
  const rank = rankOf(card);
  const held = p.ranksHeld(at, at[p.PLAYER], colorOf(card));
  const role = roleOf(at, card, winning, inPlay & ~held);
  const splits = trickWorth(rules, winning === LEAD || role & 1 ? rank : rankOf(winning)) - 1;
  const place = 2 * Number(held >> rank > 1) + Number((held & ((1 << rank) - 1)) !== 0);
  return ((role * 2 + splits) * 2 + Number(colorOf(card) === at[p.TRUMP])) * 4 + place;
}

/** What held at the start of a trick, by colour. */
export interface TrickStart {
  /** The ranks of the seats that are still in. */
  readonly inPlay: Int32Array;
  /** The ranks that are as good as the next lower one. */
  readonly repeats: Int32Array;
}

/** Fills `out` with the cards that must be tried, the most promising first, and returns how many there are. */
export function listOptions(
  rules: Rules,
  at: p.Position,
  { inPlay, repeats }: TrickStart,
  seat: Seat,
  goal: number,
  { ofCards, ofKinds }: Merits,
  out: Options,
): number {
  const { cards, merits, kinds } = out;
  const player = at[p.PLAYER];
  const led = at[p.LED];
  const trump = at[p.TRUMP];
  const winning =
    led === NO_COLOR
      ? LEAD
      : winningCard(rules, led, at[p.TRICK_RANKS + led], trump, at[p.TRICK_RANKS + trump]);
  const own = at[p.TRICKS_WON + player];
  const theirs = player === seat ? at[p.ALL_TRICKS] - own : at[p.TRICKS_WON + seat];
  const situation = ((player * 8 + (own & 7)) * 8 + (theirs & 7)) * 8 + (goal & 7);
  out.row = winning * CARDS.length;
  const legal = writeMoves(rules, at, cards);
  let count = 0;
  for (let i = 0; i < legal; i++) {
    const card = cards[i];
    if ((repeats[colorOf(card)] >> rankOf(card)) & 1) continue;
    const kind = situation * KINDS + kindOf(rules, at, card, winning, inPlay[colorOf(card)]);
    const merit = ofCards[out.row + card] + ofKinds[kind];
    let place = count++;
    for (; place > 0 && merits[place - 1] < merit; place--) {
      cards[place] = cards[place - 1];
      merits[place] = merits[place - 1];
      kinds[place] = kinds[place - 1];
    }
    cards[place] = card;
    merits[place] = merit;
    kinds[place] = kind;
  }
  return count;
}

/** Notes whether the card at `index` got its player's way. */
export function learn(
  { ofCards, ofKinds }: Merits,
  { cards, kinds, row }: Options,
  index: number,
  served: boolean,
): void {
  const result = served ? 1 : -1;
  ofCards[row + cards[index]] += CARD_STEP * (result - ofCards[row + cards[index]]);
  ofKinds[kinds[index]] += KIND_STEP * (result - ofKinds[kinds[index]]);
}
