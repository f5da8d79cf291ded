export { createSimulator } from './create-simulator.js';
export type { Simulator } from './simulator.js';
