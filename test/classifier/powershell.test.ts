import { execFileSync } from 'node:child_process'
import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { beforeAll, beforeEach, expect, test, vi } from 'vitest'
import { PROGRAMS } from '../../dev/rig/dsh.ts'
import { ensurePowerShell, QUIET_POWERSHELL } from '../../dev/rig/prerequisites.ts'
import { programName } from '../../src/workers/classifier/command.ts'
import { resolveAlias } from '../../src/workers/classifier/powershell/aliases.ts'
import { findSyntaxError } from '../../src/workers/classifier/powershell/syntax.ts'
import { tokenize } from '../../src/workers/classifier/powershell/tokenize.ts'
import { READ_ONLY_VARIABLES } from '../../src/workers/classifier/powershell/variables.ts'
import { RULES } from '../../src/workers/classifier/rules/index.ts'
import { Scope } from '../../src/workers/classifier/scope.ts'
import { classesOf, pwsh } from './support.ts'

// Compares the classifier's reading of PowerShell with the real parser's. The commands reach pwsh as data, and none runs.

const ROOT = resolve(import.meta.dirname, '../..')
const FETCH_TIMEOUT_MS = 600_000

const textsOf = (glob) => globSync(glob, { cwd: ROOT }).map((name) => readFileSync(join(ROOT, name), 'utf8'))
const linesOf = (text) => text.split('\n').filter((line) => line !== '' && !line.startsWith('#'))

function callsIn(value) {
  if (typeof value !== 'object' || value === null) return []
  return value.tool === 'pwsh' ? [value.args.command] : Object.values(value).flatMap(callsIn)
}

function allCommands() {
  const rows = textsOf('bench/**/*.jsonl').flatMap(linesOf)
  const data = [...rows, ...textsOf('bench/**/*.json')].map((text) => JSON.parse(text))
  const cases = textsOf('test/classifier/{cases,incidents}.txt')
    .flatMap((text) => text.split(/^(?=\[\w+\]$)/m))
    .filter((section) => section.startsWith('[pwsh]'))
    .flatMap((section) => linesOf(section).slice(1))
    .map((line) => line.replace(/^\S+ +/, ''))
  const inTests = textsOf('test/**/*.test.ts')
    .flatMap((text) => [...text.matchAll(/\bpwsh\((['"])((?:(?!\1)[^\\\n]|\\[\\'"])*)\1\)/g)])
    .map(([, , literal]) => literal.replace(/\\(.)/g, '$1'))
  const written = [...cases, ...textsOf('test/classifier/powershell.txt').flatMap(linesOf)]
  return [...new Set([...callsIn([RULES, data]), ...inTests, ...written.map((line) => line.replaceAll('⏎', '\n'))])]
}

function parseWith(program, commands) {
  const folder = mkdtempSync(join(tmpdir(), 'powershell-'))
  try {
    const file = join(folder, 'commands.json')
    writeFileSync(file, JSON.stringify(commands))
    const words = ['-NoProfile', '-NonInteractive', '-File', join(import.meta.dirname, 'parse.ps1'), file]
    const env = { ...process.env, ...QUIET_POWERSHELL, HOME: folder }
    const { readOnly, parsed } = JSON.parse(execFileSync(program, words, { env, encoding: 'utf8' }))
    return { readOnly, parsed: parsed.map((result, index) => ({ ...result, command: commands[index] })) }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** The names of the commands that the classifier judges, and whether it says that it could not read the call. */
function ourReading(command) {
  const run = vi.spyOn(Scope.prototype, 'run')
  const isOpaque = classesOf(pwsh(command)).includes('opaque')
  const names = run.mock.calls.map(([[head]]) => programName(head?.text ?? ''))
  run.mockRestore()
  return { names, isOpaque }
}

let real
let whyMissing

beforeAll(async () => {
  const program = await ensurePowerShell(PROGRAMS).catch((error) => {
    if (process.env.CI) throw error
    whyMissing = error.message
  })
  if (program) real = parseWith(program, allCommands())
}, FETCH_TIMEOUT_MS)

beforeEach(({ skip }) => skip(real === undefined, whyMissing))

test('every command that the parser finds is judged, unless the call is opaque', () => {
  const missed = real.parsed.flatMap(({ command, names, errors }) => {
    const ours = ourReading(command)
    if (ours.isOpaque || errors.length > 0) return []
    // What some names stand for depends on their arguments.
    const words = command.split(/\s+/).map((text) => ({ text }))
    const isSeen = (name) => [name, resolveAlias(name, words)].some((text) => ours.names.includes(programName(text)))
    // An alias that the call defines is judged as what it stands for, and no program has a control character in its name.
    const isExempt = (name) => command.includes(`Set-Alias ${name} `) || /\p{Cc}/u.test(name)
    return names.filter((name) => !isSeen(name) && !isExempt(name)).map((name) => `${name} in ${command}`)
  })
  expect(real.parsed.length).toBeGreaterThan(300)
  expect(missed).toEqual([])
})

test('what the parser rejects is opaque', () => {
  const rejected = real.parsed.filter(({ errors }) => errors.length > 0)
  expect(rejected.length).toBeGreaterThan(10)
  const passed = rejected.filter(({ command }) => !ourReading(command).isOpaque)
  expect(passed.map(({ command, errors }) => `${errors[0]} in ${command}`)).toEqual([])
})

test('what the parser accepts is no syntax error', () => {
  const accepted = real.parsed.filter(({ errors }) => errors.length === 0).map(({ command }) => command)
  expect(accepted.filter((command) => findSyntaxError(tokenize(command)) !== undefined)).toEqual([])
})

test('every read-only variable is known to be one', () => {
  expect(real.readOnly).toContain('HOME')
  expect(real.readOnly.filter((name) => !READ_ONLY_VARIABLES.has(name.toLowerCase()))).toEqual([])
})
