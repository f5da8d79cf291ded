/**
 * Rule Making Poker: the game, its rule cards and their scoring.
 *
 * @module tablerules/rule-making-poker
 */
export { ruleColor } from './deck/color.js';
export { parseDeck } from './deck/parse.js';
export { standardDeck } from './deck/standard.js';
export { follow } from './follow/follow.js';
export type { Followed, TableLog } from './follow/types.js';
export { createRuleMakingPoker, type RuleMakingPoker, ruleMakingPoker } from './game.js';
export type { Ability } from './model/abilities.js';
export type { Card, Face, Joker, Rank, Suit } from './model/cards.js';
export type { Custom, CustomAbility, ExplainedScore, ScoreContext } from './model/custom.js';
export { freeCells, isLegalField } from './model/field/checked.js';
export type { Cell, Placement } from './model/field/placement.js';
export type { HouseRules, HouseRulesInput } from './model/house-rules.js';
export type { Holding, PlayerResult, RuleResult } from './model/results.js';
export type { Deck, RuleCard, RuleId } from './model/rule-card.js';
export type { Filter, Pattern, Range, Score, Shape } from './model/scores.js';
export type {
  AbilityTable,
  Action,
  Choice,
  Effect,
  Event,
  Options,
  Outcome,
  Pending,
  Phase,
  State,
  Table,
  Types,
  View,
} from './model/types.js';
export { formatCard, formatField } from './notation/format.js';
export { parseCard } from './notation/parse-card.js';
export { parseField } from './notation/parse-field.js';
export { type Judgement, judgeTable } from './play/judge-table.js';
export { scoreTable } from './play/score-table.js';
export { createSimulator } from './simulator/create-simulator.js';
export type { Simulator } from './simulator/simulator.js';
