export { type IsmctsOptions, ismctsBot } from './ismcts.js';
