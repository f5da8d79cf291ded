export { mergeResults } from './merge.js';
export type { TournamentGame, TournamentOptions, TournamentProgress } from './options.js';
export { type MatchOptions, type MatchResult, playMatch } from './play-match.js';
export { runTournament } from './run.js';
export type {
  DealCounts,
  Estimate,
  Histogram,
  PairedResult,
  Standing,
  TournamentFailure,
  TournamentResult,
} from './types.js';
export type { TournamentSignal } from './waiting.js';
