import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as v from 'valibot'
import { parse } from 'yaml'
import { DELEGATE_PRESET } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import { isRecord, parseJson } from '../domain/json.ts'
import { problem } from '../domain/problems.ts'
import { parseConfig } from '../domain/settings/layers.ts'
import type { Problem } from '../domain/wire.ts'
import { readText } from './document.ts'
import { pathsIn } from './layout.ts'

// What the files of a DSH profile say, read without loading anything that they name.

const PACKAGE = 'dsh-review-hub'
const ROW_ID = 'review-hub'
const PATCH_FILE = 'cordis.patch.yml'
const APPROVAL_NAME = /approv|review-hub|auto-?review/i

const ManifestSchema = v.object({ dsh: v.object({ profile: v.object({ bundles: v.array(v.string()) }) }) })
const rowEntries = {
  id: v.nullish(v.string()),
  name: v.nullish(v.string()),
  disabled: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
}
const PatchSchema = v.array(v.object({ ...rowEntries, insert: v.nullish(v.array(v.object(rowEntries))) }))
type Patch = v.InferOutput<typeof PatchSchema>[number] & { file: string }

/** The host runs a `!!js` expression. Here it is a value that is not known. */
const UNEVALUATED = { tag: 'tag:yaml.org,2002:js', resolve: () => null }

export interface Profile {
  name: string
  /** Whether it lists the plugin, and has its files. */
  installed: boolean
  /** The patch file that switches the plugin off. */
  disabledBy?: string
  /** The plugin's `config`. */
  config: unknown
  problems: Problem[]
}

export function profileFolders(dshHome: string): string[] {
  const folders = pathsIn(join(dshHome, 'profiles'))
  return folders.filter((folder) => existsSync(join(folder, 'package.json')))
}

function readBundles(file: string): string[] {
  const manifest = v.safeParse(ManifestSchema, parseJson(readText(file) ?? ''))
  if (!manifest.success) throw new Error('it is not JSON with a list in dsh.profile.bundles')
  return manifest.output.dsh.profile.bundles
}

function readPatches(file: string): Patch[] {
  // Without prettyErrors, since those quote the line, which may hold a key.
  const options = { customTags: [UNEVALUATED], logLevel: 'error' as const, prettyErrors: false }
  const patches = v.safeParse(PatchSchema, parse(readText(file) ?? '[]', options))
  if (!patches.success) throw new Error('it is not a YAML list of patch rows')
  return patches.output.map((patch) => ({ ...patch, file }))
}

/** Judged by its name, or by its entry file naming the event. Only a running host can tell for certain. */
function seemsToAnswer(folder: string, name: string): boolean {
  if (name.startsWith('@deepseek-ai/')) return false
  if (APPROVAL_NAME.test(basename(name))) return true
  try {
    const entry = createRequire(join(folder, 'package.json')).resolve(
      name.startsWith('file:') ? fileURLToPath(name) : name,
    )
    return readText(entry)?.includes('approval/request') ?? false
  } catch {
    return false
  }
}

/** The last patch that sets `key` on a row wins. */
const lastSetting = (patches: Patch[], id: string | null | undefined, key: 'disabled' | 'config'): Patch | undefined =>
  patches.findLast((patch) => !patch.insert && patch.id === id && patch[key] !== undefined)

function leftoversIn(folder: string, patches: Patch[], bundled: boolean, trusted: string[]): Problem[] {
  const mounted = patches
    .flatMap(({ insert, file }) => insert?.map((row) => ({ ...row, file })) ?? [])
    .filter((row) => !(lastSetting(patches, row.id, 'disabled') ?? row).disabled)
    .flatMap(({ name, file }) => {
      if (name === PACKAGE) return bundled ? [problem('mounted-twice', file)] : []
      return name && !trusted.includes(name) && seemsToAnswer(folder, name)
        ? [problem('patch-row', `${name} (${file})`)]
        : []
    })
  const { config, file = '' } = lastSetting(patches, 'permission', 'config') ?? {}
  const definesPreset = isRecord(config) && isRecord(config.presets) && DELEGATE_PRESET in config.presets
  return definesPreset ? [...mounted, problem('preset-row', file)] : mounted
}

export function readProfile(dshHome: string, folder: string): Profile {
  const unreadable: Problem[] = []
  function attempt<T>(read: (file: string) => T[], file: string): T[] {
    try {
      return read(file)
    } catch (error) {
      unreadable.push(problem('profile-file', `${file}: ${messageOf(error)}`))
      return []
    }
  }
  const bundles = attempt(readBundles, join(folder, 'package.json'))
  const patches = [folder, dshHome].flatMap((place) => attempt(readPatches, join(place, PATCH_FILE)))
  const bundled = bundles.includes(PACKAGE)
  const ownRow = patches.flatMap(({ insert }) => insert ?? []).find(({ name }) => name === PACKAGE)
  const id = (!bundled && ownRow?.id) || ROW_ID
  const { config } = lastSetting(patches, id, 'config') ?? ownRow ?? {}
  const switched = lastSetting(patches, id, 'disabled')
  const trusted = [PACKAGE, ...(parseConfig(config).layer.humanAnswerers ?? [])]
  const rivals = bundles.filter((name) => !trusted.includes(name) && seemsToAnswer(folder, name))
  return {
    name: basename(folder),
    installed: (bundled || !!ownRow) && existsSync(join(folder, 'node_modules', PACKAGE, 'package.json')),
    disabledBy: switched?.disabled ? switched.file : undefined,
    config,
    problems: [
      ...unreadable,
      ...leftoversIn(folder, patches, bundled, trusted),
      ...rivals.map((name) => problem('bundle', `${name} (${basename(folder)})`)),
    ],
  }
}
