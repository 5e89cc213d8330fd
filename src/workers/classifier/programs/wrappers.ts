import { Arguments } from '../arguments.ts'
import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { accessAll } from '../paths/access.ts'
import { ENVIRONMENT, splitWord, withText } from '../word.ts'
import { afterDashes, elsewhere, somewhere, start, startEither, startLine, within } from './start.ts'

interface Wrapper {
  valued?: string
  /** Operands of its own before the command, such as the duration of `timeout`. */
  skip?: number
  /** Options that name the directory to run in. */
  directory?: string
  /** Options whose value is a line of shell. */
  line?: string
  /** Options with which it starts nothing. */
  idle?: string
  /** The command sees other folders than this shell does. */
  movesAway?: boolean
}

/** A program that starts the command in its remaining words. */
export function wrapper({
  valued = '',
  skip = 0,
  directory = '',
  line = '',
  idle = '',
  movesAway,
}: Wrapper = {}): Program {
  const syntax = { valued: `${valued} ${directory} ${line}`, stops: true }
  return {
    ...syntax,
    run(command) {
      const { args, scope } = command
      if (args.has(idle)) return undefined
      // Options may also follow its own operands, as in `flock lock -c …`.
      const rest = skip > 0 ? new Arguments(args.operands.slice(skip), syntax) : args
      const inner = movesAway ? somewhere(scope) : within(scope, args.value(directory))
      const code = args.value(line) ?? rest.value(line)
      return code ? startLine(command, [code], inner) : start(command, rest.operands, inner)
    },
  }
}

/** A program whose subcommand `run` or `exec` starts a command. */
export function runner(subcommands: Record<string, Wrapper>, valued = '', directory = ''): Program {
  const programs = new Map(Object.entries(subcommands).map(([name, options]) => [name, wrapper(options)]))
  return {
    valued: `${valued} ${directory}`,
    stops: true,
    isRunner: true,
    run(command) {
      const [subcommand, ...words] = command.args.operands
      const program = programs.get(subcommand?.text ?? '')
      const scope = within(command.scope, command.args.value(directory))
      return program?.run?.({ ...command, scope, words, args: new Arguments(words, program) })
    },
  }
}

