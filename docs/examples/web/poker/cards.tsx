import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import {
  type Card,
  type Deck,
  type RuleCard,
  type RuleResult,
  ruleColor,
  standardDeck,
} from 'tablerules/rule-making-poker';
import { describeCard, describeRule, ruleName, ruleText } from 'tablerules/text';
import { DeckContext, useWords } from '../words/index.js';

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

export function useDeck(): Deck {
  return useContext(DeckContext) ?? standardDeck;
}

export function ruleCard(deck: Deck, id: string): RuleCard {
  return deck.rules.filter((rule) => rule.id === id)[0];
}

/** What a rule does, and then its own text, unless that has been said. */
export function ruleLines(rule: RuleCard, language: string): { effect: string; text: string | null } {
  const effect = describeRule(rule, language);
  const text = ruleText(rule, language)?.trim();
  return { effect, text: text && !effect.includes(text) ? text : null };
}

/** Each colour has a shape too, for people who cannot tell the colours apart, and for printers that have none. */
export const SHAPES = { black: '■', red: '▼', blue: '★' };

export function Rule({ id }: { id: string }): JSX.Element {
  const { language } = useWords();
  const rule = ruleCard(useDeck(), id);
  const { effect, text } = ruleLines(rule, language);
  const color = ruleColor(rule);
  return (
    <span class="rule">
      <b class={color}>
        <span aria-hidden="true">{SHAPES[color]}</span> {ruleName(rule, language)}
      </b>{' '}
      <small>
        {effect} {text && <i>{text}</i>}
      </small>
    </span>
  );
}

/** The cards that earned a rule's points, each joker with the card that it stood for. */
export function Groups({ groups, faces }: RuleResult['parts'][number]): JSX.Element {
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
