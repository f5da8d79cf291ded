/** Where the figures of each field are kept during one decision. */
import type { Grid } from '../../../rule-making-poker/internal.js';
import { cardOf, listOf, type Pile, sizeOf } from '../../../rule-making-poker/internal.js';
import { type CardSet, cardSetOf } from './card-set.js';

/** The figures of one field. What has not been worked out is absent or `null`. */
export class Sheet {
  readonly placements: readonly number[];
  readonly cards: CardSet;
  /** The sheet of the first field with the same cards. It keeps all that does not depend on the layout. */
  ofCards: Sheet = this;
  /** By rule. */
  readonly points: (number | undefined)[];
  readonly held: (number | undefined)[];
  awaitedByLayout: number | null = null;
  awaitedByCards: number | null = null;
  /** The cards that the field can still get. */
  toCome: CardSet | null = null;
  /** The field in each of some futures. */
  grown: readonly Grid[] | null = null;

  constructor(placements: readonly number[], rules: number) {
    this.placements = placements;
    this.cards = cardSetOf(placements.map(cardOf));
    this.points = new Array(rules);
    this.held = new Array(rules);
  }
}

function isFor({ placements }: Sheet, field: Pile): boolean {
  if (placements.length !== sizeOf(field)) return false;
  for (let index = 0; index < placements.length; index++)
    if (placements[index] !== field[index + 1]) return false;
  return true;
}

/** The sheets of one seat. */
export class Sheets {
  private readonly rules: number;
  private readonly byLayout = new Map<string, Sheet>();
  private readonly byCards = new Map<string, Sheet>();
  /** Most moves leave most fields alone. */
  private last: Sheet | null = null;

  constructor(rules: number) {
    this.rules = rules;
  }

  find(field: Pile): Sheet {
    if (this.last && isFor(this.last, field)) return this.last;
    const placements = listOf(field, (placement) => placement);
    const key = String.fromCharCode(...placements);
    this.last = this.byLayout.get(key) ?? this.add(key, placements);
    return this.last;
  }

  private add(key: string, placements: readonly number[]): Sheet {
    const sheet = new Sheet(placements, this.rules);
    const cardsKey = String.fromCharCode(...placements.map(cardOf).sort((a, b) => a - b));
    sheet.ofCards = this.byCards.get(cardsKey) ?? sheet;
    this.byCards.set(cardsKey, sheet.ofCards);
    this.byLayout.set(key, sheet);
    return sheet;
  }
}
