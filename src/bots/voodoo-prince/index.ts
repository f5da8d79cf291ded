export { voodooHeuristicBot } from './heuristic.js';
