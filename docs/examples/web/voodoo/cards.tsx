import type { JSX } from 'preact';
import { describeCard, describeColor } from 'tablerules/text';
import { type Card, type Color, cardParts, type View } from 'tablerules/voodoo-prince';
import { useWords } from '../words/index.js';

/** Each colour has a shape too, for people who cannot tell the colours apart. */
const SHAPES: Record<Color, string> = { red: '●', yellow: '★', green: '▲', blue: '■', purple: '◆' };

export function Face({ card, view }: { card: Card; view: View }): JSX.Element {
  const words = useWords();
  const rules = view.houseRules;
  const { color, rank } = cardParts(card);
  return (
    <span class={`face ${color}`} role="img" aria-label={describeCard(card, words.language)}>
      <b>{rank}</b>
      <span>{SHAPES[color]}</span>
      <small>
        {rules.doll && rank === 0 && words.voodoo.doll}
        {rules.splitRanks.includes(rank) && '×2'}
      </small>
    </span>
  );
}

export function ColorName({ color }: { color: Color }): JSX.Element {
  return (
    <b class={color}>
      <span aria-hidden="true">{SHAPES[color]}</span> {describeColor(color, useWords().language)}
    </b>
  );
}

export function Trump({ color }: { color: Color | null }): JSX.Element {
  const { voodoo } = useWords();
  if (color === null) return <span class="tag">{voodoo.noTrump}</span>;
  return (
    <span class="tag">
      {voodoo.trump}: <ColorName color={color} />
    </span>
  );
}
