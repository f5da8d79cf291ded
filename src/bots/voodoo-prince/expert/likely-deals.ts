/** Deals of the hidden cards in which each seat tends to hold what its plays suggest. */
import { listBits, lowestBit } from '../../../core/bits.js';
import type { Random } from '../../../core/random.js';
import type { Seat } from '../../../core/types.js';
import type { Rules, State } from '../../../voodoo-prince/internal.js';
import * as p from '../../../voodoo-prince/internal.js';
import {
  ASIDE,
  CARDS,
  type CardId,
  COLORS,
  cardId,
  colorOf,
  createRedealer,
  drawFraction,
  hasColor,
  rankOf,
  ranksUnseen,
  redeal,
  slotOf,
} from '../../../voodoo-prince/internal.js';
import { listClues } from './clues.js';

/** How many swaps are tried in a deal, for each hidden card. */
const SWAPS_PER_CARD = 3;

/** The cards that a seat cannot see, ascending. */
function hiddenCards(at: p.Position, viewer: Seat): CardId[] {
  return COLORS.flatMap((_, color) =>
    listBits(ranksUnseen(at, viewer, color)).map((rank) => cardId(color, rank)),
  );
}

function placeOf(holder: number, card: CardId): number {
  return holder * CARDS.length + card;
}

/** Gives a function that deals `at` again, which is the position of `state`, for the seat to move. `weights` has one for each clue. */
export function likelyDeals(
  rules: Rules,
  state: State,
  weights: Float64Array,
  at: p.Position,
  random: Random,
): () => void {
  const viewer = at[p.PLAYER];
  const cards = hiddenCards(at, viewer);
  const redealer = createRedealer(rules.players);
  /** For each holder and card, how much likelier that holder is to have it than the cards set aside are. */
  const odds = new Float64Array(placeOf(ASIDE + 1, 0));
  listClues(rules, state, cards, (seat, card, clue) => {
    odds[placeOf(seat, card)] += weights[clue];
  });
  for (let holder = 0; holder <= ASIDE; holder++) {
    const voids = holder === ASIDE ? 0 : at[p.VOIDS + holder];
    for (const card of cards) {
      odds[placeOf(holder, card)] = hasColor(voids, colorOf(card))
        ? 0
        : Math.exp(odds[placeOf(holder, card)]);
    }
  }
  const holders = new Uint8Array(CARDS.length);

  function readHolders(): void {
    for (let holder = 0; holder <= ASIDE; holder++) {
      for (let color = 0; color < COLORS.length; color++) {
        for (let rest = p.ranksHeld(at, holder, color); rest !== 0; rest &= rest - 1) {
          holders[cardId(color, lowestBit(rest))] = holder;
        }
      }
    }
  }

  function pass(card: CardId, from: number, to: number): void {
    at[p.HANDS + slotOf(from, colorOf(card))] ^= 1 << rankOf(card);
    at[p.HANDS + slotOf(to, colorOf(card))] ^= 1 << rankOf(card);
    holders[card] = to;
  }

  /** A step of Metropolis' method: two cards change places, as often as that makes the deal likelier. */
  function trySwap(card: CardId): void {
    const luck = drawFraction(random) * cards.length;
    const other = cards[luck | 0];
    const from = holders[card];
    const to = holders[other];
    const before = odds[placeOf(from, card)] * odds[placeOf(to, other)];
    const after = odds[placeOf(to, card)] * odds[placeOf(from, other)];
    if ((luck - (luck | 0)) * before >= after) return;
    pass(card, from, to);
    pass(other, to, from);
  }

  return () => {
    redeal(redealer, at, true, viewer, random);
    readHolders();
    for (let round = 0; round < SWAPS_PER_CARD; round++) for (const card of cards) trySwap(card);
  };
}
