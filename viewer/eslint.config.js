import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
// This needs TypeScript 6's API, so package.json has 6 as "typescript", and 7, for tsc, under an alias.
import typescript from 'typescript-eslint';

export default defineConfig([
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      complexity: ['error', 20],
      eqeqeq: 'error',
      // Names come from scenarios and saved worlds, so they must only ever be set as text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
]);
