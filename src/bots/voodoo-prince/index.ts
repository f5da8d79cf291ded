export { voodooExpertBot } from './expert/expert.js';
export { voodooHeuristicBot } from './heuristic.js';
