import type { Command } from '../command.ts'
import { access } from '../paths/access.ts'
import { isPattern } from '../paths/changes.ts'
import { searchOf } from '../paths/searches.ts'

const IN_PLACE = '--write --in-place --inplace --fix --overwrite-original'
const ALWAYS_IN_PLACE = /^(?:black|isort|rustfmt|stylua|mdformat|pyupgrade|recode|optipng|jpegoptim|mogrify)$/
/** To most other programs `-i` names an input, and `-w` a width or a watch mode. */
const SHORT_OPTIONS: [programs: RegExp, option: string][] = [
  [/^(?:prettier|gofmt|gofumpt|goimports|shfmt|buf|codespell)$/, '-w'],
  [/^(?:clang-format|autopep8|yapf|autoflake|swift-format|cmake-format|jsonlint|toml-sort)$/, '-i'],
]
const NAMES_SETTINGS = /^(?:-c|--(?:config|ignore|env|settings)[\w-]*)$/

function editsInPlace({ name, args }: Command): boolean {
  if (args.has('--check --diff')) return false
  const hasShortOption = SHORT_OPTIONS.some(([programs, option]) => programs.test(name) && args.has(option))
  return hasShortOption || args.has(IN_PLACE) || ALWAYS_IN_PLACE.test(name) || /^(?:fmt|format)$/.test(args.operand(0))
}

/**
 * For a program that we do not know: judges the files that it is told to rewrite. In a folder, a formatter picks only
 * source files, which are saved anyway.
 */
export function checkFormatted(command: Command): void {
  const { args, words, scope } = command
  if (!editsInPlace(command)) return
  const { disk } = scope.scan
  const settings = new Set(words.filter((_, index) => NAMES_SETTINGS.test(words[index - 1]?.text ?? '')))
  for (const word of args.operands) {
    const path = scope.resolve(word.text)
    const namesFiles =
      isPattern(word) || searchOf(scope, word.text) !== undefined || (disk.exists(path) && !disk.isDirectory(path))
    if (namesFiles && !settings.has(word)) access(scope, word, 'edit')
  }
}
