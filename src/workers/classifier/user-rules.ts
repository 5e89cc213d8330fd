import type { Classification } from '../../domain/risk.ts'
import { RecentMap } from '../../storage/recent-map.ts'
import { type Command, programName } from './command.ts'
import { fixedStartOf, matchesName, matchesPath, matchesWord } from './paths/glob.ts'
import { baseName, isInside, resolvePath } from './paths/resolve.ts'
import { resolveAlias } from './powershell/aliases.ts'
import type { Scan } from './scan.ts'
import type { Scope } from './scope.ts'
import { isKnown, type Word, wordsOf } from './word.ts'

// The ask and deny rules that a user or a project wrote. A rule is a command prefix, a path glob or a tool glob.

const INTERPRETER = /^(?:(?:ba|z|da|k)?sh|source|\.|python|node|tsx|ruby|perl|php|pwsh|powershell)$/
const SCRIPT_PATH = /^[^-].*(?:[\\/]|\.[a-z]\w*$)/i
/** For these, `pnpm run deploy` and `pnpm deploy` are the same command. */
const RUN_IS_OPTIONAL = /^(?:pnpm|yarn|bun)$/

export function hasPathRules({ request: { askRules, denyRules } }: Scan): boolean {
  return Boolean(askRules?.paths.length) || (denyRules?.some(({ path }) => path !== undefined) ?? false)
}

const hasAnyRules = ({ request: { askRules, denyRules } }: Scan): boolean =>
  (askRules?.commands.length ?? 0) + (askRules?.paths.length ?? 0) + (denyRules?.length ?? 0) > 0

export function matchedRules({
  request: { askRules },
  firstMatch,
}: Scan): Pick<Classification, 'askRule' | 'denyRule'> {
  const { ask, deny } = firstMatch
  return {
    ...(askRules &&
      ask !== undefined && { askRule: [...askRules.commands, ...askRules.paths, ...askRules.tools][ask] }),
    ...(deny !== undefined && { denyRule: deny }),
  }
}

/** Whether a rule is about this program, which makes it worth looking for behind a runner that we do not know. */
export function isNamedByRule({ request: { askRules, denyRules = [] } }: Scan, name: string): boolean {
  const names = (rule: string | undefined): boolean =>
    rule !== undefined && programName(wordsOfRule(rule)[0] ?? '') === name
  return (askRules?.commands.some(names) ?? false) || denyRules.some(({ command }) => names(command))
}

/** Checks the tool's name against the rules' globs, in any letter case. */
export function matchTool({ request: { tool, askRules, denyRules }, firstMatch }: Scan): void {
  const matches = (rule: string | undefined): boolean => rule !== undefined && matchesName(rule, tool)
  const ask = askRules?.tools.findIndex(matches) ?? -1
  const deny = denyRules?.findIndex((rule) => matches(rule.tool)) ?? -1
  if (askRules && ask >= 0) firstMatch.ask = askRules.commands.length + askRules.paths.length + ask
  if (deny >= 0) firstMatch.deny = deny
}

/** Checks a command against the rules' prefixes. `head` is its program as it was written. */
export function matchCommand(head: Word, command: Command): void {
  noteMatches(command.scope, 'command', (rule) => {
    const words = wordsOfRule(rule)
    return startsWith(head, command, words) || (namesScript(words) && startsWith(head, command, words.slice(1)))
  })
}

/** Checks a script that an interpreter is about to run, so that a rule for `./release.sh` holds for `bash release.sh`. */
export function matchScript(scope: Scope, script: Word, words: Word[]): void {
  noteMatches(scope, 'command', (rule) => {
    const all = wordsOfRule(rule)
    const [program = '', ...prefix] = namesScript(all) ? all.slice(1) : all
    if (!SCRIPT_PATH.test(program) || !isSameProgram(scope, program, scope.resolve(script.text))) return false
    return prefix.every((wanted) => words.some(({ text }) => matchesWord(wanted, text)))
  })
}

