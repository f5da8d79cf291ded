export { type ActionAnalysis, analyze, ismctsBot } from './ismcts.js';
export type { IsmctsOptions, SearchOptions } from './options.js';
