export { type MatchOptions, type MatchResult, playMatch } from './match.js';
export { mergeResults, type TournamentFailure, type TournamentResult } from './results.js';
export { runTournament, type TournamentOptions, type TournamentProgress } from './run.js';
export type { Estimate, Histogram, Standing } from './standings.js';
