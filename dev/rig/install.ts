import { createHash } from 'node:crypto'
import { existsSync, globSync, readFileSync, statSync } from 'node:fs'
import { mkdir, readdir, rm, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Dsh, installDsh, PNPM } from './dsh.ts'
import { ROOT, step } from './step.ts'

export { ROOT }

const VITE = [process.execPath, join(ROOT, 'node_modules/vite/bin/vite.js')]
const TEMPLATES = join(ROOT, '.cache/templates')
/** A test run that began before the last edit may still be copying from its template. */
const KEEP_TEMPLATE_MS = 30 * 60_000
const HASH_LENGTH = 12

/** Everything that the installed plugin is made from. */
const SOURCES = [
  '{src,ui,locale}/**',
  'package*.json',
  'icon.svg',
  'cordis.patch.yml',
  'vite.config.ts',
  'tsconfig.json',
]

const PROFILES = ['web', 'headless'] as const
export type Profile = (typeof PROFILES)[number]

/** A DSH home with the plugin installed, for `Host.create` to copy. */
export interface Template {
  /** The host that installed it. */
  dsh: Dsh
  home: string
  /** The packed plugin. */
  tarball: string
}

/** Covers names and contents rather than dates, which every checkout changes. */
function hashOfSources(): string {
  const files = globSync(SOURCES, { cwd: ROOT }).filter((path) => statSync(join(ROOT, path)).isFile())
  const hash = createHash('sha256')
  for (const path of files.sort()) hash.update(`${path}\0`).update(readFileSync(join(ROOT, path)))
  return hash.digest('hex').slice(0, HASH_LENGTH)
}

/** Fills `folder` with `fill`, unless an earlier run has done that to the end. */
async function fillOnce(folder: string, fill: () => Promise<void>): Promise<void> {
  const finished = join(folder, 'finished')
  if (existsSync(finished)) return
  await removeFolder(folder)
  await mkdir(folder, { recursive: true })
  await fill()
  await writeFile(finished, '')
}

async function pack(tarball: string, signal?: AbortSignal): Promise<void> {
  // vitest sets NODE_ENV to "test", which would build Vue for development.
  await step('Building the plugin', [...VITE, 'build', '--app'], { env: { NODE_ENV: 'production' }, signal })
  await step('Packing it', [...PNPM, 'pack', '--config.ignore-scripts=true', '--out', tarball], { signal })
}

async function addToProfiles({ dsh, home, tarball }: Template, signal?: AbortSignal): Promise<void> {
  const env = { ...dsh.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }
  for (const profile of PROFILES) {
    const add = [...dsh.command, 'plugin', '--profile', profile, 'add', '--prefer-offline', '--ignore-scripts', tarball]
    const title = `Adding it to the ${profile} profile of a throwaway home of DSH ${dsh.version}`
    await step(title, add, { cwd: home, env, signal })
  }
}

async function removeUnusedTemplates(): Promise<void> {
  for (const name of await readdir(TEMPLATES)) {
    const template = join(TEMPLATES, name)
    if (Date.now() - statSync(template).mtimeMs > KEEP_TEMPLATE_MS) await removeFolder(template)
  }
}

/**
 * Installs the host, and today's sources into it as a user would: built, packed, then `dsh plugin add`. The result is
 * kept in `.cache`, and made again only when a source has changed.
 */
export async function prepareTemplate(install = installDsh, signal?: AbortSignal): Promise<Template> {
  const dsh = await install(signal)
  const folder = join(TEMPLATES, hashOfSources())
  const template = { dsh, home: join(folder, encodeURIComponent(dsh.version)), tarball: join(folder, 'plugin.tgz') }
  await fillOnce(folder, () => pack(template.tarball, signal))
  await fillOnce(template.home, () => addToProfiles(template, signal))
  await utimes(folder, new Date(), new Date())
  await removeUnusedTemplates()
  return template
}

/** Retries, since Windows keeps files locked for a moment after their process ends. */
export const removeFolder = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 })