function env(command: Command): CommandOutput {
  const { args, scope } = command
  const split = args.values('-S --split-string').flatMap((word) => splitWord(word))
  const words = [...split.map((word) => withText(word, word.text.replace(/["']/g, ''))), ...args.operands]
  return start(command, words, within(scope, args.value('-C --chdir'))) ?? ENVIRONMENT
}

const TMUX_STARTS = /^(?:new|neww|new-session|new-window|split-window|splitw|send|send-keys|run|run-shell)$/

/** tmux takes a command as its last words. */
function tmux(command: Command): CommandOutput {
  const [subcommand, ...words] = command.args.operands
  if (!TMUX_STARTS.test(subcommand?.text ?? '')) return undefined
  const { operands } = new Arguments(words, { valued: '-s -n -t -c -e -x -y -l -F', stops: true })
  return startEither(
    command,
    operands.filter(({ text }) => !/^(?:Enter|C-\w)$/.test(text)),
    somewhere(command.scope),
  )
}

const UV_VALUED = '--with --with-requirements --from -p --python --project --package --group --extra --env-file --index'

export const WRAPPERS: Programs = {
  env: { valued: '-u --unset -C --chdir -S --split-string -P', stops: true, run: env },
  'sudo sudo-rs gsudo run0': wrapper({
    valued: '-u --user -g --group -h --host -p --prompt -C -r --role -t --type -T -U -R',
    directory: '-D --chdir',
  }),
  'doas pkexec': wrapper({ valued: '-u -C --user' }),
  'su runuser sg': {
    valued: '-c --command -s --shell -g -u',
    run: (command) =>
      startLine(command, command.args.values('-c --command'), somewhere(command.scope)) ??
      start(command, afterDashes(command), somewhere(command.scope)),
  },
  command: wrapper({ idle: '-v -V' }),
  'builtin nohup setsid busybox toybox unbuffer chronic caffeinate noglob nocorrect fakeroot winpty rlwrap': wrapper(),
  'cross-env torsocks eatmydata catchsegv valgrind firejail dbus-run-session call tini dumb-init shx': wrapper(),
  exec: wrapper({ valued: '-a' }),
  time: wrapper({ valued: '-f --format -o --output' }),
  'nice ionice': wrapper({ valued: '-n --adjustment -c --class', idle: '-p' }),
  'timeout gtimeout': wrapper({ valued: '-s --signal -k --kill-after', skip: 1 }),
  'chrt taskset gosu su-exec setarch faketime': wrapper({ skip: 1, idle: '-p' }),
  chroot: wrapper({ skip: 1, movesAway: true }),
  sail: wrapper({ movesAway: true }),
  stdbuf: wrapper({ valued: '-i -o -e' }),
  flock: wrapper({ valued: '-w --timeout -E', skip: 1, line: '-c --command' }),
  script: wrapper({ skip: 1, line: '-c --command' }),
  'strace ltrace': wrapper({ valued: '-e -o -p -s -u -E' }),
  'unshare nsenter setpriv prlimit numactl arch': wrapper({ valued: '-t --target -S -G', movesAway: true }),
  'systemd-run': wrapper({ valued: '-u --unit -p --property -E --uid --on-calendar', movesAway: true }),
  'xvfb-run': wrapper({ valued: '-s --server-args -n -e -f' }),
  'proxychains proxychains4': wrapper({ valued: '-f' }),
  sshpass: wrapper({ valued: '-p -f -d' }),
  'dotenv env-cmd': {
    valued: '-e -f --file -v -c',
    stops: true,
    files: ({ scope, args }) => accessAll(scope, args.values('-e -f --file'), 'read'),
    run: (command) => start(command, command.args.operands.slice(Number(command.args.operand(0) === 'run'))),
  },
  'watch entr watchexec cross-env-shell': {
    valued: '-n --interval -e --exts -w',
    stops: true,
    run: (command) => startLine(command, command.args.operands),
  },
  'concurrently hyperfine': {
    valued: '-n --names -c -w --warmup -r --runs -p --prepare --cleanup --export-json --export-markdown',
    run(command) {
      for (const line of [...command.args.operands, ...command.args.values('--prepare --cleanup')])
        startLine(command, [line])
      return undefined
    },
  },
  nodemon: { valued: '-x --exec', run: (command) => startLine(command, command.args.values('-x --exec')) },
  tmux: { valued: '-L -S -f', stops: true, run: tmux },
  screen: wrapper({ valued: '-S -c -p', idle: '-r -x -X -ls -list', movesAway: true }),
  wsl: {
    valued: '-d --distribution -u --user --cd --unregister --terminate -t --export --import',
    stops: true,
    run: (command) => startEither(command, command.args.operands, elsewhere(command.scope)),
  },

  uv: runner(
    { run: { valued: UV_VALUED, directory: '--directory' }, tool: { skip: 1, valued: UV_VALUED } },
    '--project',
    '--directory',
  ),
  uvx: wrapper({ valued: UV_VALUED }),
  'poetry pipenv pdm hatch rye pixi pipx': runner({ run: { valued: '-e --environment --spec' } }, '', '-C --directory'),
  'conda mamba micromamba': runner({ run: { valued: '-n --name -p --prefix', directory: '--cwd' } }),
  'bundle rbenv pyenv nodenv asdf opam stack cabal composer': runner({ exec: {} }),
  'direnv nvm': runner({ exec: { skip: 1 } }),
  'volta devbox': runner({ run: { valued: '--node --npm' } }),
  rustup: runner({ run: { skip: 1 } }),
  coverage: runner({ run: { valued: '--source --rcfile --include --omit' } }),
  'mise fnm aws-vault doppler op infisical chamber sops lerna': {
    files: ({ name, scope, args }) => accessAll(scope, name === 'sops' ? args.operands : [], 'use'),
    run: (command) =>
      startEither(command, afterDashes(command), command.name === 'lerna' ? somewhere(command.scope) : undefined),
    isRunner: true,
  },
  'nix-shell': {
    valued: '--run --command',
    run: (command) => startLine(command, command.args.values('--run --command')),
  },
  nix: {
    run(command) {
      const at = command.words.findIndex(({ text }) => text === '-c' || text === '--command')
      return at < 0 ? undefined : start(command, command.words.slice(at + 1))
    },
  },
}
