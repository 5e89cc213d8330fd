import * as v from 'valibot'
import { chooseOffer } from '../../actors/approval/pending.ts'
import { grantNameOf } from '../../actors/grants/reach.ts'
import type { GrantsReply } from '../../domain/grants.ts'
import { redact } from '../../domain/redaction.ts'
import { GRANT_ID } from '../../storage/grants.ts'
import { IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { openSessionFacts } from '../request.ts'
import { questionReply } from './approvals.ts'

const ChooseSchema = v.object({ approval: IdSchema, offer: v.nullable(IdSchema) })
const RemoveSchema = v.object({ remove: v.pipe(v.string(), v.regex(GRANT_ID, 'must be the id of a grant')) })

function grantsOf({ ctx, hub, session }: RouteCall<'grants'>): GrantsReply {
  const workspace = openSessionFacts(ctx, session)?.workspace
  return {
    workspace: workspace === undefined ? null : redact(workspace),
    grants: hub.grants.list(workspace).map((grant) => {
      return { ...grant, ...grantNameOf(grant), workspace: redact(grant.workspace) }
    }),
  }
}

export const grantRoutes: Routes<'approvals' | 'grants' | 'changes' | 'frames'> = {
  'GET /grants': grantsOf,

  'POST /grants': async (call) => {
    const { hub, body } = call
    if (!('remove' in body)) {
      const { approval, offer } = parseInput(ChooseSchema, body)
      return questionReply(await chooseOffer(hub, approval, offer))
    }
    await hub.grants.remove(parseInput(RemoveSchema, body).remove)
    hub.frames.publish({ type: 'stale', what: 'memory' })
    return grantsOf(call)
  },
}
