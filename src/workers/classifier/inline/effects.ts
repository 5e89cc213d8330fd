import type { PathWrite } from '../../../domain/risk.ts'
import { access, checkRoute, readFile, writeFile } from '../paths/access.ts'
import { absenceOf } from '../paths/changes.ts'
import { lossOf } from '../paths/targets.ts'
import { unpack } from '../programs/archives.ts'
import { checkPrinted } from '../programs/builtins.ts'
import { copy } from '../programs/copying.ts'
import { saveDownload } from '../programs/downloaders.ts'
import { evaluate } from '../programs/shells.ts'
import { FILE_RULES } from '../rules/files.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { runCode } from '../scripts.ts'
import { inherited } from '../environment.ts'
import { mayChangeData } from '../sql/read.ts'
import { DOWNLOADED, ENVIRONMENT, isKnown, splitWord, TEMPORARY, UNKNOWN, type Word } from '../word.ts'
import type { FunctionCall, Effect, Value } from './dialect.ts'
import { judgeRequest } from '../outward/requests.ts'

function wordOf({ scope, span }: FunctionCall, { text }: Value = { text: UNKNOWN }): Word {
  scope.scan.countWork(text.length)
  return { text, span }
}

const argument = (call: FunctionCall, index: number): Word => wordOf(call, call.values[index])

/** For a method such as `Path.unlink`, whose receiver is the first argument of the function of the same effect. */
export const onReceiver =
  (effect: Effect): Effect =>
  (call) =>
    effect({ ...call, values: [call.receiver, ...call.values] })

export const deletes: Effect = (call) => {
  const { scope, values, receiver, language } = call
  // Only Ruby's and Perl's functions take several paths. A method such as `Path.unlink` acts on its receiver.
  const given = language === 'ruby' || language === 'perl' ? values : values.slice(0, 1)
  const paths =
    isKnown(receiver.text) || given.length === 0 ? [receiver] : given.flatMap((value) => value.list ?? value)
  const words = paths.map((value) => wordOf(call, value))
  const isCertain = paths.every(({ isLiteral, text }) => isLiteral === true || text.startsWith(TEMPORARY))
  scope.report(FILE_RULES.inline, call.span, isCertain ? lossOf(scope, words) : undefined)
  for (const word of words) access(scope, word, 'delete')
  return undefined
}

export const makesTemporary: Effect = ({ scope }) => scope.scan.temporaryPath()

export const asksKeychain: Effect = ({ scope, span }) => {
  scope.report(SECRET_RULES.store, span)
  return undefined
}

/** Where a started command runs. Its paths are certain only if it is written out, with no option such as `cwd`. */
function childShell({ scope, values, named }: FunctionCall): Scope {
  const isWrittenOut = values.every(
    (value) => value.fields ?? (value.list ?? [value]).every(({ isLiteral }) => isLiteral),
  )
  return scope.subshell(isWrittenOut && !named.has('cwd') && !named.has('chdir') ? {} : { pathsInDoubt: true })
}

export const reads: Effect = (call) => readFile(call.scope, argument(call, 0)).text

/** The reader knows no blocks, so a program that tests for a file's absence is taken to write it only then. */
export const testsExistence: Effect = (call) => {
  const { shell } = call.scope
  if (call.isNegated) shell.facts = [...shell.facts, ...absenceOf(call.scope, argument(call, 0).text, 'any')]
  return UNKNOWN
}

/** For a function that we know only by a name such as `load`: any argument may be a file that it opens. */
export const mayRead: Effect = (call) => {
  for (const value of [...call.values, ...call.named.values()].flatMap((given) => given.list ?? given)) {
    if (!/\s/.test(value.text)) access(call.scope, wordOf(call, value), 'read')
  }
  // With no argument it is a file's own `read()`.
  return call.values.length === 0 ? call.receiver.text : undefined
}

/** Names of functions that open the files they are given, in any library. */
export const READS_FILES =
  /(?:^|[._])(?!load_verify_locations)(?:read|load|parse|upload|from_?file|from_\w+_file|make_archive|file_?input)[a-z_]*$/i

