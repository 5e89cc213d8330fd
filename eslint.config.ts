import { dirname, relative, resolve, sep } from 'node:path'
import js from '@eslint/js'
import type { Linter, Rule } from 'eslint'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import { type Layer, LAYERS, layerViolation } from './dev/layers.ts'

const NO_IO = { regex: '^node:(?!crypto$)', message: 'This layer also runs in the browser.' }
const NO_HOST = { regex: '^@deepseek-ai/', message: 'Only src/plugin knows the host.' }

const pathFromRoot = (path: string): string => relative(import.meta.dirname, path).replaceAll(sep, '/')

/** It resolves each relative import, since a pattern on its text cannot tell `src/domain` from a feature's own `../domain`. */
const layerRule: Rule.RuleModule = {
  create(context) {
    function check({ source }: { source?: Rule.Node | { type: string; value?: unknown } | null }): void {
      const specifier = source && 'value' in source ? source.value : undefined
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return
      const imported = pathFromRoot(resolve(dirname(context.filename), specifier))
      const message = layerViolation(pathFromRoot(context.filename), imported)
      if (message) context.report({ node: source as Rule.Node, message })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    }
  },
}

function packagesOf({ folder, inBrowser, knowsHost }: Layer): Linter.Config {
  const patterns = [...(inBrowser ? [NO_IO] : []), ...(knowsHost ? [] : [NO_HOST])]
  return { files: [`${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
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
  {
    files: ['src/**', 'ui/**'],
    plugins: { project: { rules: { layers: layerRule } } },
    rules: { 'project/layers': 'error' },
  },
  LAYERS.map(packagesOf),
)
