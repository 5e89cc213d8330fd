import * as v from 'valibot'
import type { Frames } from '../../actors/events.ts'
import { redact } from '../../domain/redaction.ts'
import type { MemoryAction, MemoryReply } from '../../domain/wire.ts'
import type { Memory, RefusedCall } from '../../storage/memory/memory.ts'
import type { SettingsStore } from '../../storage/settings/store.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'

export interface MemoryServices {
  frames: Frames
  memory: Memory
  settings: SettingsStore
  refuse(call: RefusedCall): Promise<void>
}

const session = IdSchema
const hash = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/, 'must be a SHA-256 in hex'))
const text = v.pipe(v.string(), v.maxLength(4096))

const ActionSchema: v.GenericSchema<unknown, MemoryAction> = v.variant('action', [
  v.object({ session, action: v.literal('forget'), identity: hash }),
  v.object({ session, action: v.literal('forget-file'), key: hash }),
  v.object({ session, action: v.literal('forget-all') }),
  v.object({ session, action: v.literal('file-pass'), key: v.optional(hash), path: text, on: v.boolean() }),
  v.object({
    session,
    action: v.literal('ask'),
    identity: hash,
    toolName: IdSchema,
    summary: text,
    aiReason: v.optional(text),
  }),
])

function memoryOf(services: MemoryServices, sessionId: string): MemoryReply {
  return { threshold: services.settings.view(sessionId).settings.threshold, ...services.memory.list(sessionId) }
}

export const memoryRoutes: Routes<MemoryServices> = {
  'GET /memory': ({ services, query }) => memoryOf(services, parseInput(v.object({ session }), query).session),

  'POST /memory': async ({ services, query, body }) => {
    const action = parseInput(ActionSchema, { ...query, ...body })
    const sessionId = action.session
    if (action.action === 'ask') {
      await services.refuse({
        sessionId,
        identity: action.identity,
        toolName: action.toolName,
        summary: redact(action.summary),
        choseToDecide: { aiReason: action.aiReason && redact(action.aiReason) },
      })
    } else {
      await services.memory.edit(action)
    }
    services.frames.publish({ type: 'stale', what: 'memory', sessionId })
    return memoryOf(services, sessionId)
  },
}
