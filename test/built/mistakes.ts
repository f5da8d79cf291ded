// Each marked line must fail to compile, and every other line must pass. types.test.ts checks that.
import { type Fault, ruleMakingPoker, voodooPrince } from 'tablerules';
import { playMatch, randomBot, voodooHeuristicBot } from 'tablerules/bots';
import type { RuleCard } from 'tablerules/rule-making-poker';
import { type Card, cardParts } from 'tablerules/voodoo-prince';

const id = 'rule';

export const rules: RuleCard[] = [
  { id, score: { kind: 'groups', size: 4, shape: 'square', points: 1 } },
  // @ts-expect-error a square has four cards
  { id, score: { kind: 'groups', size: 3, shape: 'square', points: 1 } },
  // @ts-expect-error a full house has five
  { id, score: { kind: 'groups', size: 4, pattern: 'full-house', points: 1 } },
  // @ts-expect-error the ten is T
  { id, score: { kind: 'most', cards: { ranks: ['10'] }, points: 1 } },
  // @ts-expect-error no points
  { id, score: { kind: 'flat' } },
  // @ts-expect-error a key of another kind
  { id, score: { kind: 'flat', points: 1, size: 2 } },
  // @ts-expect-error it does nothing
  { id, giveAway: true },
  // @ts-expect-error a misspelt key
  { id, winsOnTie: true, giveaway: true },
  // @ts-expect-error seizing cannot be reusable
  { id, ability: { kind: 'seize-turn', reusable: true } },
];

const options = { players: 2, seed: 1 };
const state = voodooPrince.setup(options);
// @ts-expect-error a state is opaque
state.hands;
// @ts-expect-error no such card
voodooPrince.reduce(state, { type: 'play-card', player: 0, card: 'red-16' });
// @ts-expect-error the other game's state
ruleMakingPoker.view(state, 0);
playMatch(ruleMakingPoker, options, [randomBot, randomBot]).outcome.decidedBy;
// @ts-expect-error the other game's bot
playMatch(ruleMakingPoker, options, [randomBot, voodooHeuristicBot]);

export const index = (fault: Extract<Fault, { code: 'invalid-record' }>): number | undefined => fault.index;
// @ts-expect-error only a record's fault has an index
export const noIndex = (fault: Extract<Fault, { code: 'invalid-deck' }>): unknown => fault.index;

const { color, rank } = cardParts('blue-12');
export const rebuilt: Card = `${color}-${rank}`;
