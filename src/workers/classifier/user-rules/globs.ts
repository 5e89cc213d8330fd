import type * as Globs from 'minimatch'
import { MAX_BRACE_ALTERNATIVES } from '../../../domain/rule-text.ts'
import { RecentMap } from '../../../storage/recent-map.ts'
import { requireCommonJs } from '../../common-js.ts'

/** It is loaded only when a rule needs it, since most users have no such rule. */
const loadGlobs = (): typeof Globs => requireCommonJs('minimatch') as typeof Globs

/** A worker meets the same few rules with every command of every call, so what `read` makes of each is kept. */
export function oncePerRule<T>(read: (rule: string) => T): (rule: string) => T {
  const known = new RecentMap<string, T>(1000)
  return (rule) => {
    let value = known.get(rule)
    if (value === undefined) known.set(rule, (value = read(rule)))
    return value
  }
}

/** What the braces of a rule stand for, and the rule itself, since a template's folder is really called `{{name}}`. */
export const alternativesOf = oncePerRule((rule): string[] => {
  if (!rule.includes('{')) return [rule]
  // People put a space after each comma, and braces around a single item.
  const tidy = rule.replace(/\{([^{}]*)\}/g, (_, list: string) =>
    list.includes(',') ? `{${list.replace(/\s*,\s*/g, ',').trim()}}` : list,
  )
  const expanded = loadGlobs().braceExpand(tidy, { braceExpandMax: MAX_BRACE_ALTERNATIVES })
  return [...new Set([...expanded, rule])]
})

/** Paths have forward slashes here on every system, and are compared in any case, as macOS and Windows do. */
export function compileGlob(glob: string): Globs.Minimatch {
  const plain = { nobrace: true, noext: true, nonegate: true, nocomment: true }
  return new (loadGlobs().Minimatch)(glob, { ...plain, dot: true, nocase: true, platform: 'linux' })
}
