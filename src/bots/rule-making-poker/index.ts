export { pokerExpertBot } from './expert/expert.js';
export { pokerHeuristicBot } from './heuristic.js';
export type { AnyPoker, PokerBot } from './poker-bot.js';
