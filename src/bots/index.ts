/**
 * Bots that see only their own view, and matches and tournaments to compare them. They repeat within a release, and
 * may get stronger between releases.
 *
 * @module tablerules/bots
 */

export * from '../tournament/index.js';
export { type AsyncBot, type Bot, randomBot } from './bot.js';
export * from './rule-making-poker/index.js';
export * from './search/index.js';
export * from './voodoo-prince/index.js';
