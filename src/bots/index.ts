/**
 * Bots that see only their own view, a coach, and matches and tournaments to compare bots. Bots repeat within a
 * release, and may get stronger between releases.
 *
 * @module tablerules/bots
 */

export * from '../tournament/index.js';
export { type AsyncBot, type Bot, randomBot } from './bot.js';
export * from './coach/index.js';
export * from './rule-making-poker/index.js';
export * from './search/index.js';
export * from './voodoo-prince/index.js';
