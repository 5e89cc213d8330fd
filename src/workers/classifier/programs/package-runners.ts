import { isRecord, parseJson } from '../../../domain/json.ts'
import { Arguments } from '../arguments.ts'
import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { access } from '../paths/access.ts'
import { inOtherDirectories } from '../paths/alternatives.ts'
import { foldersUpFrom } from '../paths/repository.ts'
import { childOf, parentOf } from '../paths/resolve.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { noteScriptText, readLocalFile, readWithinLimits, reportIfChanged, reportIfLost, runCode } from '../scripts.ts'
import { DOWNLOADED, wordsOf, withText, type Word } from '../word.ts'
import { selectPackages } from './monorepo.ts'
import { runScript } from './shells.ts'
import { somewhere, start, startLine, within } from './start.ts'

/** Whether a file is on the disk, or the call has written it. */
export const exists = ({ scan }: Scope, path: string): boolean => scan.written.has(path) || scan.disk.exists(path)

const INSTALL_SCRIPTS = ['install', 'prepare']

/** The nearest package.json, which is where npm looks. */
function findManifest(scope: Scope): string {
  const candidates = foldersUpFrom(scope.shell.cwd).map((folder) => childOf(folder, 'package.json'))
  return candidates.find((path) => exists(scope, path)) ?? scope.resolve('package.json')
}

