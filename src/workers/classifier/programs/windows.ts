import type { Command, CommandOutput, Programs } from '../command.ts'
import { accessAll } from '../paths/access.ts'
import { noteReplaced } from '../paths/targets.ts'
import { runCode } from '../scripts.ts'
import { copy } from './copying.ts'
import { saveDownload } from './downloaders.ts'
import { somewhere, start } from './start.ts'
import { checkEnvironmentSearch } from './text.ts'

/** certutil and bitsadmin download to their last operand. */
function downloads({ scope, args }: Command): void {
  const target = args.operands.at(-1)
  if (target && args.operands.slice(0, -1).some(({ text }) => /^https?:/.test(text))) saveDownload(scope, target)
  else if (!args.has('/hashfile')) accessAll(scope, args.operands, 'use')
}

function findstr(command: Command): void {
  const { args, scope } = command
  const patterns = args.has('/c') ? args.values('/c') : args.operands.slice(0, 1)
  accessAll(scope, args.operands.slice(args.has('/c') ? 0 : 1), 'read')
  checkEnvironmentSearch(command, patterns)
}

function forfiles({ args, scope }: Command): CommandOutput {
  const line = args.value('/c')
  return line && runCode(somewhere(scope), 'cmd', line)
}

export const WINDOWS: Programs = {
  'del erase rd': { style: 'slash', files: ({ scope, args }) => accessAll(scope, args.operands, 'delete') },
  'takeown attrib': {
    style: 'slash',
    files: ({ scope, args }) =>
      accessAll(
        scope,
        args.operands.filter(({ text }) => !text.startsWith('+')),
        'attributes',
      ),
  },
  mklink: {
    style: 'slash',
    files(command) {
      accessAll(command.scope, command.args.operands, 'write')
      for (const link of command.args.operands.slice(0, 1)) noteReplaced(command.scope, link)
    },
  },
  'icacls cacls': {
    style: 'slash',
    files({ scope, args }) {
      accessAll(
        scope,
        args.operands.slice(0, 1),
        args.has('/grant /deny /remove /reset /setowner /inheritance') ? 'attributes' : 'list',
      )
    },
  },
  'copy move ren xcopy robocopy': {
    style: 'slash',
    dryRun: '/l',
    files: ({ name, scope, args }) =>
      copy(scope, args.operands.slice(0, 1), args.operands[1], {
        how: /^(?:move|ren)$/.test(name) ? 'move' : 'copy',
        mergesFolder: name.endsWith('copy') ? 'always' : undefined,
      }),
  },
  findstr: { style: 'slash', files: findstr },
  forfiles: { style: 'slash', valued: '/c /p /m /d', run: forfiles },
  start: {
    style: 'slash',
    valued: '/d',
    stops: true,
    run: (command) =>
      start(
        command,
        command.args.operands.filter(({ text }) => text !== ''),
      ),
  },
  'certutil bitsadmin': { style: 'slash', files: downloads },
  msiexec: {
    style: 'slash',
    files({ scope, args }) {
      for (const file of args.operands) if (scope.scan.written.has(scope.resolve(file.text))) scope.run([file])
    },
  },
  'reg schtasks sc net taskkill setx dism bcdedit powercfg sfc cipher format vssadmin runas': {
    style: 'slash',
    files: () => undefined,
  },
}
