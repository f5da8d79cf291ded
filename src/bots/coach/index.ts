export { type ActionAnalysis, analyze } from './analyze.js';
export { botFor } from './bot-for.js';
export type { Level } from './coach.js';
export { type ReviewedMove, review } from './review.js';
