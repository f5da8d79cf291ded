/** All that the rest of the library may import from this game, besides its public names. */

export { makeVoodoo, type VoodooPrince, voodooPrince } from './game.js';
export {
  CARDS,
  type CardId,
  COLORS,
  type Color,
  type ColorId,
  cardId,
  colorIdOf,
  colorOf,
  hasColor,
  idOf,
  MAX_RANK,
  NO_COLOR,
  rankOf,
} from './model/cards.js';
export {
  type CountRules,
  type HouseRulesInput,
  MAX_HAND_SIZE,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type PlayerCount,
} from './model/house-rules.js';
export { ACTIONS, actionToMove, FIRST_TRUMP_MOVE, MOVE_COUNT } from './model/moves.js';
export { type Rules, rulebookFor, rulesFor, rulesOfView } from './model/rulebook.js';
export {
  allowedColors,
  dollWins,
  isOut,
  nextPlayerIn,
  pointsForGoingOut,
  pointsForLastPlayer,
  type TwoPlayerScoring,
  trickWorth,
  trumpInstead,
  voidShown,
  winningCard,
} from './model/rules.js';
export type { Action, Options, Phase, State, StoredPlay, Types, View } from './model/types.js';
export { cardParts, parseCard } from './notation/cards.js';
export { VOODOO_NOTATION } from './notation/record.js';
export { ASIDE, slotOf } from './play/dealer.js';
export { drawFraction } from './play/draws.js';
export { applyMove } from './play/reducer.js';
export { SCORINGS } from './play/setup.js';
export { awaitsTrump, phaseOf, totals, trumpOf } from './play/state.js';
export { bestPlay, ledColor, trumpInsteadAfter } from './play/trick.js';
export {
  ALL_TRICKS,
  HAND_SIZES,
  HANDS,
  hasForfeited,
  LEADER,
  LED,
  makeMove,
  NO_CARD,
  NOBODY,
  ON_TABLE,
  PLAYER,
  PLAYERS_IN,
  POINTS,
  type Position,
  ranksHeld,
  scoringOf,
  TOTALS,
  TRICK_RANKS,
  TRICKS_WON,
  TRUMP,
  toPosition,
  UNCHOSEN,
  VOIDS,
} from './simulator/position.js';
export { createRedealer, ranksUnseen, redeal } from './simulator/redeal.js';
export { writeMoves } from './simulator/simulator.js';
export { highestTotal, type Race, raceOf, writeChances } from './simulator/win-chance.js';
