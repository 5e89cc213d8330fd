import * as v from 'valibot'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import { commentsText } from '../../actors/checkpoints/messages.ts'
import type { AskAgentReply, RevertReply, RevertRequest } from '../../domain/checkpoints/revert.ts'
import { MAX_COMMENT_CHARS, MAX_COMMENTS, SUMMARY_LIMITS } from '../../domain/checkpoints/summary.ts'
import type { ApprovalActionReply } from '../../domain/wire.ts'
import { messageAgent } from '../checkpoints/notices.ts'
import { IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { loadedSession } from '../seams/session.ts'
import { turnOf } from '../session-log.ts'

const MAX_HUNKS = 10_000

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
const TurnSchema = v.pipe(v.number(), v.integer(), v.minValue(0))
const FlagSchema = v.pipe(
  v.picklist(['1', 'true', '0', 'false']),
  v.transform((text) => text === '1' || text === 'true'),
)

const ref = { session: IdSchema, id: OptionalId, callId: OptionalId }
const revertOptions = {
  redo: v.optional(v.boolean()),
  filesOnly: v.optional(v.boolean()),
  partial: v.optional(v.boolean()),
  dryRun: v.optional(v.boolean()),
  paths: v.optional(v.array(v.string())),
  except: v.optional(v.array(v.string())),
  include: v.optional(v.array(v.string())),
  planId: v.optional(v.string()),
}

const ListSchema = v.object({ ...ref, turns: v.optional(v.pipe(v.string(), v.transform(Number), CountSchema)) })
const DiffSchema = v.object({ ...ref, path: v.optional(v.string()), reveal: v.optional(FlagSchema) })
const SummarySchema = v.object({
  session: IdSchema,
  turn: v.optional(v.pipe(v.string(), v.toNumber(), TurnSchema)),
  path: v.optional(v.string()),
  lines: v.optional(v.pipe(v.string(), v.toNumber(), v.integer(), v.minValue(0), v.maxValue(SUMMARY_LIMITS.lines))),
  reveal: v.optional(FlagSchema),
})
const SelectionSchema = v.object({
  ...ref,
  ...revertOptions,
  turn: v.optional(TurnSchema),
  lastTurn: v.optional(TurnSchema),
  hunks: v.optional(v.pipe(v.array(IdSchema), v.minLength(1), v.maxLength(MAX_HUNKS))),
  undoId: v.optional(v.number()),
})
/** Here `turn` only says whose summary the hunks are from, so it must never turn the request into a rewind. */
const RevertSchema = v.pipe(
  SelectionSchema,
  v.transform((request) => ({ ...request, turn: request.hunks && request.turn, lastTurn: undefined })),
)
const RewindSchema = v.object({
  session: IdSchema,
  turn: TurnSchema,
  lastTurn: v.optional(TurnSchema),
  ...revertOptions,
})
const ShortText = v.pipe(v.string(), v.maxLength(MAX_COMMENT_CHARS))
const CommentSchema = v.object({
  name: v.pipe(ShortText, v.nonEmpty()),
  at: v.optional(v.object({ from: CountSchema, to: CountSchema })),
  excerpt: v.optional(ShortText),
  text: v.pipe(ShortText, v.trim(), v.nonEmpty()),
})
const CommentsSchema = v.object({
  session: IdSchema,
  comments: v.pipe(v.array(CommentSchema), v.minLength(1), v.maxLength(MAX_COMMENTS)),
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

async function askAgent({
  ctx,
  services: { checkpoints },
  session,
  body,
}: RouteCall<CheckpointServices>): Promise<AskAgentReply> {
  const selection = parseInput(SelectionSchema, { session, ...body })
  const handed = await checkpoints.handOver(selection)
  return handed.ok ? messageAgent(ctx, checkpoints.notices, selection.session, handed.text) : handed
}

function sendComments({ ctx, services, session, body }: RouteCall<CheckpointServices>): Promise<AskAgentReply> {
  const request = parseInput(CommentsSchema, { session, ...body })
  return messageAgent(ctx, services.checkpoints.notices, request.session, commentsText(request.comments))
}

export const checkpointRoutes: Routes<CheckpointServices> = {
  'GET /changes': ({ services, query }) => services.checkpoints.states(parseInput(ListSchema, query).session),
  'GET /checkpoints': ({ services, query }) => services.checkpoints.list(parseInput(ListSchema, query)),
  'GET /summary': ({ services, query }) => {
    const given = Object.entries(query).filter(([, value]) => value !== '')
    return services.checkpoints.summary(parseInput(SummarySchema, Object.fromEntries(given)))
  },
  'GET /turns': ({ services, query }) => services.checkpoints.turns(parseInput(ListSchema, query).session),
  'GET /diff': ({ services, query }) => services.checkpoints.diff(parseInput(DiffSchema, query)),
  'GET /saving': ({ services, query }) => services.checkpoints.waits.of(parseInput(ListSchema, query).session),
  'POST /saving/skip': ({ services, body }): ApprovalActionReply => {
    const { id } = parseInput(v.object({ id: IdSchema }), body)
    return services.checkpoints.waits.skip(id) ? { ok: true } : { ok: false, reason: 'that call is no longer waiting' }
  },
  'POST /revert': (call) => revert(call, RevertSchema),
  'POST /rewind': (call) => revert(call, RewindSchema),
  'POST /revert/ask-agent': askAgent,
  'POST /comments': sendComments,
}
