import * as v from 'valibot'
import type { PendingReply } from '../../domain/wire.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'

export const approvalRoutes: Routes = {
  'GET /pending': async ({ hub, session }): Promise<PendingReply> => {
    const previews = hub.approvals
      .waiting(session)
      .map(async (one) => [one.view.id, await hub.changes.preview(one)] as const)
    const diffs = new Map(await Promise.all(previews))
    // Read again, so that what was decided meanwhile is not served as waiting.
    return { pending: hub.approvals.waiting(session).map(({ view }) => ({ ...view, diff: diffs.get(view.id) })) }
  },

  'POST /skip': ({ hub, body }) => {
    const { id } = parseInput(v.object({ id: IdSchema }), body)
    return hub.approvals.skip(id) ? { ok: true } : { ok: false, reason: 'that approval is not under review' }
  },
}
