import * as v from 'valibot'
import { LineCounter, parseDocument } from 'yaml'
import { isRecord } from '../domain/json.ts'
import { problem } from '../domain/problems/index.ts'
import type { Problem } from '../domain/wire.ts'
import { readText } from './document.ts'

// A cordis.patch.yml is a list of rows. A row either inserts plugins, or replaces keys of the plugin that its id names.

export const PACKAGE = 'dsh-review-hub'
export const ROW_ID = 'review-hub'

/** The keys that the host reads from a row. It ignores any other without a word. */
const HOST_KEYS = ['id', 'name', 'config', 'disabled', 'insert', 'inject', 'group', 'isolate', 'intercept']
/** This plugin's id or package name, whatever the case and the separators. */
const OWN_NAME = /^(?:dsh[-_ ]?)?review[-_ ]?hub$/i

/** The host runs a `!!js` expression. Here it is a value that is not known. */
const UNEVALUATED = { tag: 'tag:yaml.org,2002:js', resolve: () => null }

const rowEntries = {
  id: v.nullish(v.string()),
  name: v.nullish(v.string()),
  disabled: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
}
const PatchSchema = v.array(v.looseObject({ ...rowEntries, insert: v.nullish(v.array(v.object(rowEntries))) }))

export interface PatchRow {
  row: v.InferOutput<typeof PatchSchema>[number]
  file: string
}

/** A missing file has no rows. Throws when the host could not read the file either. */
export function readPatchFile(file: string): PatchRow[] {
  const lineCounter = new LineCounter()
  // Pretty errors quote the line, which may hold a key.
  const options = { customTags: [UNEVALUATED], lineCounter, prettyErrors: false }
  const document = parseDocument(readText(file) ?? '[]', options)
  const [error] = document.errors
  if (error) throw new Error(`line ${lineCounter.linePos(error.pos[0]).line}: ${error.message}`)
  const rows = v.safeParse(PatchSchema, document.toJS())
  if (!rows.success) throw new Error('it is not a YAML list of patch rows')
  return rows.output.map((row) => ({ row, file }))
}

/** The rows that set `key` for the plugin with this id, in order. The last one wins. */
export function rowsSetting(
  patches: PatchRow[],
  id: string | null | undefined,
  key: 'disabled' | 'config',
): PatchRow[] {
  return patches.filter(({ row }) => !row.insert && row.id === id && row[key] !== undefined)
}

/** Rows that are meant for this plugin, and that the host skips since they name it wrongly. */
function misnamedRows(patches: PatchRow[]): Problem[] {
  const insertedIds = patches.flatMap(({ row }) => row.insert ?? []).map(({ id }) => id)
  return patches.flatMap(({ row: { id, name, insert }, file }) => {
    if (insert) return []
    const hasWrongId = id && id !== ROW_ID && OWN_NAME.test(id) && !insertedIds.includes(id)
    const hasWrongName = name && (id ? id === ROW_ID && name !== PACKAGE : OWN_NAME.test(name))
    if (hasWrongId) return [problem('patch-id', `"id: ${id}" (${file})`)]
    return hasWrongName ? [problem('patch-id', `"name: ${name}" (${file})`)] : []
  })
}

function settingsOutsideConfig(patches: PatchRow[], id: string): Problem[] {
  return patches.flatMap(({ row, file }) => {
    const stray = Object.keys(row).filter((key) => !HOST_KEYS.includes(key))
    return row.id === id && stray.length > 0 ? [problem('patch-config', `${stray.join(', ')} (${file})`)] : []
  })
}

const configKeysOf = ({ row }: PatchRow): string[] => (isRecord(row.config) ? Object.keys(row.config) : [])

/** The host does not merge the `config` of two rows. Another file may override on purpose, if it repeats every key. */
function replacedConfigs(patches: PatchRow[], id: string): Problem[] {
  const rows = rowsSetting(patches, id, 'config')
  const winner = rows.pop()
  if (!winner) return []
  return rows.flatMap((earlier) => {
    const keys = configKeysOf(earlier)
    const lost = earlier.file === winner.file ? keys : keys.filter((key) => !configKeysOf(winner).includes(key))
    return lost.length > 0 ? [problem('patch-twice', `${lost.join(', ')} (${earlier.file})`)] : []
  })
}

/** Slips that the host accepts in silence, and after which the plugin with this id lacks settings that were written. */
export function ignoredSettings(patches: PatchRow[], id: string): Problem[] {
  return [...misnamedRows(patches), ...settingsOutsideConfig(patches, id), ...replacedConfigs(patches, id)]
}
