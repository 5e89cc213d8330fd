import type { Span } from '../../domain/risk.ts'
import { programName, type Command } from './command.ts'
import { LimitExceeded, MAX_SCRIPT_TEXT_LENGTH, MAX_SCRIPT_TEXTS } from './limits.ts'
import { access, filesMatching } from './paths/access.ts'
import { inOtherDirectories } from './paths/alternatives.ts'
import type { LoadedFile } from './paths/disk.ts'
import { namesAtHome } from './paths/home-links.ts'
import { isInstalled, rulesFor } from './paths/places.ts'
import { baseName, isInside } from './paths/resolve.ts'
import { isTemporary, isWrittenInFull } from './paths/targets.ts'
import { CODE_RULES, reportUnreadable } from './rules/code.ts'
import type { SourceLanguage, Scope } from './scope.ts'
import { matchScript } from './user-rules/match.ts'
import { unknownFrom, DOWNLOADED, isKnown, isWhollyUnknown, withText, type Word } from './word.ts'

const INTERPRETERS: [RegExp, SourceLanguage][] = [
  [/^(?:(?:ba|z|da|k|a)?sh|command)$/, 'bash'],
  [/^(?:python|pypy|py|uv)$/, 'python'],
  [/^(?:node|deno|bun|tsx|ts-node|[cm]?[jt]s)$/, 'javascript'],
  [/^(?:pwsh|powershell|ps1)$/, 'powershell'],
  [/^(?:ruby|rb)$/, 'ruby'],
  [/^(?:perl|pl)$/, 'perl'],
  [/^php$/, 'php'],
  [/^(?:lua|luajit|rscript|julia|elixir|groovy|osascript)$/, 'other'],
  [/^(?:tclsh|tcl|expect|exp)$/, 'tcl'],
  [/^(?:cmd|bat)$/, 'cmd'],
]

/** Tells a script's language by its `#!` line, else by its extension. A shell runs any other text itself. */
export function languageOf(path: string, text: string): SourceLanguage | undefined {
  const shebang = /^#!(.{0,200})/.exec(text)?.[1]
  const hints = shebang?.trim().split(/\s+/).map(programName) ?? [/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '']
  const found = INTERPRETERS.find(([names]) => hints.some((hint) => names.test(hint)))
  return found?.[1] ?? (shebang === undefined ? 'bash' : undefined)
}

/** Judges text that is about to run. Parts that are unknown make it opaque only where they would be commands. */
export function runCode(scope: Scope, language: SourceLanguage, code: Word): string {
  if (!isWhollyUnknown(code.text)) return scope.read(language, code)
  // A query from a file or a variable is everyday work, and no shell sees it.
  if (language !== 'sql' || code.text.includes(DOWNLOADED)) reportUnreadable(scope, code)
  return unknownFrom()
}

/**
 * Judges a file that is about to run: what this call wrote or copied to it, and what it holds on disk. The disk always
 * counts, since the write may stand in a branch that is not taken.
 */
export function runFile(scope: Scope, file: Word, language?: SourceLanguage, words: Word[] = []): void {
  const { scan } = scope
  const path = scope.resolve(file.text)
  const written = scan.written.get(path)?.contents
  access(scope, file, 'read')
  matchScript(scope, file, words)
  if (/^https?:\/\//.test(file.text) || (written ? written.text.includes(DOWNLOADED) : isUnpacked(scope, path))) {
    reportUnreadable(scope, withText(file, DOWNLOADED))
    return
  }
  reportIfChanged(scope, path, file.span, 'script')
  if (!written && isElsewhere(scope, file, path)) scope.report(CODE_RULES.scriptElsewhere, file.span)
  reportIfLost(scope, path, file.span)
  for (const other of inOtherDirectories(scope)) {
    const otherPath = other.resolve(file.text)
    if (otherPath !== path && scan.disk.exists(otherPath)) runFile(other, file, language, words)
  }
  scan.unlessRecursive(path, () => {
    if (written) runCode(scope, language ?? languageOf(path, written.text) ?? 'bash', written)
    const others = [scan.copies.get(path) ?? [], file.glob ? filesMatching(scope, path) : []].flat()
    for (const text of others) runFile(scope, { text, span: file.span }, language)
    runFromDisk(scope.pinnedTo(file.span, path), { text: path, span: file.span }, language)
  })
}

/** Reports a script or a build file that cannot be found, since a shell that stays open has gone to an unknown directory. */
export function reportIfLost(scope: Scope, path: string, span: Span): void {
  const { cwd, cwdInDoubt, remote } = scope.shell
  if (cwdInDoubt && !remote && !isKnown(cwd) && !isTemporary(cwd) && !isKnown(path) && !scope.scan.written.has(path))
    scope.report(CODE_RULES.scriptElsewhere, span)
}

/** Whether a script is missing only because a shell that stays open is not in the directory that was guessed for it. */
function isElsewhere(scope: Scope, file: Word, path: string): boolean {
  const { shell, scan } = scope
  if (!shell.cwdInDoubt || shell.remote || file.glob || isWrittenInFull(scope, file) || scan.disk.exists(path))
    return false
  // An earlier command of the same call, such as a compiler, may be about to make it.
  return scan.commands.slice(0, -1).every(({ onlyReads }) => onlyReads)
}

