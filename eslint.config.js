import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['tests/**', 'bench/**', '**/*.test.ts'];

export default defineConfig(
  globalIgnores(['dist', 'data', 'demo-data', 'test-results', 'playwright-report']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, linterOptions: { reportUnusedDisableDirectives: 'error' } },
  { files: ['**/*.ts', '**/*.tsx'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ['src/server/tsconfig.json', 'src/web/tsconfig.json', 'src/web/service-worker/tsconfig.json'],
      },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'max-lines': ['error', 250],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/web/**/*.ts', 'src/web/**/*.tsx'],
    extends: [jsxA11y.flatConfigs.strict, reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'output', message: 'The build leaves it out of a contract. Import the schema itself.' },
      ],
    },
  },
  {
    files: tests,
    rules: {
      // Tests read answers of any shape and need no annotations.
      '@typescript-eslint/no-explicit-any': 'off',
      // Playwright reads a fixture's needs from this pattern, even an empty one.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
    },
  },
);
