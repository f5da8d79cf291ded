export { ismctsBot } from './ismcts.js';
export type { SearchOptions } from './options.js';
