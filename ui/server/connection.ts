import { useSelector } from '@xstate/vue'
import { computed, onScopeDispose, type Ref, ref, watch, watchEffect } from 'vue'
import { createActor, fromPromise } from 'xstate'
import { messageOf } from '../../src/domain/errors.ts'
import type { Frame } from '../../src/domain/wire.ts'
import { connectionMachine } from '../../src/machines/mirror-connection.ts'
import { host } from '../host/state.ts'
import { pageVisible } from '../kit/page.ts'
import { get, send } from './api.ts'
import { rowsSince } from './catch-up.ts'
import { mainSettings } from './config.ts'
import { mirror, useMirror } from './mirror.ts'
import { PolledFrames } from './polled-frames.ts'
import { onConnected } from './resource.ts'
import { socketStream } from './socket.ts'

const polledFrames = new PolledFrames()
/** Whether rows may have been added or removed without a frame, and have not been fetched since. */
let hasGap = true

/** Fetches the newest rows since the page loaded, which shows both what was added and what was cleared. */
async function catchUp(signal: AbortSignal): Promise<void> {
  const { recent, baseline } = mirror.getSnapshot().context
  const rows = await rowsSince(baseline, (limit, cursor) => get('/entries', { limit, cursor }, signal))
  const stored = new Set(rows.map(({ id }) => id))
  const removed = recent.map(({ row }) => row.id).filter((id) => !stored.has(id))
  mirror.send({ type: 'caught-up', rows, removed })
  hasGap = false
}

function receive(frame: Frame): void {
  if (frame.type === 'hello') hasGap = true
  mirror.send({ type: 'frame', frame, at: Date.now() })
}

async function poll(signal: AbortSignal): Promise<void> {
  const frames = await polledFrames.next(signal)
  if (signal.aborted) return
  frames.forEach(receive)
  // The host has answered, so a ledger that fails here must not count as an outage. The next poll tries again.
  if (hasGap) await catchUp(signal).catch(() => undefined)
}

const connection = createActor(
  connectionMachine.provide({
    actors: {
      stream: socketStream(receive),
      catchUp: fromPromise<unknown>(({ signal }) => catchUp(signal)),
      poll: fromPromise<unknown>(({ signal }) => poll(signal)),
    },
    delays: { pollInterval: () => mainSettings.value.pollMs },
  }),
).start()

/** Whether the page polls, since it has no WebSocket to the host. */
export const usePolling = (): Readonly<Ref<boolean>> => useSelector(connection, (state) => state.hasTag('polling'))

/** Why the plugin does not answer at all: DSH has stopped, the login is gone, or the plugin is off. */
export function useOutage(): Readonly<Ref<string | undefined>> {
  const failure = useSelector(connection, ({ context }) => context.failure)
  return computed(() => (failure.value === undefined ? undefined : messageOf(failure.value)))
}

/** Tells the server which language the reviewer should answer in. */
function reportLanguage(): void {
  const believed = useMirror(({ language }) => language)
  const told = ref<string>()
  // The server may have been restarted.
  onConnected(() => (told.value = undefined))
  // It also follows the settings, since they name the header that a write needs.
  watch([believed, () => host.language, mainSettings], ([server, language]) => {
    if (server === undefined || (told.value ?? server) === language) return
    send('/language', { language }).then(
      () => (told.value = language),
      () => undefined,
    )
  })
}

export function stayConnected(): void {
  watchEffect(() => {
    const mayNotify = mainSettings.value.notifications && Object.values(host.sessions).some(({ running }) => running)
    connection.send({ type: pageVisible.value || mayNotify ? 'wake' : 'sleep' })
  })
  onScopeDispose(() => connection.send({ type: 'sleep' }))
  watch(usePolling(), (isPolling) => isPolling || polledFrames.close())
  watch(useOutage(), (outage) => outage !== undefined && mirror.send({ type: 'unreachable' }))
  reportLanguage()
}