/** Checks an absolute path against the rules' globs. With `isDeleted`, all that lies below the path counts too. */
export function matchPath(scope: Scope, path: string, isDeleted: boolean): void {
  const { scan } = scope
  noteMatches(scope, 'path', (rule) => {
    // As in .gitignore, a bare name matches at any depth.
    const anchored = /[\\/]./.test(rule) || rule === '~' ? rule : `**/${rule}`
    const base = anchored.startsWith('**') && !isInside(path, scan.workspace) ? '/' : scan.workspace
    const globs = [resolvePath(anchored, base, scan.home), scan.disk.follow(anchored, base, scan.home)]
    if (globs.some((glob) => matchesPath(glob, path))) return true
    if (!isDeleted || anchored.startsWith('**')) return false
    const start = scan.disk.follow(fixedStartOf(anchored), base, scan.home)
    return isInside(start, path) && scan.disk.exists(start)
  })
}

function noteMatches({ scan, source }: Scope, kind: 'command' | 'path', matches: (rule: string) => boolean): void {
  if (!hasAnyRules(scan)) return
  const { askRules, denyRules } = scan.request
  const note = (list: 'ask' | 'deny', index = -1, offset = 0): void => {
    if (index >= 0) scan.firstMatch[list] = Math.min(scan.firstMatch[list] ?? Infinity, index + offset)
  }
  // A tool that is called from code mode asks when it is called, so the program around it need not.
  const asking = source.inToolCall ? undefined : askRules
  if (kind === 'command') note('ask', asking?.commands.findIndex(matches))
  else note('ask', asking?.paths.findIndex(matches), asking?.commands.length)
  note(
    'deny',
    denyRules?.findIndex((rule) => rule[kind] !== undefined && matches(rule[kind])),
  )
}

/** A worker meets the same few rules with every command of every call. */
const wordsByRule = new RecentMap<string, readonly string[]>(1000)

/** A rule is a prefix already, so the `*` that people write at its end adds nothing. */
function wordsOfRule(rule: string): readonly string[] {
  const known = wordsByRule.get(rule)
  if (known) return known
  const words = wordsOf(rule.replace(/^\s*docker-compose\b/, 'docker compose'))
  while (words.length > 1 && /^(?:\*+|\.{3}|…)$/.test(words.at(-1) ?? '')) words.pop()
  wordsByRule.set(rule, words)
  return words
}

/** Whether a rule is an interpreter with a script, such as `bash scripts/release.sh`. */
function namesScript([program = '', script = '']: readonly string[]): boolean {
  return INTERPRETER.test(programName(program)) && SCRIPT_PATH.test(script)
}

/** A rule that gives a relative path means the script at that path, and any other means every program of that name. */
function isSameProgram(scope: Scope, wanted: string, given: string): boolean {
  if (!matchesWord(programName(wanted), programName(given))) return false
  const isRelativePath = baseName(wanted) !== wanted && !/^(?:[\\/~]|\w:)/.test(wanted)
  const path = scope.resolve(given)
  if (!isRelativePath || baseName(given) === given || !isKnown(path)) return true
  const { scan } = scope
  const isAtWorkspace = matchesPath(scan.disk.follow(wanted, scan.workspace), scope.follow(given))
  // Another checkout of the project has the same script under another root.
  return isAtWorkspace || matchesPath(resolvePath(wanted, '/**'), path)
}

/** Options and their values may stand between the words of the prefix. Nothing else may. */
function startsWith(
  head: Word,
  { name, words, args, scope }: Command,
  [program, ...prefix]: readonly string[],
): boolean {
  if (program === undefined) return false
  const isCompose = name === 'docker-compose' && program === 'docker' && prefix[0] === 'compose'
  const isAlias = resolveAlias(program, []) === name
  if (!isCompose && !isAlias && !isSameProgram(scope, program, head.text)) return false

  const fold = (text: string): string => (args.syntax.style ? text.toLowerCase() : text)
  const given = new Set([...words.map(({ text }) => fold(text)), ...args.options.map((option) => option.name)])
  if (!prefix.every((text) => !text.startsWith('-') || given.has(fold(text)))) return false

  const wanted = prefix.filter((text) => !text.startsWith('-')).map(fold)
  const skipsRun = RUN_IS_OPTIONAL.test(name) && !(wanted.length === 1 && wanted[0] === 'run')
  if (isCompose || (skipsRun && wanted[0] === 'run')) wanted.shift()
  const operands = new Set(args.operands.filter((word) => !args.doubtful.has(word)))
  for (const word of words) {
    const [next] = wanted
    if (next !== undefined && matchesWord(next, fold(word.text))) wanted.shift()
    else if (operands.has(word) && !(skipsRun && word.text === 'run')) break
  }
  return wanted.length === 0
}
