import { defineConfig } from 'vitest/config';

const api = (database: string) => ({
  extends: true as const,
  test: { name: database, include: ['tests/api/**/*.test.ts'], env: { TEST_DATABASE: database } },
});

export default defineConfig({
  test: {
    testTimeout: 150_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      { extends: true, test: { name: 'cli', include: ['tests/cli/**/*.test.ts'] } },
      { extends: true, test: { name: 'formats', include: ['tests/formats/**/*.test.ts'] } },
      { extends: true, test: { name: 'operations', include: ['tests/operations/**/*.test.ts'] } },
      // It needs the registry and compiles SQLite, which takes minutes.
      ...(process.env.TEST_INSTALL
        ? [{ extends: true as const, test: { name: 'install', include: ['tests/install/**/*.test.ts'] } }]
        : []),
      api('sqlite'),
      ...(process.env.TEST_DATABASE_URL ? [api('postgres')] : []),
    ],
  },
});
