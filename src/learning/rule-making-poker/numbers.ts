import type { Cell, Deck, Frame, RuleId } from '../../rule-making-poker/internal.js';
import { CARDS, type Card, FACES } from '../../rule-making-poker/internal.js';
import { known } from '../layout.js';

export type Numbering<Name> = (name: Name) => number;

function numbering<Name extends string>(names: readonly Name[]): Numbering<Name> {
  // An object without a prototype finds a name faster than a `Map`.
  const numbers: Record<string, number | undefined> = Object.create(null);
  names.forEach((name, index) => {
    numbers[name] = index;
  });
  return (name) => known(numbers[name]);
}

/** An observation looks up some fifty cards, and the two letters of a face find it faster than its whole name. */
function cardNumbering(): Numbering<Card> {
  const byName = numbering(CARDS);
  const keyOf = (face: string): number => (face.charCodeAt(0) << 7) | face.charCodeAt(1);
  const faces = new Int8Array(1 << 14).fill(-1);
  for (const face of FACES) faces[keyOf(face)] = byName(face);
  return (card) => (card.length === 2 ? known(faces[keyOf(card)]) : byName(card));
}

/** How cards, rules and cells are numbered, alike in observations and in tokens. */
export interface Numbers {
  readonly rules: number;
  readonly card: Numbering<Card>;
  readonly rule: Numbering<RuleId>;
  /** The row that a field is counted from. */
  top(field: readonly Cell[]): number;
  /** The column that a field is counted from. */
  left(field: readonly Cell[]): number;
}

function firstRow(field: readonly Cell[]): number {
  let first = field.length > 0 ? field[0].row : 0;
  for (let i = 1; i < field.length; i++) first = Math.min(first, field[i].row);
  return first;
}

function firstColumn(field: readonly Cell[]): number {
  let first = field.length > 0 ? field[0].col : 0;
  for (let i = 1; i < field.length; i++) first = Math.min(first, field[i].col);
  return first;
}

export function numbersFor(deck: Deck, frame: Frame): Numbers {
  return {
    rules: deck.rules.length,
    card: cardNumbering(),
    rule: numbering(deck.rules.map((rule) => rule.id)),
    top: frame === 'fixed' ? () => 0 : firstRow,
    left: frame === 'fixed' ? () => 0 : firstColumn,
  };
}
