import { isRecord } from '../../domain/json.ts'
import type { Classification } from '../../domain/risk.ts'
import { PRIVATE_KEY, TOKEN } from '../../domain/secret-shapes.ts'
import { FILE_TOOLS, POWERSHELL_TOOLS, READ_ONLY_TOOLS, SHELL_TOOLS } from '../../domain/tools.ts'
import { LimitExceeded, MAX_TEXT_BYTES } from './limits.ts'
import { access, checkRoute } from './paths/access.ts'
import { resolvePath, toNative } from './paths/resolve.ts'
import { CODE_RULES } from './rules/code.ts'
import { SECRET_RULES } from './rules/secrets.ts'
import type { Language, Scan } from './scan.ts'
import { Scope } from './scope.ts'
import { Variables } from './variables.ts'
import type { Word } from './word.ts'

const PROSE = new Set(['justification', 'description', 'sandbox_permissions'])

/** Arguments of the read-only tools that hold text to look for, not a place to look in. */
const SEARCH_TERMS = new Set(['pattern', 'query', 'regex', 'exclude'])

type Read = (scope: Scope, word: Word) => void

/** Judges each argument as its tool would use it. */
export function readCall(scan: Scan): Pick<Classification, 'cwd' | 'realPath'> {
  const { tool, args } = scan.request
  const workdir = typeof args.workdir === 'string' ? args.workdir : '.'
  const cwd = resolvePath(workdir, scan.workspace, scan.home)
  const real = (path: string): string => toNative(scan.disk.follow(path, cwd, scan.home))
  const places = { cwd: toNative(scan.disk.follow(workdir, scan.workspace, scan.home)) }
  const read = (field: string, reader: Read): void => readField(scan, cwd, field, reader)

  if (workdir !== '.') read('workdir', (scope, word) => access(scope, { ...word, text: cwd }, 'list'))
  if (SHELL_TOOLS.includes(tool)) {
    read('command', asCode(POWERSHELL_TOOLS.includes(tool) ? 'powershell' : 'bash'))
  } else if (tool === 'run_code') {
    read('code', asCode(/^py/i.test(String(args.language)) ? 'python' : 'javascript'))
  } else if (FILE_TOOLS.includes(tool)) {
    const field = 'file_path' in args || !('path' in args) ? 'file_path' : 'path'
    const views = tool === 'str_replace_editor' && args.command === 'view'
    read(field, (scope, word) => access(scope, word, views ? 'read' : 'write'))
    const target = args[field]
    if (typeof target === 'string' && !views) return { ...places, realPath: real(target) }
  } else {
    for (const field of Object.keys(args).filter((name) => !PROSE.has(name))) {
      const reader = READ_ONLY_TOOLS.includes(tool) ? asPlace(tool, field) : asAnything
      for (const text of stringsIn(args[field])) readField(scan, cwd, field, reader, text)
    }
  }
  return places
}

function readField(scan: Scan, cwd: string, field: string, reader: Read, value = scan.request.args[field]): void {
  const text = typeof value === 'string' ? value : ''
  // A string inside a list or an object has no offsets of its own in the argument.
  const nested = value !== scan.request.args[field]
  const span = { start: 0, end: nested ? 0 : text.length }
  const source = { field, text: nested ? '' : text, at: nested ? span : 0 }
  const scope = new Scope(scan, source, { cwd, variables: new Variables(), remote: false })
  try {
    if (typeof value !== 'string') scope.report(CODE_RULES.missingArgument, span)
    else if (Buffer.byteLength(text) > MAX_TEXT_BYTES) scope.report(CODE_RULES.limit, span)
    else reader(scope, { text, span })
  } catch (error) {
    scope.report(error instanceof LimitExceeded ? CODE_RULES.limit : CODE_RULES.failure, span)
  }
}

function stringsIn(argument: unknown): string[] {
  const values = new Set([argument])
  // A set visits what is added during the loop, so depth costs no stack.
  for (const value of values) {
    if (Array.isArray(value) || isRecord(value)) for (const inner of Object.values(value)) values.add(inner)
    // A list of strings may be one command, word by word.
    if (Array.isArray(value) && value.every((item) => typeof item === 'string')) values.add(value.join(' '))
  }
  return [...values].filter((value) => typeof value === 'string')
}

function asCode(language: Language): Read {
  return (scope, word) => {
    findLiteralSecrets(scope, word.text)
    scope.read(language, word)
  }
}

function asPlace(tool: string, field: string): Read {
  return (scope, word) => {
    if (tool.endsWith('glob')) access(scope, word, 'list')
    else if (!SEARCH_TERMS.has(field)) access(scope, { ...word, glob: true }, tool.endsWith('grep') ? 'search' : 'read')
  }
}

const asAnything: Read = (scope, word) => {
  access(scope, word, 'write')
  checkRoute(scope, word)
  asCode('bash')(scope, word)
}

/** A header alone, as in a search for keys, is not a key. */
const MIN_KEY_BODY = 16

function findLiteralSecrets(scope: Scope, text: string): void {
  // `matchAll` copies its pattern, which costs more than the search.
  if (text.search(TOKEN) < 0 && text.search(PRIVATE_KEY) < 0) return
  const keys = [...text.matchAll(PRIVATE_KEY)].filter(
    ([, body = '']) => /[\w+/]{8}/.test(body) && body.length >= MIN_KEY_BODY,
  )
  for (const { index, 0: found } of [...text.matchAll(TOKEN), ...keys]) {
    scope.report(SECRET_RULES.literal, scope.span(index, index + found.length))
  }
}
