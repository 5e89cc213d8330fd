import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { isRecord } from '../../domain/json.ts'
import { type PermissionPresets, service } from './services.ts'
import { presetOf } from './session.ts'

// The host has no public way to add one permission preset, and a patch would replace them all.

export interface PresetSpec {
  sandbox: string
  approval: string
  name?: string
  description?: string
}

/** The host's permission service declares this event, and its package is no dependency of ours. */
interface PresetLog {
  append(type: 'permission/preset', data: { preset: string }): unknown
}

export function offersPreset(ctx: Context, key: string): boolean {
  return service(ctx, 'permissionPresets')?.names?.includes(key) ?? false
}

/** Makes `presets.names` end with `key`, and gives the way to undo that. */
function appendName(presets: PermissionPresets, key: string): () => void {
  const original = Object.getOwnPropertyDescriptor(presets, 'names')
  const inherited = Object.create(
    Object.getPrototypeOf(presets) as object,
    original ? { names: original } : {},
  ) as object
  Object.defineProperty(presets, 'names', {
    configurable: true,
    get(this: PermissionPresets) {
      return [...(Reflect.get(inherited, 'names', this) as string[]), key]
    },
  })
  return () => {
    if (original) Object.defineProperty(presets, 'names', original)
    else Reflect.deleteProperty(presets, 'names')
  }
}

function grantsTheSame(other: unknown, { sandbox, approval }: PresetSpec): boolean {
  return isRecord(other) && other.sandbox === sandbox && other.approval === approval
}

/**
 * Adds a preset to the permission menu, and gives the way to remove it.
 *
 * The entry is not enumerable. Later hosts offer each enumerable one as the default for new sessions, and their
 * permission service fails at the next boot if that default is missing, as ours is until the plugin has loaded. The
 * host also shows a session that chose no preset under the first enumerable one that fits, which must never be ours.
 */
export function addPreset(ctx: Context, key: string, spec: PresetSpec): () => void {
  const presets = service(ctx, 'permissionPresets')
  const table = presets?.presets
  if (!presets?.names || !isRecord(table) || key in table) return () => undefined
  // Whoever set this host up may have left such access out of the menu on purpose.
  if (!Object.values(table).some((other) => grantsTheSame(other, spec))) return () => undefined
  Object.defineProperty(table, key, { value: spec, configurable: true, enumerable: false })
  const restoreNames = appendName(presets, key)
  return () => {
    restoreNames()
    Reflect.deleteProperty(table, key)
  }
}

export function loadedSessionsUnder(ctx: Context, key: string): Session[] {
  const agents = service(ctx, 'agents')?.list() ?? []
  return agents.map(({ session }) => session).filter((session) => presetOf(ctx, session) === key)
}

/**
 * Brings the menu of every open page up to date, after the preset `key` was added, renamed or removed.
 *
 * A page learns which preset a session is under only from that session's permission events, and ignores a pick of the
 * one that it believes to hold. So the choice of each of `sessions` is logged once more, which changes nothing else.
 */
export function refreshMenus(ctx: Context, key: string, sessions: Session[]): void {
  service(ctx, 'permissionPresets')?.emitCatalogChanged?.()
  for (const session of sessions) (session as unknown as PresetLog).append('permission/preset', { preset: key })
}
