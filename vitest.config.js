import { defineConfig } from 'vitest/config';

const project = (name, test) => ({ test: { name, include: [`tests/${name}/**/*.test.js`], ...test } });

export default defineConfig({
  test: {
    projects: [
      project('web', { testTimeout: 60_000 }),
      project('browser', {
        testTimeout: 60_000,
        hookTimeout: 60_000,
        globalSetup: 'tests/browser/build.js',
        expect: { poll: { timeout: 10_000 } },
      }),
      project('package', {
        testTimeout: 300_000,
        hookTimeout: 300_000,
        globalSetup: 'tests/package/pack.js',
        expect: { poll: { timeout: 30_000 } },
      }),
    ],
  },
});
