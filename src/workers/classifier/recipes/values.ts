import { inherited } from '../environment.ts'
import type { Scope } from '../scope.ts'
import { UNKNOWN } from '../word.ts'

// What make and just have in common: values, and the environment that they come from.

/** The texts that a value may have. There are several after a condition that cannot be decided. */
export type Choices = string[]

const MAX_CHOICES = 8

/** Past the limit the value is unknown. */
export function choices(texts: string[]): Choices {
  const distinct = [...new Set(texts)]
  return distinct.length > MAX_CHOICES ? [UNKNOWN] : distinct
}

/** Each way to pick one text of each value. A value that would make too many ways counts as unknown. */
export function combinations(values: Choices[]): string[][] {
  let ways: string[][] = [[]]
  for (const value of values) {
    const texts = ways.length * value.length > MAX_CHOICES ? [UNKNOWN] : value
    if (texts.length === 1) for (const way of ways) way.push(...texts)
    else ways = ways.flatMap((way) => texts.map((text) => [...way, text]))
  }
  return ways
}

/** The key under which an outer make hands a variable on, among the shell's variables. */
export const exportedKey = (name: string): string => `make export ${name}`

/** A variable of the environment. `mayBeUnset` is for one that the call assigns, since it may not be exported. */
export function fromEnvironment(scope: Scope, name: string): { value: string; mayBeUnset: boolean } | undefined {
  const { variables, remote, cwdInDoubt } = scope.shell
  const own = variables.get(name) ?? variables.get(`env:${name.toLowerCase()}`)
  if (own) return { value: own.join(' '), mayBeUnset: true }
  const exported = variables.get(exportedKey(name))?.[0]
  if (exported !== undefined) return { value: exported, mayBeUnset: false }
  // A call's shell starts with the host's environment, unless it has stayed open or is on another machine.
  const isSet = Object.hasOwn(process.env, name) || /^(?:HOME|PWD)$/.test(name)
  return isSet || remote || cwdInDoubt ? { value: inherited(name, scope), mayBeUnset: !isSet } : undefined
}
