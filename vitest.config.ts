import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 } },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // A browser can fail to start or answer on a busy machine. A test that is retried says so in the report.
          retry: process.env.CI ? 1 : 0,
          fileParallelism: false,
          globalSetup: 'test/support/get-browsers.ts',
          expect: { poll: { timeout: 20_000, interval: 100 } },
        },
      },
    ],
  },
});
