export { ruleColor } from './color.js';
export { parseDeck } from './parse.js';
export { standardDeck } from './standard.js';
export type * from './types.js';
