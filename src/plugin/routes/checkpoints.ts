import * as v from 'valibot'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import type { RevertReply, RevertRequest } from '../../domain/checkpoints/revert.ts'
import { askAgent } from '../checkpoints/notices.ts'
import { IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { loadedSession } from '../seams/session.ts'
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
  filesOnly: v.optional(v.boolean()),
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

export interface CheckpointServices {
  checkpoints: Checkpoints
}

function revert(
  { ctx, services, session, body }: RouteCall<CheckpointServices>,
  schema: v.GenericSchema<unknown, RevertRequest>,
): Promise<RevertReply> {
  const request = parseInput(schema, { session, ...body })
  const loaded = loadedSession(ctx, request.session)
  return services.checkpoints.revert(request, loaded && turnOf(loaded).number)
}

export const checkpointRoutes: Routes<CheckpointServices> = {
  'GET /changes': ({ services, query }) => services.checkpoints.states(parseInput(ListSchema, query).session),
  'GET /checkpoints': ({ services, query }) => services.checkpoints.list(parseInput(ListSchema, query)),
  'GET /diff': ({ services, query }) => services.checkpoints.diff(parseInput(DiffSchema, query)),
  'POST /revert': (call) => revert(call, RevertSchema),
  'POST /rewind': (call) => revert(call, RewindSchema),
  'POST /revert/ask-agent': ({ ctx, services, session, body }) =>
    askAgent(ctx, services.checkpoints, parseInput(RevertSchema, { session, ...body })),
}
