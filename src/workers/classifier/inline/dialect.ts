import type { Span } from '../../../domain/risk.ts'
import type { Language } from '../scan.ts'
import type { Scope } from '../scope.ts'

/** What is known about an expression. */
export interface Value {
  text: string
  /** The dotted name of a module, function or object, after imports and aliases: `os.path.join`. */
  name?: string
  list?: Value[]
  /** An object's properties. */
  fields?: Map<string, Value>
}

export interface Call {
  language: Language
  scope: Scope
  span: Span
  /** What stands before the last dot. */
  receiver: Value
  values: Value[]
  /** Keyword arguments, and the properties of objects among the arguments. */
  named: Map<string, Value>
}

/** Judges a call, and returns its value if that can be told. */
export type Effect = (call: Call) => Value | string | undefined

/** All that the reader needs to know about one language. */
export interface Dialect {
  language: Language
  /** Sticky. */
  comment: RegExp
  /** Sticky. Literals that hold no code and may hold stray quotes, such as `s/'/"/`. */
  inert?: RegExp
  /** Sticky. What opens a string, with the delimiter in a group. */
  quote: RegExp
  /** The openings of strings that are run as commands. */
  runs?: RegExp
  /** Global. The expressions inside a string, for a string that opens as `interpolates` says. */
  hole: RegExp
  interpolates: RegExp
  /** The operator that joins strings. */
  concat: string
  /** Calls may go without brackets. */
  bareCalls?: boolean
  /** The name of the table of environment variables. */
  environment: RegExp
  /** By dotted name. The first match counts. */
  calls: [RegExp, Effect][]
}
