import * as v from 'valibot'
import { askAgent } from '../changes-notices.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'
import { eventsOf, service } from '../seams.ts'
import { currentTurn } from '../turn.ts'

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
const RefSchema = v.object({ session: IdSchema, id: OptionalId, callId: OptionalId })
const RevertSchema = v.object({ ...RefSchema.entries, redo: v.optional(v.boolean()) })

export const changeRoutes: Routes = {
  'GET /changes': ({ hub, query }) => hub.changes.list(parseInput(RefSchema, query).session),

  'GET /diff': ({ hub, query }) => hub.changes.diff(parseInput(RefSchema, query)),

  'POST /revert': ({ ctx, hub, session, body }) => {
    const request = parseInput(RevertSchema, { session, ...body })
    const loaded = service(ctx, 'sessions')?.get(request.session)
    return hub.changes.revert(request, loaded && currentTurn(eventsOf(loaded)).number)
  },

  'POST /revert/ask-agent': ({ ctx, hub, session, body }) =>
    askAgent(ctx, hub, parseInput(RevertSchema, { session, ...body })),
}
