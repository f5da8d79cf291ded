export { pokerHeuristicBot } from './heuristic.js';
