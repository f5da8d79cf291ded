/** All that the rest of the library may import from this game, besides its public names. */

export { checkDeck } from './deck/check.js';
export { fingerprintOf } from './deck/fingerprint.js';
export { type Rulebook, rulebookOf } from './deck/rulebook.js';
export { standardDeck } from './deck/standard.js';
export { makePoker, type RuleMakingPoker, ruleMakingPoker } from './game.js';
export {
  CARDS,
  type Card,
  FACES,
  isCard,
  isJoker,
  RANKS,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from './model/cards.js';
export type { Custom } from './model/custom.js';
export { blameDeck, named } from './model/deck-code.js';
export { CHOICE_CAUSES } from './model/faults.js';
export { SIDE } from './model/field/cell-set.js';
export { nextCells } from './model/field/openings.js';
export { CELLS, type Cell, type Frame, hasRoom, type Placement } from './model/field/placement.js';
export { type HouseRules, mapHouseRules, resolveHouseRules } from './model/house-rules.js';
export type { PartResult } from './model/results.js';
export { type Deck, partsOf, type RuleCard, type RuleId, scoresOf, sharedParts } from './model/rule-card.js';
export { ruleCard } from './model/rules-in-play.js';
export { MAX_PLAYERS, MIN_PLAYERS } from './model/schemas.js';
export {
  type Conditional,
  type CountScore,
  type DistinctScore,
  type FewestScore,
  type Filter,
  type GroupsScore,
  groupSize,
  type MostScore,
  type MultiplyScore,
  type OfField,
  type Score,
} from './model/scores.js';
export { aDeckHasRunOut, cardsLeft, currentPlayer } from './model/state.js';
export type {
  Action,
  CardPlace,
  Event,
  Options,
  Phase,
  RulePlace,
  State,
  Table,
  Types,
  View,
} from './model/types.js';
export { formatCard } from './notation/format.js';
export { parseCard } from './notation/parse-card.js';
export { pokerNotation } from './notation/record.js';
export { legalActions } from './play/legal-actions.js';
export { advance } from './play/reducer.js';
export { sample, standIn } from './play/sample.js';
export { decideOutcome, drawFromSeed, totalScores } from './play/winner.js';
export { CardTest } from './scoring/filter.js';
export { Grid } from './scoring/grid.js';
export { sumRange } from './scoring/groups/conditions.js';
export { setsWithShape } from './scoring/groups/shapes.js';
export type { Holder } from './scoring/part.js';
export { createScorer, type Scorer } from './scoring/scorer.js';
export { plainSpelling, RANK_SPELLINGS, SUIT_SPELLINGS } from './scoring/spellings.js';
export { actionOf } from './simulator/actions.js';
export { createHolders, readHolders, SeatHolder } from './simulator/holders.js';
export { cardOf, headOf, TAKE_CARD, USE_RULE } from './simulator/moves.js';
export { listOf, type Pile, sizeOf } from './simulator/pile.js';
export { listMoves, makeMove } from './simulator/play.js';
export { cardSlot, copyPosition, type Position, type Snapshot, snapshotOf } from './simulator/position.js';
export { redeal } from './simulator/redeal.js';
export { positionOf } from './simulator/simulator.js';
export { directionOf, finalistsOf } from './simulator/standings.js';
export { ACTS, ruleHas, SEIZES, WINS_ON_TIE } from './simulator/traits.js';
