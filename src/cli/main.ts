#!/usr/bin/env node
import { messageOf } from '../domain/errors.ts'
import type { CliCommand } from './command.ts'

interface CommandEntry {
  summary: string
  /** Loaded on demand, so `check` does not pay for sql.js. */
  load(): Promise<{ command: CliCommand }>
}

const COMMANDS = new Map<string, CommandEntry>([
  ['check', { summary: 'say whether a command or path is a hard risk, and why', load: () => import('./check.ts') }],
  ['ledger', { summary: 'list or search past approvals', load: () => import('./ledger.ts') }],
  ['export', { summary: 'write the ledger as CSV or JSON', load: () => import('./export.ts') }],
  ['changes', { summary: 'list the calls that changed files, or show one', load: () => import('./changes.ts') }],
  ['undo', { summary: 'take back a change, after showing what will change', load: () => import('./undo.ts') }],
  ['doctor', { summary: 'check the installation', load: () => import('./doctor.ts') }],
  ['tune', { summary: 'replay the ledger under other limits', load: () => import('./tune.ts') }],
  ['machine', { summary: 'print the approval statechart', load: () => import('./machine.ts') }],
])

const USAGE = `Usage: dsh-review-hub <command> [options]

${[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`).join('\n')}

Each command has --help.`

const isHelp = (word: string): boolean => word === '--help' || word === '-h'

async function main([name = '--help', ...argv]: string[]): Promise<number> {
  if (isHelp(name)) {
    console.log(USAGE)
    return 0
  }
  const entry = COMMANDS.get(name)
  if (!entry) throw new Error(`unknown command "${name}"\n\n${USAGE}`)
  const { command } = await entry.load()
  const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv
  if (!options.some(isHelp)) return command.run(argv)
  console.log(command.usage)
  return 0
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))

try {
  process.exitCode = await main(process.argv.slice(2))
} catch (error) {
  // An error may quote a misplaced argument, and the address that DSH prints holds its login token.
  console.error(`dsh-review-hub: ${messageOf(error).replace(/(?<=[?&]token=)[^\s&'"]+/g, '[redacted]')}`)
  process.exitCode = 2
}
