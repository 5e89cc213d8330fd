import { isRecord, parseJson } from '../../../domain/json.ts'
import { Arguments } from '../arguments.ts'
import type { Command, Output, Program, Programs } from '../command.ts'
import { access } from '../paths/access.ts'
import { childOf, parentOf } from '../paths/resolve.ts'
import { reportUnreadable } from '../rules/code.ts'
import type { Scope } from '../scope.ts'
import { loadFile, reportIfEdited, runCode } from '../scripts.ts'
import { DOWNLOADED, wordsOf, withText, type Word } from '../word.ts'
import { selectPackages } from './monorepo.ts'
import { runScript } from './shells.ts'
import { start, startLine, within } from './start.ts'

const exists = ({ scan }: Scope, path: string): boolean => scan.written.has(path) || scan.disk.exists(path)

/** The nearest package.json, which is where npm looks. */
function findManifest(scope: Scope): string {
  for (
    let directory = scope.shell.cwd, below = '';
    directory !== below;
    [below, directory] = [directory, parentOf(directory)]
  ) {
    if (exists(scope, childOf(directory, 'package.json'))) return childOf(directory, 'package.json')
  }
  return scope.resolve('package.json')
}

const quote = ({ text }: Word): string => `'${text.replaceAll("'", `'\\''`)}'`

/** Reads a script of package.json with its `pre` and `post` scripts. Returns whether there is one of that name. */
export function runPackageScript(scope: Scope, name: Word, extra: Word[]): boolean {
  const path = findManifest(scope)
  const inner = scope.subshell({ cwd: parentOf(path) })
  const written = scope.scan.written.get(path)?.contents.text
  reportIfEdited(scope, path, name)
  const saved = loadFile(scope, path)
  const onDisk = saved !== undefined && runFromManifest(inner.pinnedTo(name.span, path), saved, name, extra)
  return (written !== undefined && runFromManifest(inner.pinnedTo(name.span), written, name, extra)) || onDisk
}

function runFromManifest(scope: Scope, json: string, name: Word, extra: Word[]): boolean {
  scope.scan.spend(json.length >> 4)
  const manifest = parseJson(json)
  const scripts = isRecord(manifest) && isRecord(manifest.scripts) ? manifest.scripts : {}
  for (const key of [`pre${name.text}`, name.text, `post${name.text}`]) {
    const line = scripts[key]
    if (typeof line !== 'string') continue
    const whole = key === name.text ? [line, ...extra.map(quote)].join(' ') : line
    scope.scan.unlessOpen(`${scope.shell.cwd}\0${key}`, () => runCode(scope.subshell(), 'bash', withText(name, whole)))
  }
  return Object.hasOwn(scripts, name.text)
}

const NPX = { valued: '-p --package -c --call --filter -w --workspace', stops: true }

function npx(command: Command): Output {
  const [tool, ...rest] = command.args.operands
  if (!tool) return startLine(command, command.args.values('-c --call'))
  if (/^https?:/.test(tool.text)) reportUnreadable(command.scope, withText(tool, DOWNLOADED))
  // `@scope/tool@1.2` runs `tool`.
  return start(command, [withText(tool, tool.text.replace(/^@[^/]*\//, '').replace(/@.*/, '')), ...rest])
}

const SCRIPT_ALIASES = new Map([
  ['t', 'test'],
  ['tst', 'test'],
])
const INSTALL_SCRIPTS = ['install', 'prepare']

/** Subcommands of yarn, pnpm and bun that run no script of that name. Any other word is a script or a binary. */
const OWN_SUBCOMMANDS = new Set(
  wordsOf(`add remove rm un uninstall unlink link update up upgrade list ls why info view outdated audit config init create
    publish unpublish pack version cache store env global set npm pm prune dedupe import login logout help patch rebuild`),
)

function packageManager(command: Command): Output {
  const { name, args, words } = command
  const scope = within(command.scope, args.value('--prefix -C --dir --cwd'))
  const [first, second] = args.operands
  const after = (word: Word): Word[] =>
    words.slice(words.indexOf(word) + 1).filter(({ text }, index) => index > 0 || text !== '--')
  const subcommand = first?.text ?? (name === 'yarn' ? 'install' : '')

  if (!/^(?:ls|list|why|view|info|outdated|)$/.test(subcommand)) access(scope, { text: '.', span: command.span }, 'use')
  if (name === 'bun' && args.has('-e --eval'))
    return runCode(scope, 'javascript', args.value('-e --eval') ?? { text: '', span: command.span })
  if (first && /^(?:exec|x|dlx)$/.test(subcommand))
    return npx({ ...command, scope, args: new Arguments(after(first), NPX) })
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

/** A build file is only hashed: we do not read its language, but a change to it must change the call's identity. */
function hashesFirstOf(names: string[], fileOption: string): (command: Command) => void {
  return ({ args, scope, span }) => {
    const inner = within(scope, args.value('-C --directory'))
    const paths = (args.has(fileOption) ? args.values(fileOption).map(({ text }) => text) : names).map((name) =>
      inner.resolve(name),
    )
    const present = paths.filter((path) => exists(inner, path))
    for (const path of present.length > 0 ? present : paths.slice(0, 1)) {
      const written = scope.scan.written.get(path)?.contents
      reportIfEdited(scope, path, { text: path, span })
      // One that this call has just written has no digest yet, so its recipes are read as shell.
      if (written) runCode(inner, 'bash', withText(written, recipesOf(written.text)))
      loadFile(inner, path)
    }
  }
}

function recipesOf(makefile: string): string {
  if (makefile.includes(DOWNLOADED)) return DOWNLOADED
  const lines = makefile.match(/^[\t ]+\S.*/gm) ?? []
  return lines.map((line) => line.replace(/^\s+[@+-]*/, '').replace(/\$\((\w+)\)/g, '$${$1}')).join('\n')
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
  'make gmake': {
    valued: '-C --directory -f --file --makefile -I',
    dryRun: '-n --just-print',
    files: hashesFirstOf(['Makefile', 'makefile', 'GNUmakefile'], '-f --file --makefile'),
  },
  just: { valued: '-f --justfile', files: hashesFirstOf(['justfile', 'Justfile', '.justfile'], '-f --justfile') },
  task: { valued: '-t --taskfile', files: hashesFirstOf(['Taskfile.yml', 'Taskfile.yaml'], '-t --taskfile') },
}
