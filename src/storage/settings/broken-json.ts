import { createRequire } from 'node:module'
import { isDeepStrictEqual } from 'node:util'
import type * as Jsonc from 'jsonc-parser'
import { causeText } from '../../domain/causes.ts'
import { isRecord, mergePatch } from '../../domain/json.ts'

/** The parser is loaded only once a file has a syntax error, so that it adds nothing to the host's boot. */
const loadParser = (): typeof Jsonc => createRequire(import.meta.url)('jsonc-parser') as typeof Jsonc

/** Decoding leaves this mark for bytes that are not UTF-8. Writing such text back would destroy those bytes. */
const NOT_UTF_8 = /\uFFFD/

interface BrokenJson {
  /** What could be read in spite of the error. */
  value: unknown
  /** The first syntax error, with its line and column. It quotes none of the text, which may hold a secret. */
  error: string
}

/** Turns the parser's `CommaExpected` into `comma expected`. */
const inWords = (code: string): string => code.replace(/\B[A-Z]/g, ' $&').toLowerCase()

/** Reads text that `JSON.parse` refused, such as a file with a trailing comma or a comment. */
export function readBrokenJson(text: string): BrokenJson {
  if (NOT_UTF_8.test(text)) return { value: undefined, error: causeText('notUtf8') }
  const { parse, printParseErrorCode } = loadParser()
  const errors: Jsonc.ParseError[] = []
  const value: unknown = parse(text, errors, { disallowComments: true })
  const [first] = errors
  if (!first) return { value, error: causeText('badJson') }

  const before = text.slice(0, first.offset)
  const isTrailingComma = before.trimEnd().endsWith(',') && /[\]}]/.test(text.charAt(first.offset))
  const lines = (isTrailingComma ? before.slice(0, before.lastIndexOf(',')) : before).split('\n')
  const column = (lines.at(-1)?.length ?? 0) + 1
  const cause = isTrailingComma ? causeText('trailingComma') : inWords(printParseErrorCode(first.error))
  return { value, error: causeText('atLineAndColumn', lines.length, column, `${causeText('badJson')} (${cause})`) }
}

/**
 * Applies a merge patch by editing the text in place, which leaves the rest as the user wrote it, error included.
 * Returns `undefined` if the text is too broken for that to give the patched values and keep all others.
 */
export function patchBrokenJson(text: string, patch: Record<string, unknown>): string | undefined {
  const { applyEdits, modify } = loadParser()
  const { value } = readBrokenJson(text)
  if (!isRecord(value)) return undefined
  const wanted = mergePatch(value, patch) as Record<string, unknown>
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 }, getInsertionIndex: () => 0 }
  let edited = text
  for (const name of Object.keys(patch)) edited = applyEdits(edited, modify(edited, [name], wanted[name], options))
  return isDeepStrictEqual(readBrokenJson(edited).value, wanted) ? edited : undefined
}