/** Programs that a package manager installed, which git does not change and a reviewer need not read. */
const DEPENDENCY = /\/(?:node_modules|\.?venv)\/|\/(?:bin|Scripts)\/activate|\/profile\.d\//i

/**
 * Reports a file that an earlier part of the call may have changed, since only its text before the change can be read.
 * Switching branches and then building is everyday work, so a build file counts only if text from elsewhere came in.
 */
export function reportIfChanged(scope: Scope, path: string, span: Span, kind: 'script' | 'build-file'): void {
  const { edited, updated, written, disk } = scope.scan
  if (edited.size + updated.size === 0) return
  const isPresent = written.has(path) || disk.exists(path)
  scope.scan.countWork(updated.size)
  const isUpdated = [...updated].some(([place, text]) => {
    if (!isInside(path, place) || DEPENDENCY.test(path) || (written.has(path) && path !== place)) return false
    return kind === 'script' ? text === 'new' || isPresent : text === 'new' && isPresent
  })
  if (isUpdated || (edited.has(path) && isPresent)) scope.pinnedTo(span, path).report(CODE_RULES.edited, span)
}

function runFromDisk(scope: Scope, file: Word, given?: SourceLanguage): void {
  const { text: path, span } = file
  const text = readLocalFile(scope, file)
  if (text === undefined) return
  noteScriptText(scope, path, text)
  const language = given ?? languageOf(path, text)
  if (!language) return
  scope.shell.variables.set('0', path)
  readWithinLimits(scope, span, () => scope.read(language, { text, span }))
}

/** A limit that is reached inside a script is the script's own finding, so the rest of the call is still read. */
export function readWithinLimits(scope: Scope, span: Span, read: () => void): void {
  try {
    scope.scan.countedAsScript(read)
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error
    scope.report(CODE_RULES.limit, span)
  }
}

/** Keeps a script's text for the reviewer, if the request asks for it. `part` names one task of a build file. */
export function noteScriptText({ scan }: Scope, path: string, text: string, part?: string): void {
  if (!scan.request.withScriptTexts || scan.scriptTexts.size >= MAX_SCRIPT_TEXTS || DEPENDENCY.test(path)) return
  const real = scan.disk.realPath(path)
  const names = [path, real, ...namesAtHome(scan, real)]
  if (names.some((name) => rulesFor(scan, name, 'read').length > 0)) return
  const file = isInside(path, scan.workspace) ? path.slice(scan.workspace.length).replace(/^\//, '') : path
  const name = part === undefined ? file : `${file}: ${part}`
  const isCut = text.length > MAX_SCRIPT_TEXT_LENGTH
  scan.scriptTexts.set(name, { name, text: text.slice(0, MAX_SCRIPT_TEXT_LENGTH), ...(isCut && { cut: true }) })
}

function isUnpacked({ scan }: Scope, path: string): boolean {
  scan.countWork(scan.unpacked.size)
  const fromArchive = [...scan.unpacked].some((directory) => isInside(path, directory))
  return fromArchive && !scan.disk.exists(path)
}

/** Makes a file part of the call's identity, and returns what is known of it. */
export function hashFile({ scan, shell }: Scope, path: string): LoadedFile | undefined {
  if (shell.remote || !isKnown(path) || path.startsWith('/dev/fd/')) return undefined
  const file = scan.disk.load(path)
  scan.scripts.set(path, file.digest)
  return file
}

/** Returns the text of a file that the call must be judged by. One that is too large to read makes the call opaque. */
export function readLocalFile(scope: Scope, { text: path, span }: Word): string | undefined {
  const file = hashFile(scope, path)
  if (file?.isTooLarge) scope.pinnedTo(span, path).report(CODE_RULES.limit, span)
  return file?.text
}

/**
 * A program that is named by its path, or was written by this call, is a local script unless the system installed it.
 * Returns whether there was a text to read.
 */
export function runExecutable(head: Word, { scope, words, stdin }: Command): boolean {
  const { scan } = scope
  const byPath = /[\\/]|\.(?:bat|cmd|ps1|py)$/i.test(head.text)
  if (!byPath && (scan.written.size === 0 || !/\.\w+$/.test(head.text))) return false
  const path = scope.resolve(head.text)
  if (!scan.written.has(path) && (!byPath || isInstalled(scan, path) || isInterpreterLink(path))) return false
  runFile(withArguments(scope, words).withStdin(stdin), head, undefined, words)
  const text = scan.scripts.has(path) ? scan.disk.load(path).text : undefined
  // Only a shell script's use of its arguments is followed.
  return text !== undefined && languageOf(path, text) === 'bash' && !DEPENDENCY.test(path)
}

/** A virtual environment's interpreter is a large binary that says nothing about the call. */
const isInterpreterLink = (path: string): boolean =>
  /\/(?:bin|Scripts)\/[^/]+$/.test(path) && programName(baseName(path)) === 'python'

/** A new shell whose `$1`, `$2` and so on are `words`. */
export function withArguments(scope: Scope, words: Word[], name?: Word): Scope {
  const inner = scope.subshell()
  if (name) inner.shell.variables.set('0', name.text)
  inner.shell.variables.setList(
    '@',
    words.map(({ text }) => text),
  )
  return inner
}
