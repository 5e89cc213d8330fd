import type { Context } from '@deepseek-ai/cordis'
import * as v from 'valibot'
import { askAgent } from '../changes/notices.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'
import { service } from '../seams.ts'
import { turnOf } from '../session-log.ts'

/** A form leaves a field that is not in use empty. */
const OptionalId = v.optional(
  v.union([
    v.pipe(
      v.literal(''),
      v.transform(() => undefined),
    ),
    IdSchema,
  ]),
)
const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(1))
const FlagSchema = v.pipe(
  v.picklist(['1', 'true', '0', 'false']),
  v.transform((text) => text === '1' || text === 'true'),
)

const ref = { session: IdSchema, id: OptionalId, callId: OptionalId }
const revertOptions = {
  redo: v.optional(v.boolean()),
  dryRun: v.optional(v.boolean()),
  paths: v.optional(v.array(v.string())),
  except: v.optional(v.array(v.string())),
  include: v.optional(v.array(v.string())),
  planId: v.optional(v.string()),
}

const ListSchema = v.object({ ...ref, turns: v.optional(v.pipe(v.string(), v.transform(Number), CountSchema)) })
const DiffSchema = v.object({ ...ref, path: v.optional(v.string()), reveal: v.optional(FlagSchema) })
const RevertSchema = v.object({ ...ref, ...revertOptions })
const RewindSchema = v.object({
  session: IdSchema,
  turn: v.pipe(v.number(), v.integer(), v.minValue(0)),
  ...revertOptions,
})

/** `undefined` for a session that is not loaded. */
function latestTurnOf(ctx: Context, sessionId: string): number | undefined {
  const session = service(ctx, 'sessions')?.get(sessionId)
  return session && turnOf(session).number
}

export const changeRoutes: Routes<'changes'> = {
  'GET /changes': ({ hub, query }) => hub.changes.list(parseInput(ListSchema, query).session),

  'GET /checkpoints': ({ hub, query }) => hub.changes.checkpoints(parseInput(ListSchema, query)),

  'GET /diff': ({ hub, query }) => hub.changes.diff(parseInput(DiffSchema, query)),

  'POST /revert': ({ ctx, hub, session, body }) => {
    const request = parseInput(RevertSchema, { session, ...body })
    return hub.changes.revert(request, latestTurnOf(ctx, request.session))
  },

  'POST /rewind': ({ ctx, hub, session, body }) => {
    const request = parseInput(RewindSchema, { session, ...body })
    return hub.changes.rewind(request, latestTurnOf(ctx, request.session))
  },

  'POST /revert/ask-agent': ({ ctx, hub, session, body }) =>
    askAgent(ctx, hub, parseInput(RevertSchema, { session, ...body })),
}
