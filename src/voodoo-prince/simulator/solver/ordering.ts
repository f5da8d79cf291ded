/**
 * Which cards the solver tries first. It learns that as it goes, from how often a card has got its player's way: both
 * the card itself, against the same winning card, and cards of its kind. It also prefers cards that leave less to search.
 * The order changes the time, never the result.
 */
import { countBits, highestBit } from '../../../core/bits.js';
import { times } from '../../../core/lists.js';
import type { Seat } from '../../../core/types.js';
import {
  CARDS,
  type CardId,
  COLORS,
  type ColorId,
  cardId,
  colorOf,
  hasColor,
  NO_COLOR,
  rankOf,
} from '../../model/cards.js';
import { MAX_HAND_SIZE, MAX_PLAYERS } from '../../model/house-rules.js';
import type { Rules } from '../../model/rulebook.js';
import { allowedColors, nextPlayerIn, winningCard } from '../../model/rules.js';
import * as p from '../position.js';
import type { TrickStart } from './survey.js';

/** How far one result moves the merit of a card, and that of its kind. */
const CARD_STEP = 0.2;
const KIND_STEP = 0.04;

/** Stands for the winning card before anyone has led. */
const LEAD = 80;

/** A card's role; whether the trick would split; whether it is a trump; its place in its player's hand. */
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

/** The ranks of a colour that would be winning the trick, the doll aside. */
function ranksThatWin(color: ColorId, winning: CardId, trump: ColorId): number {
  if (color === colorOf(winning)) return -2 << rankOf(winning);
  return winning === LEAD || color === trump ? -1 : 0;
}

/** From 0 to 3: whether some of these ranks lie below a card's bit, and whether some lie above it. */
function placeAmong(ranks: number, bit: number): number {
  return 2 * +((ranks & (bit - 1)) !== 0) + +(ranks > bit);
}

/** What each number of answers takes from the merit of a lead. If a lead serves, every answer must be tried. */
const COST_OF_ANSWERS: readonly number[] = /* @__PURE__ */ times(MAX_HAND_SIZE + 1, (count) =>
  Math.log(count || 1),
);

/** A card to a trick that has begun loses this for each of its colour in the hand. With fewer colours, play is simpler. */
const COST_OF_LENGTH = 0.15;

/** About how many different cards a seat can play to a lead of this colour. */
function countAnswers(at: p.Position, seat: Seat, led: ColorId, repeats: Int32Array): number {
  let count = countBits(p.ranksHeld(at, seat, led) & ~repeats[led]);
  if (count > 0) return count;
  for (let color = 0; color < COLORS.length; color++)
    count += countBits(p.ranksHeld(at, seat, color) & ~repeats[color]);
  return count;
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
  const opponent = player === seat ? nextPlayerIn(rules, seat, at) : seat;
  out.row = winning * CARDS.length;
  let count = 0;
  const colors = allowedColors(led, p.holdsLed(at), p.trumpInsteadAt(rules, at, led));
  for (let color = 0; color < COLORS.length; color++) {
    const held = p.ranksHeld(at, player, color);
    const toTry = held & ~repeats[color];
    if (toTry === 0 || !hasColor(colors, color)) continue;
    const cost =
      led === NO_COLOR
        ? COST_OF_ANSWERS[countAnswers(at, opponent, color, repeats)]
        : COST_OF_LENGTH * countBits(held);
    const others = inPlay[color] & ~held;
    const winners = ranksThatWin(color, winning, trump);
    for (let rest = toTry; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const card = cardId(color, highestBit(bit));
      // A lead: whether others hold lower and higher cards. Any other card: whether it follows, and whether it wins.
      const role =
        led === NO_COLOR ? 4 + placeAmong(others, bit) : 2 * +(color !== led) + +((winners & bit) !== 0);
      const splits = +((rules.splitBits & (winners & bit || 1 << rankOf(winning))) !== 0);
      const kind =
        situation * KINDS + ((role * 2 + splits) * 2 + +(color === trump)) * 4 + placeAmong(held ^ bit, bit);
      const merit = ofCards[out.row + card] + ofKinds[kind] - cost;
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
