import { join } from 'node:path'
import { digest } from '../../domain/identity.ts'
import { isRecord, parseJson } from '../../domain/json.ts'
import { changesBetween, parseLayer, resolveSettings } from '../../domain/settings/layers.ts'
import { patchAt, type Settings } from '../../domain/settings/schema.ts'
import type { SettingsEvent } from '../../domain/wire.ts'
import { readText, writeDocument } from '../document.ts'
import { safeName } from '../layout.ts'

/**
 * Finds the changes to settings.json and cordis.patch.yml that no running plugin saw, by comparing with the settings
 * that this profile last started with. `history` is newest first.
 */
export async function changedSinceLastStart(
  root: string,
  profile: string,
  settings: Settings,
  history: SettingsEvent[],
): Promise<SettingsEvent | undefined> {
  // There is one file for each profile, since each has a config of its own.
  const path = join(root, 'last-start', `${safeName(profile)}.json`)
  const last = parseJson(readText(path) ?? '')
  const ts = Date.now()
  await writeDocument(path, { ts, settings })
  if (!isRecord(last) || typeof last.ts !== 'number') return undefined

  const since = last.ts
  const recorded = history.filter((event) => !event.sessionId && event.ts > since).flatMap(({ changes }) => changes)
  const known = [last.settings, ...recorded.toReversed().map(({ name, after }) => patchAt(name, after))]
  const changes = changesBetween(resolveSettings(...known.map((layer) => parseLayer(layer, 'config').layer)), settings)
  return changes.length > 0 ? { id: digest(path, ts), ts, changes } : undefined
}
