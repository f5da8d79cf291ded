// Mutation testing of one game's code, outside CI. docs/architecture.md has the command.
const game = process.env.GAME;

export default {
  testRunner: 'vitest',
  vitest: { configFile: 'test/mutation/vitest.config.ts', related: false },
  // The standard deck is data, and the notation is no rule.
  mutate: [`src/${game}/**/*.ts`, '!**/{standard,notation}.ts', '!**/notation/**'],
  tempDirName: '.tmp/stryker',
  reporters: ['clear-text', 'progress-append-only', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  jsonReporter: { fileName: `.tmp/mutants-${game}.json` },
  // Three times the default, so that a slow run of a surviving mutant does not pass for a hang.
  timeoutMS: 15_000,
};
