export { scoreTable } from './score-table.js';
export type * from './types.js';
