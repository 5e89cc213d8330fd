import type { Scope } from '../scope.ts'
import { wordsOf } from '../word.ts'

/** Names are in any case, and `$script:x` and `$variable:x` are `$x`. */
export const variableKey = (name: string): string =>
  name.toLowerCase().replace(/^(?:variable:[\\/]?)?(?:(?:global|script|local|using|private):)?/, '')

/** The automatic variables that are read-only or constant, and `$null`, which discards what it is given. */
export const READ_ONLY_VARIABLES = new Set(
  wordsOf(`? consolefilename enabledexperimentalfeatures error executioncontext false home host iscoreclr islinux ismacos
    iswindows null pid psculture psedition pshome psstyle psuiculture psversiontable shellid true`),
)

/** An assignment to a read-only variable fails, and the script goes on with the old value. */
export function setVariable({ shell }: Scope, name: string, values: string[]): void {
  const key = variableKey(name)
  if (!READ_ONLY_VARIABLES.has(key)) shell.variables.setList(key, values)
}
