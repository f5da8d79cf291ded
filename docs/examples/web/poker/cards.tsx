import type { JSX } from 'preact';
import {
  type Card,
  type PartResult,
  type RuleCard,
  ruleColor,
  standardDeck,
} from 'tablerules/rule-making-poker';
import { describeCard, describeRule, ruleName } from 'tablerules/text';
import { useWords } from '../words/index.js';

export function Face({ card }: { card: Card }): JSX.Element {
  const words = useWords();
  const name = describeCard(card, words.language);
  const isRed = /^(.[dh]|red-joker)$/.test(card);
  const isJoker = card.endsWith('joker');
  return (
    <span class={isRed ? 'face red' : 'face'} role="img" aria-label={name}>
      {isJoker ? (
        <>
          <span>{isRed ? '♥♦' : '♠♣'}</span>
          <small>{words.poker.joker}</small>
        </>
      ) : (
        <b>{name}</b>
      )}
    </span>
  );
}

export function ruleCard(id: string): RuleCard {
  return standardDeck.rules.filter((rule) => rule.id === id)[0];
}

const SHAPES = { black: '■', red: '▼', blue: '★' };

export function Rule({ id }: { id: string }): JSX.Element {
  const { language } = useWords();
  const rule = ruleCard(id);
  const color = ruleColor(rule);
  return (
    <span class="rule">
      <b class={color}>
        <span aria-hidden="true">{SHAPES[color]}</span> {ruleName(rule, language)}
      </b>{' '}
      <small>{describeRule(rule, language)}</small>
    </span>
  );
}

/** The cards that earned a rule's points, each joker with the card that it stood for. */
export function Groups({ groups, faces }: PartResult): JSX.Element {
  const { language } = useWords();
  const standIns: Partial<Record<Card, Card>> = faces;
  function show(card: Card): string {
    const face = standIns[card];
    const name = describeCard(card, language);
    return face ? `${name} (${describeCard(face, language)})` : name;
  }
  return (
    <>
      {groups.map((group) => (
        <span class="group" key={String(group)}>
          {group.map(show).join(' ')}{' '}
        </span>
      ))}
    </>
  );
}
