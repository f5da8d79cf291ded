/**
 * Bots that see only their own view, and matches and tournaments to compare them. They repeat within a release, and
 * may get stronger between releases.
 *
 * @module tablerules/bots
 */
export { type AsyncBot, type Bot, randomBot } from './bot.js';
export { type IsmctsOptions, ismctsBot } from './ismcts.js';
export { type MatchOptions, type MatchResult, playMatch } from './match.js';
export { pokerHeuristicBot } from './poker-heuristic.js';
export { mergeResults, type TournamentFailure, type TournamentResult } from './results.js';
export type { Estimate, Histogram, Standing } from './standings.js';
export { runTournament, type TournamentOptions, type TournamentProgress } from './tournament.js';
export { voodooHeuristicBot } from './voodoo-heuristic.js';
