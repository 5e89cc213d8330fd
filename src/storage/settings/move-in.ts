import { existsSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { messageOf } from '../../domain/errors.ts'
import { isRecord, parseJson } from '../../domain/json.ts'
import { problem } from '../../domain/problems/index.ts'
import { fromApproveForMe, fromReviewHub, isSaved, takeOverSettings } from '../../domain/settings/earlier.ts'
import type { SettingsLayer } from '../../domain/settings/schema.ts'
import type { Problem } from '../../domain/wire.ts'
import { readText, writeDocument } from '../document.ts'
import { storageRoot } from '../layout.ts'
import type { SettingsStore } from './store.ts'

/** These paths are relative to the DSH home. The files are only ever read. */
const EARLIER_FILES = [
  { file: 'llm-approve-for-me.settings.json', translate: fromApproveForMe },
  { file: 'storages/review-hub/settings.json', translate: fromReviewHub },
]

/** The marker lists the files that were taken over, each with those of its values that were refused. */
const MarkerSchema = v.object({
  done: v.record(v.string(), v.array(v.object({ name: v.string(), error: v.string() }))),
})
type Done = v.InferOutput<typeof MarkerSchema>['done']

const markerPath = (dshHome: string): string => join(storageRoot(dshHome), 'moved-in.json')

/** A marker that cannot be read still proves an earlier start, and a second move could bring back what the user removed. */
function readDone(dshHome: string): Done {
  try {
    const text = readText(markerPath(dshHome))
    return text === undefined ? {} : v.parse(MarkerSchema, parseJson(text)).done
  } catch {
    return Object.fromEntries(EARLIER_FILES.map(({ file }) => [file, []]))
  }
}

/** Returns the file's values, or a sentence on why they cannot be read. A missing file has no values. */
function readEarlier(path: string): Record<string, unknown> | string {
  try {
    const document = parseJson(readText(path) ?? '{}')
    return isRecord(document) ? document : 'it is not a JSON object'
  } catch (error) {
    return messageOf(error)
  }
}

/** Takes over the earlier plugins' settings, once. A file that cannot be read is tried again at the next start. */
export async function moveIn(dshHome: string, settings: SettingsStore): Promise<void> {
  const done = readDone(dshHome)
  for (const { file, translate } of EARLIER_FILES.filter(({ file }) => !done[file])) {
    const document = readEarlier(join(dshHome, file))
    if (typeof document === 'string') continue
    const { layer, errors } = settings.view()
    const { patch, skipped } = takeOverSettings(translate(document), layer)
    if (Object.keys(patch).length > 0) {
      // The unreadable part of a damaged file may already set one of these values, so the move waits for its repair.
      if (errors.length > 0) continue
      await settings.update(patch)
    }
    done[file] = skipped
    await writeDocument(markerPath(dshHome), { done })
  }
}

/** Each of these problems lasts until the earlier file is deleted, or its setting is saved in this plugin. */
export function moveInProblems(dshHome: string, saved: SettingsLayer): Problem[] {
  const done = readDone(dshHome)
  return EARLIER_FILES.flatMap(({ file }) => {
    const path = join(dshHome, file)
    if (!existsSync(path)) return []
    if (done[file]) {
      const errors = done[file].filter(({ name }) => !isSaved(saved, name)).map(({ error }) => error)
      return errors.length > 0 ? [problem('earlier-value', `${path}: ${errors.join('; ')}`)] : []
    }
    const document = readEarlier(path)
    return typeof document === 'string' ? [problem('earlier-file', `${path}: ${document}`)] : []
  })
}
