import { defineConfig } from 'vitest/config';

const shared = { setupFiles: ['test/support/seed.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    coverage: { include: ['src'] },
    projects: [
      // The source alone. No test changes a module, so the files can share a worker.
      {
        test: {
          ...shared,
          name: 'source',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{built,browser}/**'],
          isolate: false,
        },
      },
      // These two run what is in dist/.
      { test: { ...shared, name: 'built', include: ['test/built/*.test.ts'] } },
      { test: { ...shared, name: 'browser', include: ['test/browser/*.test.ts'] } },
    ],
  },
});
