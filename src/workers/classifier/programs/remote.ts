import { Arguments } from '../arguments.ts'
import type { Command, CommandOutput, Programs } from '../command.ts'
import { accessAll, useArguments } from '../paths/access.ts'
import { excluding } from '../paths/filling.ts'
import type { Scope } from '../scope.ts'
import { isKnown, withText, type Word } from '../word.ts'
import { copy, type Transfer } from './copying.ts'
import { runScript } from './shells.ts'
import { afterDashes, elsewhere, start, startEither, startLine } from './start.ts'

const SSH = { valued: '-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w -B', stops: true }

function atHome(scope: Scope): Scope {
  return scope.subshell({ remote: true, cwd: scope.scan.home })
}

/** The key after `-i` is used, not shown or sent, so it is no finding. */
function ssh(command: Command): CommandOutput {
  const { args, scope } = command
  // Options may also follow the host.
  const rest = new Arguments(args.operands.slice(1), SSH)
  for (const option of [...args.values('-o'), ...rest.values('-o')]) {
    const line = /^(?:Proxy|Local|Remote)Command[= ](.+)/is.exec(option.text)?.[1]
    if (line) startLine(command, [withText(option, line)])
  }
  if (rest.operands.length > 0) return startLine(command, rest.operands, atHome(scope))
  return runScript(command, atHome(scope), 'bash')
}

const REMOTE_PATH = /^[^/:\\]{2,}:(?!\/\/)(\/?)/

/** Judges a copy whose ends may be `host:path`. A remote path starts at the home folder there. */
export function copyAcross(scope: Scope, operands: Word[], transfer: Transfer = {}): void {
  const paths = operands.map((word) =>
    withText(
      word,
      word.text.replace(REMOTE_PATH, (_, slash: string) => slash || '~/'),
    ),
  )
  const isDownload = operands.slice(0, -1).some(({ text }) => REMOTE_PATH.test(text))
  const isUpload = REMOTE_PATH.test(operands.at(-1)?.text ?? '')
  copy(scope, paths.slice(0, -1), paths.at(-1), {
    ...transfer,
    isDownload,
    targetScope: isUpload ? elsewhere(scope) : scope,
  })
}

/** Its own `rm` and `rmdir` are judged as the shell's. */
function sftp(command: Command): CommandOutput {
  const { stdin, scope } = command
  return stdin && isKnown(stdin.text) ? startLine(command, [stdin], atHome(scope)) : undefined
}

function ansible(command: Command): CommandOutput {
  const module = command.args.value('-m --module-name')?.text ?? 'command'
  const lines = /(?:shell|command|raw)$/.test(module) ? command.args.values('-a --args') : []
  return startLine(command, lines, elsewhere(command.scope))
}

/** A cloud CLI that can also open a shell on one of its machines. */
function cloudShell(command: Command): CommandOutput {
  const { args, scope } = command
  const lines = args.values('--command -C -c --scripts')
  const opensShell = args.operands.some(({ text }) => /^(?:ssh|exec|execute-command|run-command|run)$/.test(text))
  useArguments({ ...command, words: command.words.filter((word) => !lines.includes(word)) })
  if (!opensShell) return undefined
  if (lines.length > 0) return startLine(command, lines, elsewhere(scope))
  // ssh joins its words into one line for a shell, and the others keep them apart.
  const joinsWords = args.operands.some(({ text }) => text === 'ssh')
  return (joinsWords ? startLine : startEither)(command, afterDashes(command), elsewhere(scope))
}

const PLATFORM_RUN = {
  valued: '-a --app -r --remote -s --size --service --type -e --env --environment -p --project -d --dyno',
  stops: true,
}

/** `heroku run` and `railway run`, whose own options end where the command starts. */
function platformRun(command: Command): CommandOutput {
  const { name, args, words, scope } = command
  const [subcommand] = args.operands
  if (subcommand?.text === 'pg:psql') return start(command, [withText(subcommand, 'psql'), ...words.slice(1)])
  if (subcommand?.text === 'connect') return runScript(command, scope.subshell(), 'sql')
  if (!subcommand || !/^(?:run(?::\w+)?|local(?::run)?|ssh|ps:exec)$/.test(subcommand.text)) {
    useArguments(command)
    return undefined
  }
  const { operands } = new Arguments(words.slice(words.indexOf(subcommand) + 1), PLATFORM_RUN)
  // Railway runs the command here, with the service's variables.
  const place = name === 'railway' && subcommand.text !== 'ssh' ? scope.subshell() : elsewhere(scope)
  const isLine = /\s/.test(operands[0]?.text ?? '')
  return isLine ? startLine(command, operands.slice(0, 1), place) : start(command, operands, place)
}

export const REMOTE: Programs = {
  'ssh autossh mosh plink': { ...SSH, run: ssh },
  'scp pscp': { valued: '-i -P -o -F -J -l -c -S', files: ({ scope, args }) => copyAcross(scope, args.operands) },
  rsync: {
    valued:
      '-e --rsh --exclude --include --exclude-from --include-from --files-from -f --filter --chmod --chown --rsync-path',
    dryRun: '-n --list-only',
    run: (command) => startLine(command, command.args.values('-e --rsh')),
    files: ({ scope, args }) =>
      copyAcross(scope, args.operands, {
        mergesFolder: 'with-slash',
        keepsExisting: args.has('--ignore-existing'),
        // An earlier rule that includes a file wins over one that excludes it.
        isExcluded: excluding(args.has('--include --include-from -f --filter') ? [] : args.values('--exclude')),
      }),
  },
  sftp: { valued: '-i -P -o -F -b', run: sftp },
  'ssh-keygen': {
    valued: '-f -t -b -C -N -P -F -R -E',
    files({ args, scope, span }) {
      if (args.has('-l -F')) return
      accessAll(
        scope,
        args.has('-f') ? args.values('-f') : [{ text: '~/.ssh', span }],
        args.has('-y -e') ? 'read' : args.has('-f') && !args.has('-R -H') ? 'overwrite' : 'write',
      )
    },
  },
  adb: {
    valued: '-s -t',
    stops: true,
    run: (command) =>
      command.args.operand(0) === 'shell'
        ? startLine(command, command.args.operands.slice(1), elsewhere(command.scope))
        : undefined,
  },
  ansible: { valued: '-m --module-name -a --args -i -u -e -l', dryRun: '--check -C', run: ansible },
  'heroku railway': { valued: `${PLATFORM_RUN.valued} -c --command`, forwards: true, run: platformRun },
  'gcloud aws az fly flyctl vagrant multipass': {
    valued: '--command -C -c --scripts -a --app',
    run: cloudShell,
    isRunner: true,
  },
}
