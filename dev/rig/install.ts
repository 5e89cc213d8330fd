import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { copyProfile } from './copy-profile.ts'

export const ROOT = join(import.meta.dirname, '../..')
const HOST = join(ROOT, 'dev/host')
export const DSH = join(HOST, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
const PNPM = join(ROOT, 'node_modules/pnpm/bin/pnpm.mjs')
const VITE = join(ROOT, 'node_modules/vite/bin/vite.js')
const TEMPLATES = join(ROOT, '.cache/templates')
/** A test run that began before the last edit may still be copying from its template. */
const KEEP_TEMPLATE_MS = 30 * 60_000
const HASH_LENGTH = 12

/** Everything that the installed plugin is made from. */
const SOURCES = [
  '{src,ui}/**',
  'package*.json',
  'cordis.patch.yml',
  'vite.config.ts',
  'tsconfig.json',
  'dev/host/pnpm-lock.yaml',
]

const PROFILES = ['web', 'headless'] as const
export type Profile = (typeof PROFILES)[number]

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

export async function installHost(signal?: AbortSignal): Promise<void> {
  if (hostIsCurrent()) return
  // Without CI, pnpm wants a terminal to confirm that it may replace an outdated install.
  const options = { cwd: HOST, env: { CI: 'true' }, signal }
  await step('Installing the pinned DSH into dev/host (once)', [PNPM, 'install', '--frozen-lockfile'], options)
}

/** Installs today's sources in each profile of `home` as a user would: built, packed, then `dsh plugin add`. */
async function installPlugin(home: string, signal?: AbortSignal): Promise<void> {
  // vitest sets NODE_ENV to "test", which would build Vue for development.
  await step('Building the plugin', [VITE, 'build', '--app'], { env: { NODE_ENV: 'production' }, signal })
  const tarball = join(home, 'plugin.tgz')
  await step('Packing it', [PNPM, 'pack', '--config.ignore-scripts=true', '--out', tarball], { signal })
  for (const profile of PROFILES) {
    const args = [DSH, 'plugin', '--profile', profile, 'add', '--prefer-offline', '--ignore-scripts', './plugin.tgz']
    const env = { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
    await step(`Adding it to the ${profile} profile of a throwaway DSH home`, args, { cwd: home, env, signal })
  }
}

/** Covers names and contents rather than dates, which every checkout changes. */
function hashOfSources(): string {
  const files = globSync(SOURCES, { cwd: ROOT }).filter((path) => statSync(join(ROOT, path)).isFile())
  const hash = createHash('sha256')
  for (const path of files.sort()) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)))
  return hash.digest('hex').slice(0, HASH_LENGTH)
}

/**
 * Gives a DSH home with the plugin installed, for `Host.create` to copy. It is kept in `.cache` and made again only
 * when a source has changed.
 */
export async function prepareTemplate(signal?: AbortSignal): Promise<string> {
  await installHost(signal)
  const template = join(TEMPLATES, hashOfSources())
  const finished = join(template, 'finished')
  if (!existsSync(finished)) {
    await removeFolder(template)
    await mkdir(template, { recursive: true })
    await installPlugin(template, signal)
    await writeFile(finished, '')
  }
  await utimes(template, new Date(), new Date())
  await removeUnusedTemplates()
  return template
}

async function removeUnusedTemplates(): Promise<void> {
  for (const name of await readdir(TEMPLATES)) {
    const template = join(TEMPLATES, name)
    if (Date.now() - statSync(template).mtimeMs > KEEP_TEMPLATE_MS) await removeFolder(template)
  }
}

/** Installs the plugin in these profiles of `home`. */
export async function prepareHome(home: string, profiles: Profile[], signal?: AbortSignal): Promise<void> {
  const template = await prepareTemplate(signal)
  for (const profile of profiles) copyProfile(template, home, profile)
}

/** Retries, since Windows keeps files locked for a moment after their process ends. */
export const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })
