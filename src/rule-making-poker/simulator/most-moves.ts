/** A bound on the number of legal moves in any later position. It follows how many rules can still come into play. */
import { sorted, sum } from '../../core/lists.js';
import { MAX_CUSTOM_CHOICES } from '../abilities/custom-calls.js';
import type { PickName } from '../abilities/definition.js';
import { definitionOf } from '../abilities/kinds.js';
import type { Ability } from '../model/abilities.js';
import { CARDS } from '../model/cards.js';
import { CELLS } from '../model/field/placement.js';
import type { RuleCard } from '../model/rule-card.js';
import { MAX_PLAYERS } from '../model/schemas.js';
import { MAX_USES } from '../play/legal-actions.js';
import type { Position } from './position.js';

/** With no more rules than this, the bound is the same in every position, so one array serves all simulators. */
const SMALL_DECK = 100;

/** How many rules can be held at one time: by all seats together, and by one of them. */
interface Held {
  readonly all: number;
  readonly own: number;
}

function mostHeld(rules: readonly RuleCard[], start: Position): Held {
  const kinds = rules.map(({ ability }) => ability?.kind);
  if (rules.length <= SMALL_DECK || kinds.includes('custom')) return { all: rules.length, own: rules.length };
  // Each round but this one puts fewer cards back under the deck than it turned up from there.
  const rounds = start.cardsLeft + start.seats.length + 1;
  // A seizure can give every seat another turn.
  const seizures = kinds.filter((kind) => kind === 'seize-turn').length;
  const ownTurns = rounds + seizures;
  // In a turn a seat gets one rule. It gets a second one if it uses the first, and keeps it.
  const gain = rules.some(({ ability }) => ability?.reusable) ? 2 : 1;
  const held = start.seats.map(({ ruleCount }) => ruleCount);
  const all = Math.min(rules.length, sum(held) + gain * ownTurns * held.length);
  const canPileUp = rules.some(({ giveAway, passesLeft }) => giveAway || passesLeft);
  return { all, own: canPileUp ? all : Math.min(all, Math.max(...held) + gain * ownTurns) };
}

function mostChoices(kind: Ability['kind'], own: number, theirs: number, rules: number): number {
  if (kind === 'custom') return MAX_CUSTOM_CHOICES;
  const most: Readonly<Record<PickName, number>> = {
    ownRule: own - 1,
    theirRule: theirs,
    discardedRule: rules,
    ownCard: CELLS,
    otherCard: CELLS,
    theirCard: CARDS.length,
    openCard: CARDS.length,
    cell: CELLS,
    seat: MAX_PLAYERS,
  };
  return definitionOf(kind).picks.reduce((product, name) => product * most[name], 1);
}

/** Every card in every cell, every rule to take, the pass, and the uses of the hand that has the most. */
function boundFor(rules: readonly RuleCard[], held: Held): number {
  const copies = new Map<Ability['kind'], number>();
  for (const { ability } of rules) if (ability) copies.set(ability.kind, (copies.get(ability.kind) ?? 0) + 1);
  let mostUses = 0;
  for (let own = 1; own <= held.own; own++) {
    const kinds = [...copies].map(([kind, count]) => ({
      count,
      choices: mostChoices(kind, own, held.all - own, rules.length),
    }));
    let room = own;
    let uses = 0;
    for (const { count, choices } of sorted(kinds, (a, b) => b.choices - a.choices)) {
      uses += Math.min(count, room) * choices;
      room -= Math.min(count, room);
    }
    mostUses = Math.max(mostUses, uses);
  }
  return CARDS.length * CELLS + rules.length + 1 + Math.min(mostUses, MAX_USES);
}

export function mostMoves(start: Position): number {
  const { book, moveBounds } = start.setting;
  const held = mostHeld(book.deck.rules, start);
  const key = `${held.all} ${held.own}`;
  const bound = moveBounds.get(key) ?? boundFor(book.deck.rules, held);
  moveBounds.set(key, bound);
  return bound;
}
