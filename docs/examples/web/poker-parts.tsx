import {
  type Card,
  type Cell,
  formatCard,
  type PartResult,
  type Placement,
  ruleColor,
  standardDeck,
} from 'tablerules/rule-making-poker';
import { describeCard, describeRule, type Language, ruleName } from 'tablerules/text';
import { LABELS } from './labels.js';

export function Face({ card, language }: { card: Card; language: Language }) {
  const isRed = /^(.[dh]|red-joker)$/.test(card);
  return (
    <span class={isRed ? 'face red' : 'face'} role="img" aria-label={describeCard(card, language)}>
      {formatCard(card)}
    </span>
  );
}

const RULE_SYMBOLS = { black: '■', red: '▼', blue: '★' };

export function Rule({ id, language }: { id: string; language: Language }) {
  const [rule] = standardDeck.rules.filter((one) => one.id === id);
  const color = ruleColor(rule);
  return (
    <span class="rule">
      <b class={color}>
        {RULE_SYMBOLS[color]} {ruleName(rule, language)}
      </b>
      <small>{describeRule(rule, language)}</small>
    </span>
  );
}

/** The groups that a rule scored, each joker with the face that it took. */
export function Groups({ groups, faces }: PartResult) {
  const standIns: Partial<Record<Card, Card>> = faces;
  const show = (card: Card): string => [card, standIns[card] ?? []].flat().map(formatCard).join('=');
  return groups.map((group) => (
    <span class="group" key={String(group)}>
      {group.map(show).join(' ')}
    </span>
  ));
}

/** With `place`, the empty cells in and around the field are buttons. */
export function Field(props: {
  field: readonly Placement[];
  legal: readonly Cell[];
  place?: (cell: Cell) => void;
  language: Language;
}) {
  const { field, legal, place, language } = props;
  const span = (axis: keyof Cell): number[] => {
    const used = field.map((placement) => placement[axis]);
    if (used.length === 0) return [0];
    const first = Math.min(...used) - (place ? 1 : 0);
    const last = Math.max(...used) + (place ? 1 : 0);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const cell = (row: number, col: number) => {
    const isHere = (other: Cell): boolean => other.row === row && other.col === col;
    const card = field.find(isHere)?.card;
    const key = `${row} ${col}`;
    if (card) return <Face key={key} card={card} language={language} />;
    if (!place) return <span key={key} />;
    const isLegal = legal.some(isHere);
    return (
      <button
        type="button"
        key={key}
        class={isLegal ? 'cell legal' : 'cell'}
        tabIndex={isLegal ? 0 : -1}
        aria-label={LABELS[language].cell(row, col)}
        onClick={() => place({ row, col })}
      >
        {isLegal && '+'}
      </button>
    );
  };
  return (
    <div class="field" style={{ gridTemplateColumns: `repeat(${span('col').length}, auto)` }}>
      {span('row').flatMap((row) => span('col').map((col) => cell(row, col)))}
    </div>
  );
}
