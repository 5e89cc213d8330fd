import { Arguments } from '../arguments.ts'
import type { Command, Output, Programs } from '../command.ts'
import { accessAll, useArguments } from '../paths/access.ts'
import type { Scope } from '../scope.ts'
import { isKnown, withText, type Word } from '../word.ts'
import { copy } from './files.ts'
import { runScript } from './shells.ts'
import { afterDashes, elsewhere, startLine } from './start.ts'

const SSH = { valued: '-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w -B', stops: true }

function atHome(scope: Scope): Scope {
  return scope.subshell({ remote: true, cwd: scope.scan.home })
}

/** The key after `-i` is used, not shown or sent, so it is no finding. */
function ssh(command: Command): Output {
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

/** Judges a copy whose ends may be `host:path`. */
export function copyAcross(scope: Scope, operands: Word[]): void {
  const paths = operands.map((word) =>
    withText(
      word,
      word.text.replace(/^[^/:\\]{2,}:(?!\/\/)(\/?)/, (_, slash: string) => slash || '~/'),
    ),
  )

  copy(scope, paths.slice(0, -1), paths.at(-1))
}

/** Its own `rm` and `rmdir` are judged as the shell's. */
function sftp(command: Command): Output {
  const { stdin, scope } = command
  return stdin && isKnown(stdin.text) ? startLine(command, [stdin], atHome(scope)) : undefined
}

function ansible(command: Command): Output {
  const module = command.args.value('-m --module-name')?.text ?? 'command'
  const lines = /(?:shell|command|raw)$/.test(module) ? command.args.values('-a --args') : []
  return startLine(command, lines, elsewhere(command.scope))
}

/** A cloud CLI that can also open a shell on one of its machines. */
function cloudShell(command: Command): Output {
  const { args, scope } = command
  const lines = args.values('--command -C -c --scripts')
  const opensShell = args.operands.some(({ text }) => /^(?:ssh|exec|execute-command|run-command|run)$/.test(text))
  useArguments({ ...command, words: command.words.filter((word) => !lines.includes(word)) })
  if (!opensShell) return undefined
  const trailing = /^(?:heroku|railway)$/.test(command.name) ? args.operands.slice(1) : afterDashes(command)
  return startLine(command, lines.length > 0 ? lines : trailing, elsewhere(scope))
}

export const REMOTE: Programs = {
  'ssh autossh mosh plink': { ...SSH, run: ssh },
  'scp pscp': { valued: '-i -P -o -F -J -l -c -S', files: ({ scope, args }) => copyAcross(scope, args.operands) },
  rsync: {
    valued:
      '-e --rsh --exclude --include --exclude-from --include-from --files-from -f --filter --chmod --chown --rsync-path',
    dryRun: '-n --list-only',
    run: (command) => startLine(command, command.args.values('-e --rsh')),
    files: ({ scope, args }) => copyAcross(scope, args.operands),
  },
  sftp: { valued: '-i -P -o -F -b', run: sftp },
  'ssh-keygen': {
    valued: '-f -t -b -C -N -P -F -R -E',
    files({ args, scope, span }) {
      if (args.has('-l -F')) return
      accessAll(
        scope,
        args.has('-f') ? args.values('-f') : [{ text: '~/.ssh', span }],
        args.has('-y -e') ? 'read' : 'write',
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
  'gcloud aws az fly flyctl heroku railway vagrant multipass': {
    valued: '--command -C -c --scripts -a --app',
    run: cloudShell,
  },
}
