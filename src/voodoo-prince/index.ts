/**
 * Voodoo Prince: the game, its house rules, its tricks, real tables, and a simulator for search.
 *
 * @module tablerules/voodoo-prince
 */
export type { Outcome } from '../core/types.js';
export { type Followed, follow } from './follow/follow.js';
export type { RoundResult, SeenRound, TableLog } from './follow/log.js';
export { type RoundScore, scoreRound, type TrickLog } from './follow/score-round.js';
export { createVoodooPrince, marshmallowTest, type VoodooPrince, voodooPrince } from './game.js';
export { type Card, COLORS, type Color, type Rank } from './model/cards.js';
export type { HouseRules, HouseRulesInput } from './model/house-rules.js';
export { actionToMove, MOVE_COUNT, moveToAction } from './model/moves.js';
export type { Action, Event, Options, Phase, Play, State, Trick, Types, View } from './model/types.js';
export { cardParts, formatCard, parseCard, parseColor } from './notation/cards.js';
export { resolveTrick, type TrickInput, type TrickResult } from './play/resolve-trick.js';
export { createSimulator, type Simulator } from './simulator/simulator.js';
export { type SolvedAction, solveRound } from './simulator/solver/solve-round.js';
