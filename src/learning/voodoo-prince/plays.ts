import type { Seat } from '../../core/types.js';
import type { Rules } from '../../voodoo-prince/internal.js';
import {
  CARDS,
  type CardId,
  COLORS,
  type ColorId,
  colorOf,
  trumpInstead,
  voidShown,
} from '../../voodoo-prince/internal.js';

/**
 * The plays of some tricks as flat numbers. Reading tricks is most of the cost of an observation, so an environment keeps
 * these from step to step.
 */
export class Plays {
  /** Three numbers for each play: the seat, the card, and the number of the trick. */
  readonly list: Uint8Array = new Uint8Array(3 * CARDS.length);
  /** How much of `list` is in use. */
  length = 0;
  /** The number of the last trick. */
  tricks = 0;
  /** Bit `5 × seat + colour` for each colour that a seat has shown that it lacks. */
  voids = 0;

  /** Starts again, after so many tricks of the round. */
  clear(tricks: number): void {
    this.length = 0;
    this.tricks = tricks;
    this.voids = 0;
  }

  /** Adds a trick, finished or not. Its cards are names in a view, and ids in a state. */
  add<Card>(
    rules: Rules,
    trump: ColorId,
    plays: readonly { readonly player: Seat; readonly card: Card }[],
    id: (card: Card) => CardId,
  ): void {
    const { list } = this;
    const number = ++this.tricks;
    let led = 0;
    let trumpLies = false;
    for (let i = 0; i < plays.length; i++) {
      const { player } = plays[i];
      const card = id(plays[i].card);
      const color = colorOf(card);
      if (i === 0) led = color;
      list[this.length++] = player;
      list[this.length++] = card;
      list[this.length++] = number;
      this.voids |=
        voidShown(color, led, trumpInstead(rules, led, trump, trumpLies)) << (COLORS.length * player);
      if (color === trump) trumpLies = true;
    }
  }
}
