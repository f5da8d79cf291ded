export { parseDeck } from './parse.js';
export { ruleColor } from './rule-card.js';
export { standardDeck } from './standard.js';
export type * from './types.js';
