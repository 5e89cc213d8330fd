import { statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type * as Yaml from 'yaml'
import { messageOf } from '../domain/errors.ts'
import { NO_RULES, parseProjectRules, type ProjectRulesReading } from '../domain/project-rules.ts'
import { redact } from '../domain/redaction.ts'
import { RULES_FILE } from '../domain/risk.ts'
import { readText } from './document.ts'
import { isMissing } from './layout.ts'

const MAX_FILE_BYTES = 64 * 1024
/** A host serves few projects at a time, and a dropped reading is only parsed again. */
const MAX_CACHED_FILES = 100

type RulesFileContents = Pick<ProjectRulesReading, 'rules' | 'unknownKeys'>

const cache = new Map<string, { stamp: string; reading: ProjectRulesReading }>()

/** Throws an error that names the line. */
function parse(text: string): RulesFileContents {
  // The parser is loaded only now, since most projects have no rules file and it would slow every start.
  const { isNode, LineCounter, parseDocument, visit } = createRequire(import.meta.url)('yaml') as typeof Yaml
  const lineCounter = new LineCounter()
  const failAt = (offset: number, cause: string): Error =>
    new Error(`line ${lineCounter.linePos(offset).line}: ${cause}`)
  // The failsafe schema reads every value as text, so that the command `true` or the path `2024` stays what it is.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, schema: 'failsafe', customTags: ['null'] })
  const [syntaxError] = document.errors
  if (syntaxError) throw failAt(syntaxError.pos[0], syntaxError.message)
  // YAML reads a glob such as *.sql as a reference to an anchor, and its own error for that has no line.
  visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document)) throw failAt(alias.range?.[0] ?? 0, 'a text that begins with * needs quotes')
    },
  })

  const parsed = parseProjectRules(document.toJS())
  if (!('error' in parsed)) return parsed
  const nodesOnPath = parsed.at.map((_, index) => document.getIn(parsed.at.slice(0, index + 1), true))
  throw failAt(nodesOnPath.findLast(isNode)?.range?.[0] ?? 0, parsed.error)
}

function readContents(path: string, stats: { size: number; isFile(): boolean }): RulesFileContents {
  if (!stats.isFile()) throw new Error('it is not a regular file')
  if (stats.size > MAX_FILE_BYTES) throw new Error(`it has ${stats.size} bytes, and the limit is ${MAX_FILE_BYTES}`)
  return parse(readText(path) ?? '')
}

/** The rules of a workspace as its file stands now. It never throws, and parses the file again only when it has changed. */
export function readProjectRules(workspace: string): ProjectRulesReading {
  const path = join(workspace, RULES_FILE)
  const absent = { path, exists: false, rules: NO_RULES, unknownKeys: [] }
  const last = cache.get(path)
  let stamp = ''
  let reading: ProjectRulesReading
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) {
      cache.delete(path)
      return absent
    }
    stamp = `${stats.ino}:${stats.size}:${stats.ctimeMs}`
    if (stamp === last?.stamp) return last.reading
    reading = { path, exists: true, ...readContents(path, stats) }
  } catch (error) {
    if (isMissing(error)) return absent
    // A failure of the system, such as a locked file, may pass, so the file is then tried again next time.
    if ((error as NodeJS.ErrnoException).code) stamp = ''
    reading = { ...absent, exists: true, rules: last?.reading.rules ?? NO_RULES, error: redact(messageOf(error)) }
  }
  if (cache.size >= MAX_CACHED_FILES) cache.clear()
  cache.set(path, { stamp, reading })
  return reading
}
