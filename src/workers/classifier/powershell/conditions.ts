import { absenceOf } from '../paths/changes.ts'
import type { Scope } from '../scope.ts'
import type { ShellFacts } from '../steps.ts'
import type { Token } from './tokenize.ts'
import type { Values } from './values.ts'

/** The paths that are absent if a condition holds, and if it does not. */
export interface Absence {
  ifTrue: ShellFacts
  ifFalse: ShellFacts
}

export const NOTHING_ABSENT: Absence = { ifTrue: [], ifFalse: [] }

/** Understands `Test-Path x` and its negation. */
export function absenceIn([first, ...rest]: Token[], scope: Scope, values: Values): Absence {
  if (first?.kind === 'group' && rest.length === 0) return absenceIn(first.tokens, scope, values)
  if (/^(?:-not|!)$/i.test(first?.text ?? '')) {
    const { ifTrue, ifFalse } = absenceIn(rest, scope, values)
    return { ifTrue: ifFalse, ifFalse: ifTrue }
  }
  // The condition has been judged already, so a part that runs a command is not read again.
  if (first?.text.toLowerCase() !== 'test-path' || rest.some(({ kind }) => kind === 'group')) return NOTHING_ABSENT
  const [path, ...others] = values.words(rest, scope).filter(({ text }) => !/^-(?:literal)?path$/i.test(text))
  return path && others.length === 0 ? { ifTrue: [], ifFalse: absenceOf(scope, path.text, 'any') } : NOTHING_ABSENT
}
