import js from '@eslint/js'
import type { Linter } from 'eslint'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'

const LAYERS = ['domain', 'machines', 'storage', 'workers', 'actors', 'plugin', 'cli']
const NO_IO = { regex: '^node:(?!crypto$)', message: 'This layer also runs in the browser.' }
const NO_HOST = { regex: '^@deepseek-ai/', message: 'Only src/plugin knows the host.' }

/** Lets `files` import the `allowed` folders of src/, and no other. */
function layer(files: string, allowed: string[], ...more: object[]): Linter.Config {
  const regex = `^(\\.\\./)+(src/(${LAYERS.filter((name) => !allowed.includes(name)).join('|')})|${
    files.startsWith('ui') ? '' : [...LAYERS.filter((name) => !allowed.includes(name)), 'ui', 'dev'].join('|') + '|'
  }bench)/`
  const message = `${files} may import only: ${allowed.join(', ')}.`
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }, ...more] }] } }
}

export default defineConfig(
  globalIgnores(['lib', '.node', '.cache', 'dev/host']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: {
      parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.vue'] },
    },
    rules: {
      // The type checker knows the globals of each platform.
      'no-undef': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'vue/no-v-html': 'error',
      // An optional prop's type already says that it may be undefined.
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['test/**'],
    extends: [ts.configs.disableTypeChecked],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  { files: ['**/*.mjs'], rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  layer('src/domain/**', ['domain'], NO_IO, NO_HOST),
  layer('src/machines/**', ['domain', 'machines'], NO_IO, NO_HOST),
  layer('src/storage/**', ['domain', 'storage'], NO_HOST),
  layer('src/workers/**', ['domain', 'storage', 'workers'], NO_HOST),
  // Tuning replays the real AI gate.
  layer('src/workers/tuning/**', ['domain', 'storage', 'workers', 'actors'], NO_HOST),
  layer('src/actors/**', ['domain', 'machines', 'storage', 'workers', 'actors'], NO_HOST),
  layer('src/plugin/**', ['domain', 'machines', 'storage', 'workers', 'actors', 'plugin']),
  layer('src/cli/**', ['domain', 'machines', 'storage', 'workers', 'actors', 'cli'], NO_HOST),
  layer('ui/**', ['domain', 'machines'], NO_IO),
)
