import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config.js';

export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: 'take.ts',
  outputDir: '../../test-results',
  workers: 1,
});
