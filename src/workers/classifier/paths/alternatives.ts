import type { Scope } from '../scope.ts'
import { stillPossible, type Alternative, type Step } from '../steps.ts'
import { withText, type Word } from '../word.ts'
import { baseName, childOf, folderOf, splitPath } from './resolve.ts'

// What a path stands for if an earlier step of the call has failed.

/** The directories in which a failed `cd` may have left the shell. */
export const otherDirectories = ({ shell }: Scope): Alternative[] => stillPossible(shell.otherDirectories, shell.facts)

/** A subshell in each of those directories. */
export function inOtherDirectories(scope: Scope): Scope[] {
  return [...new Set(otherDirectories(scope).map(({ text }) => text))].map((cwd) => {
    const inner = scope.subshell({ cwd })
    inner.shell.otherDirectories = []
    return inner
  })
}

/** What `text` is if a step that gave part of it has failed. */
export function otherTexts({ scan, shell }: Scope, text: string): Alternative[] {
  if (scan.otherValues.size === 0) return []
  scan.countWork(scan.otherValues.size)
  return [...scan.otherValues].flatMap(([value, alternatives]) =>
    text.includes(value)
      ? stillPossible(alternatives, shell.facts).map((other) => ({
          ...other,
          text: text.replaceAll(value, () => other.text),
        }))
      : [],
  )
}

/** The same for a path, which also depends on the directory if it is relative. */
export function otherPaths(scope: Scope, path: string): Alternative[] {
  const isRelative = scope.shell.otherDirectories.length > 0 && splitPath(path, scope.scan.home).root === undefined
  const directories = isRelative ? otherDirectories(scope) : []
  return [...otherTexts(scope, path), ...directories.map(({ text, step }) => ({ text: childOf(text, path), step }))]
}

/** The other paths that a word may name. An empty word names none. */
export function otherReadings(scope: Scope, word: Word): Word[] {
  const texts = new Set(otherPaths(scope, word.text).map(({ text }) => text))
  return [...texts].filter((text) => text !== '').map((text) => withText(word, text))
}

/** Returns a path that a command prints, and remembers what it prints instead if a step has failed. */
export function withAlternatives({ scan }: Scope, path: string, alternatives: Alternative[]): string {
  if (alternatives.length === 0) return path
  // Values are plain text, so this one gets a spelling that sets it apart from other mentions of the same path.
  const value = `${folderOf(path)}./${baseName(path)}`
  const earlier = scan.otherValues.get(value) ?? []
  scan.countWork(earlier.length + alternatives.length)
  scan.otherValues.set(value, [...earlier, ...alternatives])
  return value
}

/** What a command such as `realpath` makes of a path, and of each alternative to it. */
export function derivedPath(scope: Scope, path: string, derive: (path: string) => string): string {
  const alternatives = otherPaths(scope, path).map(({ text, step }) => ({ text: derive(text), step }))
  return withAlternatives(scope, derive(path), alternatives)
}

export const currentDirectory = (scope: Scope): string =>
  withAlternatives(scope, scope.shell.cwd, otherDirectories(scope))

/** The steps that have worked if `text` is not empty. */
export const stepsThatFill = (scope: Scope, text: string): Step[] =>
  otherTexts(scope, text).flatMap((other) => (other.text === '' ? other.step : []))
