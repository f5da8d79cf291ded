export { type Balance, type BalanceOptions, measureBalance } from './balance.js';
export { type Comparison, type ComparisonOptions, compareBots } from './compare.js';
export { mergeResults } from './merge.js';
export { type MatchOptions, type MatchResult, playMatch } from './play-match.js';
export { runTournament, type TournamentGame, type TournamentOptions } from './run.js';
export type {
  Entrant,
  Estimate,
  Histogram,
  Standing,
  TournamentFailure,
  TournamentProgress,
  TournamentResult,
} from './types.js';
export type { TournamentSignal } from './waiting.js';
