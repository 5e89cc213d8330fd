import { execFile } from 'node:child_process'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')

export interface StepOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  signal?: AbortSignal
}

/** `dsh plugin` looks for pnpm on PATH, and pnpm for Node. */
export const pathWithPnpm = (): string =>
  [join(ROOT, 'node_modules/.bin'), dirname(process.execPath), process.env.PATH].join(delimiter)

/** Runs one step of the set-up with its title on stderr. Its output is shown only if it fails. */
export async function step(title: string, command: string[], options: StepOptions = {}): Promise<void> {
  const { cwd = ROOT, env, signal } = options
  const [program = '', ...args] = command
  console.error(`${title}…`)
  try {
    await promisify(execFile)(program, args, { cwd, signal, env: { ...process.env, PATH: pathWithPnpm(), ...env } })
  } catch (error) {
    const { message, stdout = '' } = error as Error & { stdout?: string }
    throw new Error(`${title} failed.\n${message}\n${stdout}`, { cause: error })
  }
}
