import { spawnSync } from 'node:child_process'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { step } from './step.ts'

// The programs that DSH 0.2 and the tests need. One that the machine lacks is fetched with micromamba, as the launcher fetches Node.

const HAS_PIP_AND_PYTHON_3_10 = ['-c', 'import sys, pip; sys.exit(sys.version_info < (3, 10))']
const EMPTY_SANDBOX = [
  '--ro-bind',
  '/',
  '/',
  '--dev',
  '/dev',
  '--unshare-pid',
  '--proc',
  '/proc',
  process.execPath,
  '-v',
]

const succeeds = (program: string, args: string[]): boolean => spawnSync(program, args).status === 0

interface CondaProgram {
  prefix: string
  packages: string[]
  /** Says what is needed, and how to get it without micromamba. */
  missing: string
}

async function fetchFromConda({ prefix, packages, missing }: CondaProgram, signal?: AbortSignal): Promise<void> {
  if (!succeeds('micromamba', ['--version'])) {
    throw new Error(`${missing}, or put micromamba on PATH and this command will fetch it.`)
  }
  // micromamba refuses a folder that an interrupted download left behind.
  await rm(prefix, { recursive: true, force: true })
  const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge']
  const title = `Getting ${packages.join(' and ')} from conda-forge into ${prefix} (once)`
  await step(title, ['micromamba', 'create', ...options, ...packages], { signal })
}

/** Gives a Python whose pip can install the host. */
export async function ensurePython(folder: string, signal?: AbortSignal): Promise<string> {
  const prefix = join(folder, 'python')
  const fetched = join(prefix, process.platform === 'win32' ? 'python.exe' : 'bin/python')
  const found = ['python3', 'python', 'py', fetched].find((python) => succeeds(python, HAS_PIP_AND_PYTHON_3_10))
  if (found) return found
  const missing = 'DSH 0.2 is installed with pip, on Python 3.10 or later. Install that (https://www.python.org)'
  await fetchFromConda({ prefix, packages: ['python=3.12', 'pip'], missing }, signal)
  return fetched
}

/** Gives the folder that must be added to PATH for the host to find `bwrap`, if there is one. */
export async function ensureBubblewrap(folder: string, signal?: AbortSignal): Promise<string | undefined> {
  if (process.platform !== 'linux') return undefined
  const prefix = join(folder, 'bubblewrap')
  const bin = succeeds('bwrap', ['--version']) ? undefined : join(prefix, 'bin')
  const bwrap = join(bin ?? '', 'bwrap')
  if (!succeeds(bwrap, ['--version'])) {
    const missing = 'The sandbox of DSH 0.2 needs bwrap on Linux. Install it (Debian: apt install bubblewrap)'
    await fetchFromConda({ prefix, packages: ['bubblewrap'], missing }, signal)
  }
  const { status, stderr } = spawnSync(bwrap, EMPTY_SANDBOX, { encoding: 'utf8' })
  if (status === 0) return bin
  throw new Error(`The sandbox of DSH 0.2 needs user namespaces, and bwrap cannot make one here: ${stderr.trim()}`)
}

/** Keeps PowerShell from contacting Microsoft, and from needing ICU. */
export const QUIET_POWERSHELL = {
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
}

/** Gives a PowerShell 7, with whose parser the classifier's own reading is compared. */
export async function ensurePowerShell(folder: string, signal?: AbortSignal): Promise<string> {
  const prefix = join(folder, 'powershell')
  const fetched = join(prefix, 'bin/pwsh')
  const env = { ...process.env, ...QUIET_POWERSHELL }
  const found = ['pwsh', fetched].find((pwsh) => spawnSync(pwsh, ['-Version'], { env }).status === 0)
  if (found) return found
  const missing = 'The test of how PowerShell is read needs pwsh. Install it (https://aka.ms/powershell)'
  await fetchFromConda({ prefix, packages: ['powershell'], missing }, signal)
  return fetched
}
