import { programName, type Command } from './command.ts'
import { LimitExceeded } from './limits.ts'
import { access, filesMatching } from './paths/access.ts'
import { isInstalled } from './paths/places.ts'
import { baseName, isInside } from './paths/resolve.ts'
import { CODE_RULES, reportUnreadable } from './rules/code.ts'
import type { Language } from './scan.ts'
import type { Scope } from './scope.ts'
import { blur, DOWNLOADED, isKnown, isWhollyUnknown, withText, type Word } from './word.ts'

const INTERPRETERS: [RegExp, Language][] = [
  [/^(?:(?:ba|z|da|k|a)?sh|command)$/, 'bash'],
  [/^(?:python|pypy|py|uv)$/, 'python'],
  [/^(?:node|deno|bun|tsx|ts-node|[cm]?[jt]s)$/, 'javascript'],
  [/^(?:pwsh|powershell|ps1)$/, 'powershell'],
  [/^(?:ruby|rb)$/, 'ruby'],
  [/^(?:perl|pl)$/, 'perl'],
  [/^php$/, 'php'],
  [/^(?:lua|luajit|rscript|julia|elixir|groovy|tclsh|osascript)$/, 'other'],
  [/^(?:cmd|bat)$/, 'cmd'],
]

/** By the `#!` line, else by the extension. A shell runs any other text itself. */
function languageOf(path: string, text: string): Language | undefined {
  const shebang = /^#!(.{0,200})/.exec(text)?.[1]
  const hints = shebang?.trim().split(/\s+/).map(programName) ?? [/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '']
  const found = INTERPRETERS.find(([names]) => hints.some((hint) => names.test(hint)))
  return found?.[1] ?? (shebang === undefined ? 'bash' : undefined)
}

/** Judges text that is about to run. Parts that are unknown make it opaque only where they would be commands. */
export function runCode(scope: Scope, language: Language, code: Word): string {
  if (!isWhollyUnknown(code.text)) return scope.read(language, code)
  // A query from a file or a variable is everyday work, and no shell sees it.
  if (language !== 'sql' || code.text.includes(DOWNLOADED)) reportUnreadable(scope, code)
  return blur()
}

/**
 * Judges a file that is about to run: what this call wrote or copied to it, and what it holds on disk. The disk always
 * counts, since the write may stand in a branch that is not taken.
 */
export function runFile(scope: Scope, file: Word, language?: Language): void {
  const { scan } = scope
  const path = scope.resolve(file.text)
  const written = scan.written.get(path)?.contents
  access(scope, file, 'read')
  if (/^https?:\/\//.test(file.text) || (written ? written.text.includes(DOWNLOADED) : isUnpacked(scope, path))) {
    reportUnreadable(scope, withText(file, DOWNLOADED))
    return
  }
  reportIfEdited(scope, path, file)
  scan.unlessOpen(path, () => {
    if (written) runCode(scope, language ?? languageOf(path, written.text) ?? 'bash', written)
    const others = [scan.copies.get(path) ?? [], file.glob ? filesMatching(scope, path) : []].flat()
    for (const text of others) runFile(scope, { text, span: file.span }, language)
    runFromDisk(scope.pinnedTo(file.span, path), { text: path, span: file.span }, language)
  })
}

/** What is read of such a script is its text before the change. */
export function reportIfEdited(scope: Scope, path: string, { span }: Word): void {
  const { edited, written, disk } = scope.scan
  if (edited.has(path) && (written.has(path) || disk.exists(path))) {
    scope.pinnedTo(span, path).report(CODE_RULES.edited, span)
  }
}

function runFromDisk(scope: Scope, { text: path, span }: Word, given?: Language): void {
  const text = loadFile(scope, path)
  const language = text === undefined ? undefined : (given ?? languageOf(path, text))
  if (text === undefined || !language) return
  scope.shell.variables.set('0', path)
  try {
    scope.read(language, { text, span })
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error
    // As the script's own finding, so that a script too intricate to follow can still be learned.
    scope.report(CODE_RULES.limit, span)
  }
}

function isUnpacked({ scan }: Scope, path: string): boolean {
  scan.spend(scan.unpacked.size)
  const fromArchive = [...scan.unpacked].some((directory) => isInside(path, directory))
  return fromArchive && !scan.disk.exists(path)
}

/** Makes a file part of the call's identity, and returns its text if it is text and within the size limit. */
export function loadFile({ scan, shell }: Scope, path: string): string | undefined {
  if (shell.remote || !isKnown(path) || path.startsWith('/dev/fd/')) return undefined
  const { digest, text } = scan.disk.load(path)
  scan.scripts.set(path, digest)
  return text
}

/** A program that is named by its path, or was written by this call, is a local script unless the system installed it. */
export function runExecutable(head: Word, { scope, words, stdin }: Command): void {
  const { scan } = scope
  const byPath = /[\\/]|\.(?:bat|cmd|ps1|py)$/i.test(head.text)
  if (!byPath && (scan.written.size === 0 || !/\.\w+$/.test(head.text))) return
  const path = scope.resolve(head.text)
  if (!scan.written.has(path) && (!byPath || isInstalled(scan, path) || isInterpreterLink(path))) return
  runFile(withArguments(scope, words).withStdin(stdin), head)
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
