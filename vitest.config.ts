import path from 'node:path';
import { defineConfig } from 'vitest/config';

const support = (file: string) => path.join(import.meta.dirname, 'tests/support', file);

const project = (name: string, folder: string, more = {}) => ({
  extends: true as const,
  test: { name, include: [`${folder}/**/*.test.ts`], ...more },
});

const api = (database: string) =>
  project(database, 'tests/api', {
    env: { TEST_DATABASE: database },
    globalSetup: ['tests/support/template-database.ts'],
    alias: { '@node-rs/argon2': support('cheap-argon2.ts') },
  });

export default defineConfig({
  test: {
    // A test that tries every call takes minutes on a busy machine.
    testTimeout: 480_000,
    hookTimeout: 120_000,
    // Loading the server takes longer than most files' tests, so a worker keeps its modules from file to file.
    isolate: false,
    alias: { './runnable-file': support('runnable-file.ts') },
    globalSetup: ['tests/support/build-subprocesses.ts'],
    setupFiles: 'tests/support/each-file.ts',
    projects: [
      project('unit', 'src'),
      project('cli', 'tests/cli'),
      project('formats', 'tests/formats'),
      project('operations', 'tests/operations'),
      // It needs the registry and may compile SQLite.
      ...(process.env.TEST_INSTALL ? [project('install', 'tests/install')] : []),
      api('sqlite'),
      ...(process.env.TEST_DATABASE_URL ? [api('postgres')] : []),
    ],
  },
});
