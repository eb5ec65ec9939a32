import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'fuzz', 'www/pkg'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['www/**/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page.
  { files: ['tests/**/*.mjs'], languageOptions: { globals: globals.browser } },
];
