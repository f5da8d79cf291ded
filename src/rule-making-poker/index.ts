/**
 * Rule Making Poker: the game, its rule cards and their scoring.
 *
 * @module tablerules/rule-making-poker
 */

export type * from './abilities/types.js';
export type { Card, Face, Joker, Rank, Suit } from './cards.js';
export type { AnyCustom, Custom, CustomAbility } from './custom/functions.js';
export type { CustomScore, ExplainedPoints, ExplainedScore, ScoreContext } from './custom/score.js';
export * from './deck/index.js';
export { freeCells, isLegalField } from './field/checked.js';
export type { Cell, Placement } from './field/placement.js';
export { follow } from './follow/follow.js';
export type * from './follow/types.js';
export { createRuleMakingPoker, type FullGame, type RuleMakingPoker, ruleMakingPoker } from './game.js';
export type { HouseRules, HouseRulesInput } from './house-rules.js';
export { type Judgement, judgeTable } from './judge-table.js';
export { formatCard, formatField, parseCard, parseField } from './notation.js';
export * from './scoring/index.js';
export * from './search/index.js';
export type * from './types.js';
