import * as v from 'valibot'
import { pendingApprovals, type PendingServices, setNote } from '../../actors/approval/pending.ts'
import type { ApprovalActionReply, PendingReply } from '../../domain/wire.ts'
import { IdSchema, parseInput, type Routes } from '../http/route.ts'

export function questionReply(wasOpen: boolean): ApprovalActionReply {
  return wasOpen ? { ok: true } : { ok: false, reason: 'that approval is not waiting for an answer' }
}

export const approvalRoutes: Routes<PendingServices> = {
  'GET /pending': async ({ services, session, query }): Promise<PendingReply> => ({
    pending: await pendingApprovals(services, session, query.reveal),
  }),

  'POST /skip': ({ services, body }): ApprovalActionReply => {
    const { id } = parseInput(v.object({ id: IdSchema }), body)
    return services.approvals.skip(id) ? { ok: true } : { ok: false, reason: 'that approval is not under review' }
  },

  'POST /note': ({ services, body }) => {
    const { approval, text } = parseInput(v.object({ approval: IdSchema, text: v.string() }), body)
    return questionReply(setNote(services, approval, text))
  },
}
