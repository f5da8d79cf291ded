export { pokerExpertBot } from './expert/expert.js';
export { pokerHeuristicBot } from './heuristic.js';
