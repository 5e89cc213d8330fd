import { computed, type ComputedRef, shallowRef, watch } from 'vue'
import { DEFAULTS, type Settings, type SettingsLayer } from '../../src/domain/settings/schema.ts'
import type { ConfigReply } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import { host, topSessionIdOf } from '../host/state.ts'
import { post, proveWritesWith } from './api.ts'
import { type Resource, useResource } from './resource.ts'

const mainConfig = shallowRef<ConfigReply>()

/** The settings that hold for the session in the main view; the defaults until they have loaded. */
export const mainSettings = computed(() => mainConfig.value?.settings ?? DEFAULTS)

/** The latest changes of settings, in all sessions. */
export const history = computed(() => mainConfig.value?.history ?? [])

/** Without a session, the settings of all sessions. */
export function useConfig(session: () => string | undefined = () => undefined): Resource<ConfigReply> {
  return useResource('/config', () => ({ session: session() }), ['settings'])
}

/** Most seats belong to the session in the main view, and share what the page has fetched for it. */
function useSeatConfig(): () => ConfigReply | undefined {
  const session = topSessionIdOf(useSessionId())
  const isMain = (): boolean => session === topSessionIdOf(host.sessionId)
  const own = useResource<ConfigReply>('/config', () => (isMain() ? null : { session }), ['settings'])
  return () => (isMain() ? mainConfig.value : own.data)
}

/** The settings that hold for the seat's session; the defaults until they have loaded. */
export function useSettings(): ComputedRef<Settings> {
  const config = useSeatConfig()
  return computed(() => config()?.settings ?? DEFAULTS)
}

/** The part of them that only that session has. */
export function useOverrides(): ComputedRef<SettingsLayer> {
  const config = useSeatConfig()
  return computed(() => config()?.overrides ?? {})
}

/** Applies a merge patch, as an override when `session` is given. */
export function saveSettings(patch: Record<string, unknown>, session?: string): Promise<ConfigReply> {
  return post('/config', patch, { session })
}

export function followSettings(): void {
  const config = useConfig(() => topSessionIdOf(host.sessionId))
  watch(
    () => config.data,
    (reply) => {
      if (!reply) return
      mainConfig.value = reply
      proveWritesWith(reply.settings.writeProofHeader)
    },
  )
}
