import * as v from 'valibot'
import { chooseOffer, type PendingServices } from '../../actors/approval/pending.ts'
import type { Frames } from '../../actors/events.ts'
import { grantNameOf } from '../../actors/grants/reach.ts'
import type { GrantsReply } from '../../domain/grants.ts'
import { redact } from '../../domain/redaction.ts'
import { GRANT_ID, type Grants } from '../../storage/grants.ts'
import { IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { openSessionFacts } from '../calls/request.ts'
import { questionReply } from './approvals.ts'

export interface GrantRouteServices extends PendingServices {
  grants: Grants
  frames: Frames
}

const ChooseSchema = v.object({ approval: IdSchema, offer: v.nullable(IdSchema) })
const RemoveSchema = v.object({ remove: v.pipe(v.string(), v.regex(GRANT_ID, 'must be the id of a grant')) })

function grantsOf({ ctx, services, session }: RouteCall<GrantRouteServices>): GrantsReply {
  const workspace = openSessionFacts(ctx, session)?.workspace
  return {
    workspace: workspace === undefined ? null : redact(workspace),
    grants: services.grants.list(workspace).map((grant) => {
      return { ...grant, ...grantNameOf(grant), workspace: redact(grant.workspace) }
    }),
  }
}

export const grantRoutes: Routes<GrantRouteServices> = {
  'GET /grants': grantsOf,

  'POST /grants': async (call) => {
    const { services, body } = call
    if (!('remove' in body)) {
      const { approval, offer } = parseInput(ChooseSchema, body)
      return questionReply(await chooseOffer(services, approval, offer))
    }
    await services.grants.remove(parseInput(RemoveSchema, body).remove)
    services.frames.publish({ type: 'stale', what: 'memory' })
    return grantsOf(call)
  },
}
