import { shallowRef, watch } from 'vue'
import { DEFAULTS, type Settings, type SettingsLayer } from '../../src/domain/settings/schema.ts'
import type { ConfigReply } from '../../src/domain/wire.ts'
import { host } from '../host/state.ts'
import { post, proveWritesWith } from './api.ts'
import { type Resource, useResource } from './resource.ts'

/** The settings that hold for the session on screen; the defaults until they have loaded. */
export const settings = shallowRef<Settings>(DEFAULTS)

/** The part of them that only that session has. */
export const overrides = shallowRef<SettingsLayer>({})

/** The latest changes of settings, in all sessions. */
export const history = shallowRef<ConfigReply['history']>([])

/** Without a session, the settings of all sessions. */
export function useConfig(session: () => string | undefined = () => undefined): Resource<ConfigReply> {
  return useResource('/config', () => ({ session: session() }), ['settings'])
}

/** Applies a merge patch, as an override when `session` is given. */
export function saveSettings(patch: Record<string, unknown>, session?: string): Promise<ConfigReply> {
  return post('/config', patch, { session })
}

export function followSettings(): void {
  const config = useConfig(() => host.sessionId)
  watch(
    () => config.data,
    (reply) => {
      if (!reply) return
      settings.value = reply.settings
      overrides.value = reply.overrides
      history.value = reply.history
      proveWritesWith(reply.settings.writeProofHeader)
    },
  )
}
