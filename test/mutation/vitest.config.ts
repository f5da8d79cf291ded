import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The files of worked cases go first, since they kill most mutants in a fraction of the time. */
class QuickFirst extends BaseSequencer {
  async sort(files) {
    const order = [
      'rules',
      'load',
      'notation',
      'custom',
      'stored',
      'deck',
      'layout',
      'simulator',
      'sample',
      'scoring',
    ];
    const rank = ({ moduleId }) => order.findIndex((name) => moduleId.endsWith(`/${name}.test.ts`)) >>> 0;
    return files.toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    // The laws and the hostile input would add hours. Without them the score is a lower bound.
    include: [`test/${process.env.GAME}/*.test.ts`, 'test/stored.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    sequence: { sequencer: QuickFirst },
    isolate: false,
    testTimeout: 120_000,
  },
});
