import * as v from 'valibot'
import type { PendingReply } from '../../domain/wire.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'

export const approvalRoutes: Routes = {
  'GET /pending': ({ hub, session }): PendingReply => ({
    pending: hub.approvals.waiting(session).map(({ view }) => view),
  }),

  'POST /skip': ({ hub, body }) => {
    const { id } = parseInput(v.object({ id: IdSchema }), body)
    return hub.approvals.skip(id) ? { ok: true } : { ok: false, reason: 'that approval is not under review' }
  },
}
