import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')
const HOST = join(ROOT, 'dev/host')
export const DSH = join(HOST, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
const PNPM = join(ROOT, 'node_modules/pnpm/bin/pnpm.mjs')
const VITE = join(ROOT, 'node_modules/vite/bin/vite.js')

export type Profile = 'web' | 'headless'

interface StepOptions {
  cwd?: string
  env?: NodeJS.ProcessEnv
  signal?: AbortSignal
}

/** Runs a Node script with its title on stderr. Its output is shown only if it fails. */
async function step(title: string, args: string[], { cwd = ROOT, env, signal }: StepOptions): Promise<void> {
  console.error(`${title}…`)
  // `dsh plugin` looks for pnpm on PATH.
  const PATH = [join(ROOT, 'node_modules/.bin'), dirname(process.execPath), process.env.PATH].join(delimiter)
  try {
    await promisify(execFile)(process.execPath, args, { cwd, signal, env: { ...process.env, PATH, ...env } })
  } catch (error) {
    const { message, stdout = '' } = error as Error & { stdout?: string }
    throw new Error(`${title} failed.\n${message}\n${stdout}`, { cause: error })
  }
}

function hostIsCurrent(): boolean {
  const installed = join(HOST, 'node_modules/.pnpm/lock.yaml')
  if (!existsSync(DSH) || !existsSync(installed)) return false
  return readFileSync(installed).equals(readFileSync(join(HOST, 'pnpm-lock.yaml')))
}

/** Makes `home` a DSH home with today's sources installed as a user would: packed, then `dsh plugin add`. */
export async function prepareHome(home: string, profiles: Profile[], signal?: AbortSignal): Promise<void> {
  if (!hostIsCurrent()) {
    // Without CI, pnpm wants a terminal to confirm that it may replace an outdated install.
    const options = { cwd: HOST, env: { CI: 'true' }, signal }
    await step('Installing the pinned DSH into dev/host (once)', [PNPM, 'install', '--frozen-lockfile'], options)
  }
  // vitest sets NODE_ENV to "test", which would build Vue for development.
  await step('Building the plugin', [VITE, 'build', '--app'], { env: { NODE_ENV: 'production' }, signal })

  await mkdir(home, { recursive: true })
  const tarball = join(home, 'plugin.tgz')
  await step('Packing it', [PNPM, 'pack', '--config.ignore-scripts=true', '--out', tarball], { signal })
  for (const profile of profiles) {
    const args = [DSH, 'plugin', '--profile', profile, 'add', '--prefer-offline', '--ignore-scripts', './plugin.tgz']
    const env = { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
    await step(`Adding it to the ${profile} profile of a throwaway DSH home`, args, { cwd: home, env, signal })
  }
}

/** Retries, since Windows keeps files locked for a moment after their process ends. */
export const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })
