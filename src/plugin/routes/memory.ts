import * as v from 'valibot'
import type { Hub } from '../../actors/hub.ts'
import { redact } from '../../domain/redaction.ts'
import type { MemoryAction, MemoryReply } from '../../domain/wire.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'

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

function memoryOf(hub: Pick<Hub, 'settings' | 'memory'>, sessionId: string): MemoryReply {
  return { threshold: hub.settings.view(sessionId).settings.threshold, ...hub.memory.list(sessionId) }
}

export const memoryRoutes: Routes<'settings' | 'memory' | 'refuse' | 'frames'> = {
  'GET /memory': ({ hub, query }) => memoryOf(hub, parseInput(v.object({ session }), query).session),

  'POST /memory': async ({ hub, query, body }) => {
    const action = parseInput(ActionSchema, { ...query, ...body })
    const sessionId = action.session
    if (action.action === 'ask') {
      await hub.refuse({
        sessionId,
        identity: action.identity,
        toolName: action.toolName,
        summary: redact(action.summary),
        choseToDecide: { aiReason: action.aiReason && redact(action.aiReason) },
      })
    } else {
      await hub.memory.edit(action)
    }
    hub.frames.publish({ type: 'stale', what: 'memory', sessionId })
    return memoryOf(hub, sessionId)
  },
}