/** Whether an option such as Node's `flag: 'a'` or PHP's `FILE_APPEND` keeps what the file holds. */
function keepsContents({ named, values }: FunctionCall): boolean {
  const mode = named.get('flag') ?? named.get('flags') ?? named.get('mode')
  return /^(?:a|w?x)/.test(mode?.text ?? '') || values.some(({ name }) => name === 'FILE_APPEND')
}

export const writes: Effect = (call) => {
  writeFile(call.scope, argument(call, 0), argument(call, 1), keepsContents(call))
  return undefined
}

const changes =
  (action: PathWrite['action']): Effect =>
  (call) => {
    access(call.scope, argument(call, 0), keepsContents(call) ? 'write' : action)
    return undefined
  }

/** Makes a file or a folder, or adds to a file. */
export const touches = changes('write')
export const changesAttributes = changes('attributes')
export const edits = changes('edit')
/** Gives a file contents that cannot be told. */
export const overwrites = changes('overwrite')

/** Methods of a file that `opens` returned for writing. */
export const WRITES_TO_OPENED = /^<opened>\.write(?:lines)?$/

export const opens: Effect = (call) => {
  const mode = (call.named.get('mode') ?? call.values[1])?.text ?? 'r'
  if (!/^[rbt]*[wax+]/.test(mode)) return reads(call)
  access(
    call.scope,
    argument(call, 0),
    /[ax]/.test(mode.split(':')[0] ?? '') ? 'write' : mode.includes('w') ? 'overwrite' : 'edit',
  )
  return { text: argument(call, 0).text, name: '<opened>' }
}

/** The value is the archive's path, which a later `extractall` needs. */
export const opensArchive: Effect = (call) => {
  opens(call)
  return argument(call, 0).text
}

export const appends: Effect = (call) => {
  writeFile(call.scope, argument(call, 0), argument(call, 1), true)
  return undefined
}

export const copies: Effect = (call) => {
  copy(call.scope, [argument(call, 0)], argument(call, 1), {
    mergesFolder: call.language === 'ruby' ? undefined : 'always',
  })
  return undefined
}

export const links: Effect = (call) => {
  copy(call.scope, [argument(call, 0)], argument(call, 1), { how: 'link', keepsExisting: true })
  return undefined
}

/** Unpacks the archive in its first argument into the folder in its second. */
export const unpacks: Effect = (call) => {
  const file = argument(call, 0)
  const directory = wordOf(
    call,
    call.values[1] ?? call.named.get('path') ?? call.named.get('extract_dir') ?? { text: '.' },
  )
  unpack(call.scope, readFile(call.scope, file), { file, directory })
  return undefined
}

export const opensDatabase: Effect = (call) => {
  call.scope.scan.databases.add(call.scope.resolve(argument(call, 0).text))
  return undefined
}

export const moves: Effect = (call) => {
  copy(call.scope, [argument(call, 0)], argument(call, 1), { how: 'move' })
  return undefined
}

export const changesDirectory: Effect = (call) => {
  // The reader does not know whether this stands in a branch or a function.
  call.scope.shell.pathsInDoubt = true
  return call.scope.run([wordOf(call, { text: 'cd' }), argument(call, 0)]).text
}

/** Hands its first argument to a shell. */
export const shell: Effect = (call) => {
  const output = evaluate(childShell(call), 'bash', argument(call, 0))
  return typeof output === 'string' ? output : undefined
}

/** Starts a program from a list of words. A computed list is not opaque, since no shell reads it. */
export const spawns: Effect = (call) => {
  const lists = [...call.values, call.named.get('args') ?? call.named.get('cmd') ?? []]
    .flat()
    .filter(({ fields }) => !fields)
  const words = lists.flatMap((value) => value.list ?? value).map((value) => wordOf(call, value))
  const useShell = call.named.has('shell') && !/^false$/i.test(call.named.get('shell')?.name ?? '')
  if (useShell) return shell({ ...call, values: [{ text: words.map(({ text }) => text).join(' ') || UNKNOWN }] })
  const command = words.length === 1 ? words.flatMap((word) => splitWord(word)) : words
  return isKnown(command[0]?.text ?? '') ? childShell(call).run(command).text : undefined
}

/** Ruby's and Perl's `system`: one string goes to a shell, and several do not. */
export const shellOrSpawns: Effect = (call) =>
  (call.values.length === 1 && !call.values[0]?.list ? shell : spawns)(call)

