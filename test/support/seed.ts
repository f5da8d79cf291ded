import * as fc from 'fast-check';

// Every run is the same. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
