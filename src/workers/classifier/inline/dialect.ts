import type { Span } from '../../../domain/risk.ts'
import type { SourceLanguage, Scope } from '../scope.ts'

/** What is known about an expression. */
export interface Value {
  text: string
  /** The dotted name of a module, function or object, after imports and aliases: `os.path.join`. */
  name?: string
  list?: Value[]
  /** An object's properties. */
  fields?: Map<string, Value>
  /** It is written out where it is used. A variable's value is only the last one assigned, in whichever branch. */
  isLiteral?: boolean
}

export interface FunctionCall {
  language: SourceLanguage
  scope: Scope
  span: Span
  /** The dotted name of the function, with `()` after each call in it: `session.query().delete`. */
  name: string
  /** What stands before the last dot. */
  receiver: Value
  values: Value[]
  /** Keyword arguments, and the properties of objects among the arguments. */
  named: Map<string, Value>
  /** The names of the members that follow the call in the same chain, such as `where`. */
  followedBy: string[]
  /** Its chain stands after `!` or `not`. */
  isNegated?: boolean
}

/** Judges a call, and returns its value if that can be told. */
export type Effect = (call: FunctionCall) => Value | string | undefined

/** A function's dotted name, and what else must hold for a call of it to wipe a table. */
export type TableWipe = [name: RegExp, test?: (call: FunctionCall) => boolean]

/** All that the reader needs to know about one language. */
export interface Dialect {
  language: SourceLanguage
  /** Matches a comment. Like `inert` and `quote`, it must be sticky. */
  comment: RegExp
  /** Literals that hold no code and may hold stray quotes, such as `s/'/"/`. */
  inert?: RegExp
  /** What opens a string, with the delimiter in a group. */
  quote: RegExp
  /** The openings of strings that are run as commands. */
  runs?: RegExp
  /** A global pattern for the expressions inside a string. */
  placeholder: RegExp
  /** The openings of strings that may hold expressions. */
  interpolates: RegExp
  /** The operator that joins strings. */
  concat: string
  /** Calls may go without brackets. */
  bareCalls?: boolean
  /** The name of the table of environment variables. */
  environment: RegExp
  /** What functions do, by dotted name. The first match counts. */
  calls: [RegExp, Effect][]
  /** The calls by which this language's database libraries drop or empty a whole table. */
  tableWipes?: TableWipe[]
}