export const evaluates: Effect = (call) => {
  // Perl's `eval { … }` only catches errors.
  if (call.values[0] && !call.values[0].fields) evaluate(call.scope, call.language, argument(call, 0))
  return undefined
}

/** The texts of a value and of its items. The environment as a whole has only a name. */
function textsIn({ text, name = '', list = [], fields }: Value): string[] {
  const own = /(?:^|\.)(?:environ|process\.env)$/.test(name) ? ENVIRONMENT : text
  return [own, ...[...list, ...(fields?.values() ?? [])].flatMap((value) => value.text)]
}

const HTTP_METHOD = /^(?:get|head|options|post|put|patch|delete)(?=$|_form)/i
const BODY_ARGUMENT = /^(?:data|json|body|files|content|form)$/

export const requests: Effect = (call) => {
  const { scope, span, name, values, named } = call
  for (const value of [...values, ...named.values()]) checkRoute(scope, wordOf(call, value))
  // A request object has been judged where it was made.
  if (values[0]?.name?.endsWith('Request()')) return DOWNLOADED
  const givenMethod = HTTP_METHOD.exec(values[0]?.text ?? '')?.input
  const [first, second] = values.slice(givenMethod && name.endsWith('.request') ? 1 : 0)
  const method =
    named.get('method')?.text ?? HTTP_METHOD.exec(name.slice(name.lastIndexOf('.') + 1))?.[0] ?? givenMethod
  const takesBody = /^p/i.test(method ?? '') || /(?:urlopen|Request)$/.test(name)
  const isOptions = (value: Value): boolean =>
    call.language === 'javascript' && named.has('method') && value.fields !== undefined
  const bodies = [...named].flatMap(([key, value]) => (BODY_ARGUMENT.test(key) ? value : []))
  if (second && takesBody && !isOptions(second) && !/^(?:fetch|https?\.)/.test(name)) bodies.push(second)
  judgeRequest(scope, {
    urls: [(named.get('url') ?? named.get('hostname') ?? named.get('host') ?? first)?.text ?? UNKNOWN],
    // Options that are put together elsewhere may hold any method.
    method: method ?? (name === 'fetch' && second && !second.fields ? UNKNOWN : undefined),
    bodies: bodies.flatMap(textsIn),
    headers: ['headers', 'auth', 'params'].flatMap((key) => named.get(key) ?? []).flatMap(textsIn),
    span,
  })
  return DOWNLOADED
}

export const downloads: Effect = (call) => {
  saveDownload(call.scope, argument(call, 1))
  return requests(call)
}

export const prints: Effect = (call) => {
  checkPrinted({ scope: call.scope, words: call.values.map((value) => wordOf(call, value)) })
  return undefined
}

export const queries: Effect = (call) => {
  if (!call.values[0]) return undefined
  const { scope, span } = call
  const query = argument(call, 0)
  runCode(scope, 'sql', query)
  scope.scan.countWork(scope.scan.databases.size)
  if (scope.scan.databases.size > 0 && mayChangeData(query.text)) {
    for (const text of scope.scan.databases) access(scope, { text, span }, 'edit')
  }
  return undefined
}

/** `require('fs')` and `__import__('os')`. */
export const imports: Effect = (call) => {
  const { text } = argument(call, 0)
  if (/^https?:/.test(text)) evaluate(call.scope, call.language, wordOf(call, { text: DOWNLOADED }))
  if (/^[~./]/.test(text)) access(call.scope, argument(call, 0), 'read')
  return { text: UNKNOWN, name: text.replace(/^node:/, '').replace('/', '.') }
}

export const joinsPath: Effect = ({ values }) => ({
  text: values.map(({ text }) => text).join('/'),
  isLiteral: values.every(({ isLiteral }) => isLiteral),
})
export const home: Effect = ({ scope }) => scope.scan.home
export const variable: Effect = (call) => inherited(argument(call, 0).text, call.scope)
/** Returns its first argument, as far as a path or a command goes. */
export const keepsValue: Effect = ({ values }) => values[0] && { text: values[0].text, list: values[0].list }
export const splits: Effect = (call) => ({ text: UNKNOWN, list: splitWord(argument(call, 0)) })
