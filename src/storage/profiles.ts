import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as v from 'valibot'
import { DELEGATE_PRESET } from '../domain/approval.ts'
import { messageOf } from '../domain/errors.ts'
import { isRecord, parseJson } from '../domain/json.ts'
import { problem } from '../domain/problems/index.ts'
import { parseConfig } from '../domain/settings/layers.ts'
import type { Problem } from '../domain/wire.ts'
import { readText } from './document.ts'
import { pathsIn } from './layout.ts'
import { ignoredSettings, PACKAGE, type PatchRow, readPatchFile, ROW_ID, rowsSetting } from './patch-file.ts'

// This reads what the files of a DSH profile say, without loading anything that they name.

const PATCH_FILE = 'cordis.patch.yml'
const APPROVAL_PLUGIN_NAME = /approv|review-hub|auto-?review/i

const DependsOnPluginSchema = v.object({ dependencies: v.object({ [PACKAGE]: v.string() }) })
const ManifestSchema = v.object({ dsh: v.object({ profile: v.object({ bundles: v.array(v.string()) }) }) })

export interface Profile {
  name: string
  /** Whether it lists the plugin, and has its files. */
  installed: boolean
  /** The file that switches the plugin off. */
  disabledBy?: string
  /** The plugin's `config`. */
  config: unknown
  problems: Problem[]
}

export function profileFolders(dshHome: string): string[] {
  const folders = pathsIn(join(dshHome, 'profiles'))
  return folders.filter((folder) => existsSync(join(folder, 'package.json')))
}

export function isProfileFolder(dshHome: string, folder: string): boolean {
  return profileFolders(dshHome).some((profile) => realpathSync(profile) === realpathSync(folder))
}

function readBundles(file: string): string[] {
  const manifest = v.safeParse(ManifestSchema, parseJson(readText(file) ?? ''))
  if (!manifest.success) throw new Error('it is not JSON with a list in dsh.profile.bundles')
  return manifest.output.dsh.profile.bundles
}

/** The host's Plugins page switches a package off by taking it out of the bundles, and keeps it as a dependency. */
function dependsOnPlugin(file: string): boolean {
  return v.is(DependsOnPluginSchema, parseJson(readText(file) ?? ''))
}

/** Judges a plugin by its name, or by whether its entry file names the event. Only a running host can tell for certain. */
function seemsToAnswerApprovals(folder: string, name: string): boolean {
  if (name.startsWith('@deepseek-ai/')) return false
  if (APPROVAL_PLUGIN_NAME.test(basename(name))) return true
  try {
    const specifier = name.startsWith('file:') ? fileURLToPath(name) : name
    const entry = createRequire(join(folder, 'package.json')).resolve(specifier)
    return readText(entry)?.includes('approval/request') ?? false
  } catch {
    return false
  }
}

/** The plugins that patch rows insert and that no row switches off. */
function insertedPlugins(patches: PatchRow[]): { name: string; file: string }[] {
  return patches.flatMap(({ row, file }) =>
    (row.insert ?? []).flatMap((plugin) => {
      const { disabled } = rowsSetting(patches, plugin.id, 'disabled').at(-1)?.row ?? plugin
      return plugin.name && !disabled ? [{ name: plugin.name, file }] : []
    }),
  )
}

/** An earlier plugin had its users define "Approve for me" in the row of the host's presets. */
function leftoverPreset(patches: PatchRow[]): Problem[] {
  const patch = rowsSetting(patches, 'permission', 'config').at(-1)
  if (!patch || !isRecord(patch.row.config)) return []
  const { presets } = patch.row.config
  return isRecord(presets) && DELEGATE_PRESET in presets ? [problem('preset-row', patch.file)] : []
}

export function readProfile(dshHome: string, folder: string): Profile {
  const unreadable: Problem[] = []
  function readOrReport<T>(read: (file: string) => T[], file: string): T[] {
    try {
      return read(file)
    } catch (error) {
      unreadable.push(problem('profile-file', `${file}: ${messageOf(error)}`))
      return []
    }
  }
  const manifestFile = join(folder, 'package.json')
  const bundles = readOrReport(readBundles, manifestFile)
  const patches = [folder, dshHome].flatMap((place) => readOrReport(readPatchFile, join(place, PATCH_FILE)))

  // The plugin is listed as a bundle, as `dsh plugin add` does it, or inserted by hand under an id of the user's choice.
  const isBundled = bundles.includes(PACKAGE)
  const ownInsert = patches.flatMap(({ row }) => row.insert ?? []).find(({ name }) => name === PACKAGE)
  const id = isBundled ? ROW_ID : (ownInsert?.id ?? ROW_ID)
  const { config } = rowsSetting(patches, id, 'config').at(-1)?.row ?? ownInsert ?? {}
  const lastSwitch = rowsSetting(patches, id, 'disabled').at(-1)
  const isListed = isBundled || !!ownInsert
  const isDeselected = !isListed && unreadable.length === 0 && dependsOnPlugin(manifestFile)
  const disablingPatch = lastSwitch?.row.disabled ? lastSwitch.file : undefined

  const trusted = [PACKAGE, ...(parseConfig(config).layer.humanAnswerers ?? [])]
  const isRival = (name: string): boolean => !trusted.includes(name) && seemsToAnswerApprovals(folder, name)
  const inserted = insertedPlugins(patches)
  return {
    name: basename(folder),
    installed: (isListed || isDeselected) && existsSync(join(folder, 'node_modules', PACKAGE, 'package.json')),
    disabledBy: isDeselected ? manifestFile : disablingPatch,
    config,
    problems: [
      ...unreadable,
      ...ignoredSettings(patches, id),
      ...inserted.filter(({ name }) => isBundled && name === PACKAGE).map(({ file }) => problem('mounted-twice', file)),
      ...inserted
        .filter(({ name }) => isRival(name))
        .map(({ name, file }) => problem('patch-row', `${name} (${file})`)),
      ...leftoverPreset(patches),
      ...bundles.filter(isRival).map((name) => problem('bundle', `${name} (${basename(folder)})`)),
    ],
  }
}
