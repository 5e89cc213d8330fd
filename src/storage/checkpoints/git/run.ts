import { spawn } from 'node:child_process'
import { copyFileSync, mkdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { constants, setPriority } from 'node:os'
import { dirname, join } from 'node:path'
import { unlessThrown } from '../../../domain/errors.ts'
import { FOLDER_MODE } from '../../layout.ts'

// Git runs on repositories of ours. The user's repository can name hooks, filters and monitors, and an agent can write
// to it, so running git there would run the agent's code outside its sandbox. The exceptions are in ref-writer.ts and
// conversions.ts.

export interface GitOptions {
  gitDir?: string
  workTree?: string
  index?: string
  /** Another repository's objects, which are only read. */
  borrowedObjects?: string
  settings?: Record<string, string>
  variables?: Record<string, string | undefined>
  input?: string | Buffer
  /** Nobody waits for it, so it gives way to other work. */
  isBackground?: boolean
}

/** Git ran and failed. `output` is what it had written by then. */
export class GitError extends Error {
  readonly output: Buffer

  constructor(message: string, output: Buffer) {
    super(message)
    this.output = output
  }
}

const SETTINGS = {
  'core.bare': 'false',
  'core.fileMode': String(process.platform !== 'win32'),
  'core.symlinks': 'true',
  'core.ignoreCase': 'false',
  'core.precomposeUnicode': 'false',
  'core.longpaths': 'true',
  // These guard a checkout against odd names. Git never writes to the workspace here, and would only skip such files.
  'core.protectNTFS': 'false',
  'core.protectHFS': 'false',
  'core.compression': '1',
  // Before version 2.32 git reads the user's global settings whatever the environment says.
  'core.fsmonitor': '',
  'core.hooksPath': '/dev/null',
  'core.excludesFile': '/dev/null',
  'core.splitIndex': 'false',
}

/** Outranks every `.gitattributes`, so that bytes are saved as they are. */
const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding\n'

function environmentOf({ gitDir, workTree, index, borrowedObjects, variables }: GitOptions): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !name.toUpperCase().startsWith('GIT_'))
  return {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_DIR: gitDir,
    GIT_WORK_TREE: workTree,
    GIT_INDEX_FILE: index,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowedObjects && JSON.stringify(borrowedObjects),
    LC_ALL: 'C',
    ...variables,
  }
}

export function git(args: string[], options: GitOptions = {}): Promise<Buffer> {
  const settings = Object.entries({ ...SETTINGS, ...options.settings }).flatMap((pair) => ['-c', pair.join('=')])
  const place = options.workTree ? ['-C', options.workTree] : []
  return new Promise((resolve, reject) => {
    const child = spawn('git', [...place, ...settings, ...args], {
      // Windows looks for a program in the working directory first, so that must not be the workspace.
      cwd: dirname(process.execPath),
      env: environmentOf(options),
      windowsHide: true,
    })
    const { pid } = child
    if (options.isBackground && pid) unlessThrown(() => setPriority(pid, constants.priority.PRIORITY_LOW))
    const output: Buffer[] = []
    const errors: Buffer[] = []
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk))
    child.stderr.on('data', (chunk: Buffer) => errors.push(chunk))
    // A git that exits without reading its input is reported by its exit code.
    child.stdin.on('error', () => undefined).end(options.input)
    child.on('error', reject)
    child.on('close', (code, signal) => {
      const cause = Buffer.concat(errors).toString().trim().slice(0, 500) || `it ended with ${code ?? signal ?? ''}`
      if (code === 0) resolve(Buffer.concat(output))
      else reject(new GitError(`git ${args[0] ?? ''} failed: ${cause}`, Buffer.concat(output)))
    })
  })
}

/** Runs a command whose output is separated by NULs. */
export async function gitFields(args: string[], options: GitOptions): Promise<string[]> {
  return (await git(args, options)).toString().split('\0').slice(0, -1)
}

/** Runs a command that reads and writes one item a line. */
export async function gitLines(args: string[], lines: string[], options: GitOptions): Promise<string[]> {
  const input = lines.map((line) => `${line}\n`).join('')
  return (await git(args, { ...options, input })).toString().split('\n').slice(0, -1)
}

let knownVersion: { major: number; minor: number } | undefined

/** `undefined` when there is no git that runs. Only a version is remembered, since git may be installed at any time. */
export async function gitVersion(): Promise<typeof knownVersion> {
  if (knownVersion) return knownVersion
  const output = await git(['version']).catch(() => '')
  const version = /(?<major>\d+)\.(?<minor>\d+)/.exec(output.toString())?.groups
  return (knownVersion = version && { major: Number(version.major), minor: Number(version.minor) })
}

export const isGitInstalled = async (): Promise<boolean> => (await gitVersion()) !== undefined

/** Lays out an empty repository. `git init` would add templates, and settings that describe our disk, not the user's. */
export function createRepository(gitDir: string): void {
  for (const name of ['objects', 'refs', 'info']) mkdirSync(join(gitDir, name), { recursive: true, mode: FOLDER_MODE })
  writeFileSync(join(gitDir, 'info', 'attributes'), ATTRIBUTES)
  // Last, since it marks the repository as complete.
  writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/unused\n')
}

/** A pathspec for exactly this path, which is relative to the work tree. */
export const literalPathspec = (path: string): string => (path === '' ? '.' : `:(literal)${path}`)

/**
 * Git compares each file's time with the index's own to catch quick changes, so a copy must not look newer. `adjust` may
 * change the copy before its time is set.
 */
export function copyIndex(from: string, to: string, adjust?: () => void): void {
  const stats = statSync(from, { throwIfNoEntry: false })
  if (!stats?.isFile()) return
  copyFileSync(from, to)
  adjust?.()
  const seconds = Math.floor(stats.mtimeMs) / 1000
  utimesSync(to, seconds, seconds)
}