const quote = ({ text }: Word): string => `'${text.replaceAll("'", `'\\''`)}'`

/** Reads a script of package.json with its `pre` and `post` scripts. Returns whether there is one of that name. */
export function runPackageScript(scope: Scope, name: Word, extra: Word[]): boolean {
  const path = findManifest(scope)
  reportIfLost(scope, path, name.span)
  for (const other of inOtherDirectories(scope)) if (findManifest(other) !== path) runPackageScript(other, name, extra)
  const inner = scope.subshell({ cwd: parentOf(path) })
  const written = scope.scan.written.get(path)?.contents.text
  const saved = readLocalFile(scope, withText(name, path))
  const isOnDisk = saved !== undefined && runFromManifest(inner.pinnedTo(name.span, path), saved, name, extra)
  const isWritten = written !== undefined && runFromManifest(inner.pinnedTo(name.span), written, name, extra)
  // An install looks for scripts that most projects do not have.
  if (isOnDisk || !INSTALL_SCRIPTS.includes(name.text) || scope.scan.edited.has(path))
    reportIfChanged(scope, path, name.span, 'build-file')
  return isOnDisk || isWritten
}

/** Parsing JSON costs this many times less than reading code. */
const JSON_DISCOUNT = 16

function runFromManifest(scope: Scope, json: string, name: Word, extra: Word[]): boolean {
  scope.scan.countWork(json.length / JSON_DISCOUNT)
  const manifest = parseJson(json)
  const scripts = isRecord(manifest) && isRecord(manifest.scripts) ? manifest.scripts : {}
  for (const key of [`pre${name.text}`, name.text, `post${name.text}`]) {
    const line = scripts[key]
    if (typeof line !== 'string') continue
    noteScriptText(scope, scope.resolve('package.json'), line, key)
    const code = withText(name, key === name.text ? [line, ...extra.map(quote)].join(' ') : line)
    scope.scan.unlessRecursive(`${scope.shell.cwd}\0${key}`, () => {
      readWithinLimits(scope, name.span, () => runCode(scope.subshell(), 'bash', code))
    })
  }
  return Object.hasOwn(scripts, name.text)
}

const NPX = { valued: '-p --package -c --call --filter -w --workspace', stops: true }

function npx(command: Command): CommandOutput {
  const [tool, ...rest] = command.args.operands
  if (!tool) return startLine(command, command.args.values('-c --call'))
  if (/^https?:/.test(tool.text)) reportUnreadable(command.scope, withText(tool, DOWNLOADED))
  // `@scope/tool@1.2` runs `tool`, and `@scope/cli` runs `scope`.
  return start(command, [
    withText(
      tool,
      tool.text
        .replace(/^@([^/]*)\/cli(?=@|$)/, '$1')
        .replace(/^@[^/]*\//, '')
        .replace(/@.*/, ''),
    ),
    ...rest,
  ])
}

/** `npm create vite@latest` runs `create-vite`, and `npm create @scope` runs that scope's `create`. */
function scaffold(command: Command, scope: Scope, starter: Word, words: Word[]): CommandOutput {
  const name = starter.text.replace(/^@[^/]*\/|^@/, '').replace(/@.*/, '')
  const rest = words.filter(({ text }) => text !== '--')
  return start(command, [withText(starter, `create-${name}`), ...rest], scope)
}

const SELECTS_PACKAGES = /^(?:-[rFw]|-ws|--(?:recursive|filter|workspaces?))(?:=|$)/

const SCRIPT_ALIASES = new Map([
  ['t', 'test'],
  ['tst', 'test'],
])

/** Subcommands of yarn, pnpm and bun that run no script of that name. Any other word is a script or a binary. */
const OWN_SUBCOMMANDS = new Set(
  wordsOf(`add remove rm un uninstall unlink link update up upgrade list ls why info view outdated audit config init create
    publish unpublish pack version cache store env global set npm pm prune dedupe import login logout help patch rebuild`),
)

function packageManager(command: Command): CommandOutput {
  const { name, args, words } = command
  const scope = within(command.scope, args.value('--prefix -C --dir --cwd'))
  const [first, second] = args.operands
  const after = (word: Word): Word[] =>
    words.slice(words.indexOf(word) + 1).filter(({ text }, index) => index > 0 || text !== '--')
  const subcommand = first?.text ?? (name === 'yarn' ? 'install' : '')

  if (!/^(?:ls|list|why|view|info|outdated|)$/.test(subcommand)) access(scope, { text: '.', span: command.span }, 'use')
  if (name === 'bun' && args.has('-e --eval'))
    return runCode(scope, 'javascript', args.value('-e --eval') ?? { text: '', span: command.span })
  if (first && /^(?:exec|x|dlx)$/.test(subcommand)) {
    const inner = new Arguments(after(first), NPX)
    // With a selection of packages, the command runs in each of their folders.
    const ownWords = words.slice(0, words.length - inner.operands.length)
    const selects = ownWords.some(({ text }) => SELECTS_PACKAGES.test(text))
    return npx({ ...command, scope: selects ? somewhere(scope) : scope, args: inner })
  }
  if (first && second && /^(?:create|init)$/.test(subcommand)) return scaffold(command, scope, second, after(second))
  if (first && second && /^workspaces?$/.test(subcommand)) {
    // Yarn says with a subcommand what the others say with an option.
    const selection = subcommand === 'workspace' ? `--workspace=${second.text}` : '--workspaces'
    const rest = second.text === 'run' ? after(first) : after(second)
    return scope.run([withText(first, name), withText(second, selection), ...rest])
  }
  if (/^(?:install|i|ci)$/.test(subcommand)) {
    const scripts = second || args.has('--ignore-scripts') ? [] : INSTALL_SCRIPTS
    for (const text of scripts) runPackageScript(scope, { text, span: command.span }, [])
    return undefined
  }

  const explicit = /^(?:run|run-script|rum|urn)$/.test(subcommand)
  const script = explicit ? second : first
  const implicit =
    name === 'npm' ? /^(?:t|tst|test|start|stop|restart)$/.test(subcommand) : !OWN_SUBCOMMANDS.has(subcommand)
  if (!script || !(explicit || implicit)) return undefined
  if (name === 'bun' && /^-$|\.[cm]?[jt]sx?$/.test(script.text)) return runScript(command, scope, 'javascript', script)
  const scriptName = withText(script, SCRIPT_ALIASES.get(script.text) ?? script.text)
  const found = packagesOf(command, scope).filter((inner) => runPackageScript(inner, scriptName, after(script)))
  return found.length > 0 || name === 'npm' ? undefined : start(command, [script, ...after(script)], scope)
}

/** A subshell in each package that the options select. */
function packagesOf({ name, args }: Command, scope: Scope): Scope[] {
  const selectors = args.values('-F --filter --workspace -w').map(({ text }) => text)
  // npm reads `-ws` as one option, and pnpm's `-w` means the root.
  const selects = selectors.length > 0 || args.has('--workspaces -w -r --recursive --workspace-root')
  const folders = selects ? selectPackages(scope, selectors) : []
  // Only npm takes such an option after the script's name for its own, so for the others both readings count.
  const here = folders.length === 0 || name !== 'npm' ? [scope] : []
  return [
    ...here,
    ...folders.filter((cwd) => name === 'npm' || cwd !== scope.shell.cwd).map((cwd) => scope.subshell({ cwd })),
  ]
}

const MANAGER = {
  valued: '--prefix -C --dir --cwd -F --filter --workspace --registry --tag -e --eval',
  forwards: true,
  run: packageManager,
} satisfies Program

export const PACKAGE_RUNNERS: Programs = {
  'npx pnpx bunx corepack': { ...NPX, run: npx },
  npm: { ...MANAGER, valued: `${MANAGER.valued} -w` },
  'pnpm yarn bun': MANAGER,
  'run-s run-p npm-run-all': {
    files({ scope, args }) {
      for (const name of args.operands) runPackageScript(scope, name, [])
    },
  },
}
