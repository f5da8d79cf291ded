import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: ['test/support/seed.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Node loads the build itself, as it does for users. Through Vite's loader it runs several times slower.
  server: { deps: { external: [/\/dist\//] } },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    coverage: { include: ['src'] },
    projects: [
      // The source alone. No test changes a module, so the files can share a worker.
      {
        test: {
          ...shared,
          name: 'source',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{built,examples,package,engines,browser,queue}/**'],
          isolate: false,
          // Node loads these files too, through tsx. That halves their time.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
        },
      },
      // These run the build. `package` needs the npm registry, `engines` and `browser` need Chromium,
      // and `queue` needs Redis.
      ...['built', 'examples', 'package', 'engines', 'browser', 'queue'].map((name) => ({
        test: { ...shared, name, include: [`test/${name}/*.test.ts`] },
      })),
    ],
  },
});
