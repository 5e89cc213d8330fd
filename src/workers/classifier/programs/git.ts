import type { Syntax } from '../arguments.ts'
import type { Command, Output, Programs } from '../command.ts'
import { access, accessAll } from '../paths/access.ts'
import { splitWord, withText, type Word } from '../word.ts'
import { start, startLine, within } from './start.ts'

const sub = (valued: string, dryRun = ''): Syntax => ({ valued, dryRun: `-h --version ${dryRun}`, abbreviates: true })

const MESSAGE = '-m --message -F --file'

const SUBCOMMANDS: Record<string, Syntax> = {
  '*': sub(''),
  checkout: sub('-b -B --orphan --conflict --pathspec-from-file'),
  switch: sub('-c --create -C --force-create --orphan --conflict'),
  restore: sub('-s --source --pathspec-from-file --conflict'),
  clean: sub('-e --exclude', '-n'),
  push: sub('-o --push-option --repo --receive-pack', '-n'),
  rm: sub('', '-n'),
  add: sub('', '-n'),
  prune: sub('--expire', '-n'),
  reflog: sub('', '-n'),
  worktree: sub('-b -B --reason', '-n'),
  branch: sub('-u --set-upstream-to --format --sort --contains --points-at'),
  commit: sub(`${MESSAGE} -C -c --author --date --trailer`),
  tag: sub(MESSAGE),
  merge: sub(MESSAGE),
  stash: sub(MESSAGE),
  rebase: sub('-x --exec --onto'),
  config: sub('-f --file --type'),
  grep: sub('-e -f -A -B -C'),
  log: sub('-S -G --grep --author -n --format --pretty'),
  submodule: { subcommands: { foreach: { stops: true } } },
  bisect: { subcommands: { run: { stops: true } } },
}

/** Settings whose value git runs as a command. */
export const COMMAND_SETTING =
  /^(?:core\.(?:sshcommand|fsmonitor|pager|editor|askpass)|sequence\.editor|diff\.external|credential\.helper|filter\..+|alias\..+)$/i

const COMMAND_VARIABLES = ['GIT_SSH_COMMAND', 'GIT_EDITOR', 'GIT_SEQUENCE_EDITOR', 'GIT_PAGER', 'GIT_EXTERNAL_DIFF']

/** The files whose contents a subcommand prints, stores or sends. */
function filesRead({ args }: Command): Word[] {
  const [subcommand, ...rest] = args.operands
  const paths = rest
    .filter(({ text }) => !/^:[!^(]/.test(text))
    .map((word) => withText(word, word.text.replace(/^[^:]*:/, '')))
  if (args.has('--stat --name-only --name-status --quiet')) return []
  if (subcommand?.text === 'log') return args.has('-p --patch') ? paths : []
  if (subcommand?.text === 'grep') return args.has('-e') ? paths : paths.slice(1)
  return /^(?:add|show|diff|blame|cat-file|hash-object|archive|mv)$/.test(subcommand?.text ?? '') ? paths : []
}

function git(command: Command): Output {
  const { args } = command
  const scope = args.values('-C', args.globals).reduce(within, command.scope)
  const [subcommand, second, ...rest] = args.operands
  accessAll(scope, args.operands.slice(1), 'list')
  accessAll(scope, [...filesRead(command), ...(subcommand?.text === 'commit' ? args.values('-F --file') : [])], 'read')

  for (const setting of args.values('-c', args.globals)) {
    const [, key = '', value = ''] = /^([^=]*)=(.*)/s.exec(setting.text) ?? []
    if (!COMMAND_SETTING.test(key)) continue
    if (key.startsWith('alias.') && !value.startsWith('!')) {
      scope.run([...splitWord(withText(setting, `git ${value}`)), ...args.operands.slice(1)])
    } else startLine(command, [withText(setting, value.replace(/^!/, ''))])
  }

  for (const text of COMMAND_VARIABLES.flatMap((name) => scope.shell.variables.get(name) ?? [])) {
    scope.scan.unlessOpen(text, () => startLine(command, [{ text, span: command.span }]))
  }

  if (subcommand?.text === 'clone' && rest[0]) access(scope, rest[0], 'write')
  if (/^(?:pull|checkout|switch|apply|reset|restore|init)$/.test(subcommand?.text ?? '') && subcommand) {
    access(scope, withText(subcommand, '.'), 'use')
  }
  if (second?.text === 'foreach') return startLine(command, rest)
  if (subcommand?.text === 'bisect' && second?.text === 'run') return start(command, rest)
  return subcommand?.text === 'rebase' ? startLine(command, args.values('-x --exec')) : undefined
}

export const GIT: Programs = {
  git: { valued: '-C -c --git-dir --work-tree --namespace --config-env', subcommands: SUBCOMMANDS, run: git },
}
