import { useSelector } from '@xstate/vue'
import { onScopeDispose, type Ref, ref, watch, watchEffect } from 'vue'
import { createActor, fromCallback, fromPromise } from 'xstate'
import type { Frame, PendingReply } from '../../src/domain/wire.ts'
import { connectionMachine } from '../../src/machines/mirror-connection.ts'
import { host } from '../host/state.ts'
import { pageVisible } from '../kit/page.ts'
import { get, send, urlOf } from './api.ts'
import { rowsSince } from './catch-up.ts'
import { settings } from './config.ts'
import { mirror, useMirror } from './mirror.ts'

/** Up to this time the mirror has every row. Frames after a gap must not move it, or the gap would stay. */
let completeUntil: number | undefined

function markComplete(): void {
  const { recent, baseline } = mirror.getSnapshot().context
  completeUntil = recent[0]?.row.ts ?? baseline
}

async function catchUp(signal: AbortSignal): Promise<void> {
  const rows = await rowsSince(completeUntil, (limit, cursor) => get('/entries', { limit, cursor }, signal))
  mirror.send({ type: 'caught-up', rows })
  markComplete()
}

async function poll(signal: AbortSignal): Promise<void> {
  const { pending } = await get<PendingReply>('/pending', {}, signal)
  mirror.send({ type: 'polled', approvals: pending })
  await catchUp(signal)
}

const stream = fromCallback(({ sendBack }) => {
  const source = new EventSource(urlOf('/stream'))
  source.onmessage = ({ data }: MessageEvent<string>) => {
    const frame = JSON.parse(data) as Frame
    mirror.send({ type: 'frame', frame, at: Date.now() })
    if (frame.type === 'hello') sendBack({ type: 'greeted' })
    else if (connection.getSnapshot().matches({ awake: { feed: { streaming: 'current' } } })) markComplete()
  }
  // The machine reopens it: EventSource itself gives up for good after an HTTP error.
  source.onerror = () => sendBack({ type: 'dropped' })
  return () => source.close()
})

const connection = createActor(
  connectionMachine.provide({
    actors: {
      stream,
      catchUp: fromPromise<unknown>(({ signal }) => catchUp(signal)),
      poll: fromPromise<unknown>(({ signal }) => poll(signal)),
    },
    delays: { pollInterval: () => settings.value.pollMs },
  }),
).start()

/** Whether the stream is down. */
export const usePolling = (): Readonly<Ref<boolean>> => useSelector(connection, (state) => state.hasTag('polling'))

/** Tells the server which language the reviewer should answer in. */
function reportLanguage(): void {
  const believed = useMirror(({ language }) => language)
  const told = ref<string>()
  // A new stream may be a restarted server's.
  watch(usePolling(), () => (told.value = undefined))
  // It also follows the settings, since they name the header that a write needs.
  watch([believed, () => host.language, settings], ([server, language]) => {
    if (server === undefined || (told.value ?? server) === language) return
    send('/language', { language }).then(
      () => (told.value = language),
      () => undefined,
    )
  })
}

export function stayConnected(): void {
  watchEffect(() => {
    const mayNotify = settings.value.notifications && Object.values(host.sessions).some(({ running }) => running)
    connection.send({ type: pageVisible.value || mayNotify ? 'wake' : 'sleep' })
  })
  onScopeDispose(() => connection.send({ type: 'sleep' }))
  reportLanguage()
}
