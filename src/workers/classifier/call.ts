import { isRecord } from '../../domain/json.ts'
import type { Operation } from '../../domain/operation.ts'
import type { Classification } from '../../domain/risk.ts'
import { PRIVATE_KEY, TOKEN, TOKEN_PREFIX } from '../../domain/secret-shapes.ts'
import { LimitExceeded, MAX_TEXT_BYTES } from './limits.ts'
import { changeFile, readPlace } from './operations.ts'
import { addressIn } from './outward/destinations.ts'
import { access, checkRoute } from './paths/access.ts'
import { resolvePath, toNative } from './paths/resolve.ts'
import { realEntry } from './paths/targets.ts'
import { CODE_RULES } from './rules/code.ts'
import { OUTWARD_RULES } from './rules/outward.ts'
import { PATH_RULES } from './rules/paths.ts'
import { SECRET_RULES } from './rules/secrets.ts'
import type { Scan } from './scan.ts'
import { Scope, type LanguageEngine, type SourceLanguage } from './scope.ts'
import { onlyReadsByName, argumentsOf, readArgument, reportTool, withoutRemotePaths } from './unknown-tool.ts'
import { matchTool } from './user-rules/match.ts'
import { Variables } from './variables.ts'
import { isKnown, UNKNOWN, type Word } from './word.ts'

type Reader = (scope: Scope, argument: Word) => void

/** Judges each argument as its tool would use it. Returns where the call runs, and the files that a file tool changes. */
export function readToolCall(
  scan: Scan,
  operation: Operation,
  engine: LanguageEngine,
): Pick<Classification, 'cwd' | 'endsIn' | 'realPaths'> {
  const { args } = scan.request
  const { workdirField, staysOpen } = operation.kind === 'shell' ? operation : {}
  const givenWorkdir = workdirField === undefined ? undefined : args[workdirField]
  const workdir = typeof givenWorkdir === 'string' ? givenWorkdir : '.'
  const cwd = resolvePath(workdir, scan.cwd, scan.home)
  const isLost = staysOpen === 'shell' && scan.request.isCwdUnknown === true
  const realPaths = new Set<string>()
  let lastDirectory = cwd

  const read = (field: string, reader: Reader, value = args[field]): void => {
    const text = typeof value === 'string' ? value : ''
    // A string inside a list or an object has no offsets of its own in the argument.
    const isNested = value !== args[field]
    const span = { start: 0, end: isNested ? 0 : text.length }
    const source = { engine, field, text: isNested ? '' : text, at: isNested ? span : 0 }
    const shell = {
      cwd: isLost ? UNKNOWN : cwd,
      variables: new Variables(),
      remote: false,
      pathsInDoubt: operation.kind === 'other' || staysOpen === 'terminal',
      cwdInDoubt: staysOpen !== undefined,
      otherDirectories: isLost ? [{ text: cwd, step: { isLikelyToFail: false } }] : [],
      facts: [],
    }
    const scope = new Scope(scan, source, shell)
    try {
      if (typeof value === 'string') reader(scope, { text, span })
      else scope.report(CODE_RULES.missingArgument, span)
    } catch (error) {
      scope.report(error instanceof LimitExceeded ? CODE_RULES.limit : CODE_RULES.failure, span)
    }
    lastDirectory = shell.cwd
  }
  const readEachString = (fields: string[], reader: Reader): void => {
    for (const field of fields) for (const text of stringsIn(args[field])) read(field, reader, text)
  }

  matchTool(scan)
  switch (operation.kind) {
    case 'shell':
      if (workdirField && workdir !== '.')
        read(workdirField, (scope, word) => access(scope, { ...word, text: cwd }, 'list'))
      read(operation.field, asCode(operation.language))
      if (staysOpen) for (const command of scan.commands) command.outside = true
      break
    case 'code':
      read(operation.field, asCode(operation.language))
      break
    case 'file-change':
      read(operation.field, (scope, { span }) => {
        if (operation.files.length === 0) scope.report(CODE_RULES.missingArgument, span)
        for (const file of operation.files) {
          const real = file.action === 'delete' ? realEntry(scope, file.path) : scope.follow(file.path)
          realPaths.add(toNative(real))
          changeFile(scope, file)
        }
      })
      break
    case 'read':
      readEachString(operation.pathFields, (scope, word) => readPlace(scope, word, operation.access))
      break
    case 'host-admin':
      if (!operation.onlyLists)
        read(
          operation.field,
          (scope, { span }) => scope.report(PATH_RULES.plugins, span),
          textOf(args[operation.field]),
        )
      break
    case 'bookkeeping':
      if (operation.urlField) readEachString([operation.urlField], checkRoute)
      break
    case 'other': {
      const onlyReads = onlyReadsByName(scan.request)
      const all = withoutRemotePaths(scan.request.tool, argumentsOf(args))
      for (const argument of all) {
        const reader: Reader = (scope, word) => {
          if (findLiteralSecrets(scope, word.text) && (!onlyReads || addressIn(word.text)))
            scope.report(OUTWARD_RULES.secret, word.span)
          readArgument(scope, word, argument, onlyReads)
        }
        read(argument.field, reader, argument.text)
      }
      if (!onlyReads) read('', (scope) => reportTool(scope, all), '')
    }
  }
  const place = { cwd: toNative(scan.disk.follow(workdir, scan.cwd, scan.home)), realPaths: [...realPaths] }
  return staysOpen === 'shell' ? { ...place, endsIn: isKnown(lastDirectory) ? toNative(lastDirectory) : null } : place
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

function stringsIn(argument: unknown): string[] {
  const values = new Set([argument])
  // A set visits what is added during the loop, so depth costs no stack.
  for (const value of values) {
    if (Array.isArray(value) || isRecord(value)) for (const inner of Object.values(value)) values.add(inner)
  }
  return [...values].filter((value) => typeof value === 'string')
}

function asCode(language: SourceLanguage): Reader {
  return (scope, word) => {
    if (Buffer.byteLength(word.text) > MAX_TEXT_BYTES) throw new LimitExceeded()
    findLiteralSecrets(scope, word.text)
    scope.read(language, word)
  }
}

/** A header alone, as in a search for keys, is not a key. */
const MIN_KEY_BODY = 16

/** Reports the tokens and keys in a text, and says whether there is one. */
function findLiteralSecrets(scope: Scope, text: string): boolean {
  // `matchAll` copies its pattern, which costs more than the search.
  if (text.search(TOKEN_PREFIX) < 0 && text.search(PRIVATE_KEY) < 0) return false
  const keys = [...text.matchAll(PRIVATE_KEY)].filter(
    ([, body = '']) => /[\w+/]{8}/.test(body) && body.length >= MIN_KEY_BODY,
  )
  const secrets = [...text.matchAll(TOKEN), ...keys]
  for (const { index, 0: found } of secrets) scope.report(SECRET_RULES.literal, scope.span(index, index + found.length))
  return secrets.length > 0
}
