import * as v from 'valibot'
import { chooseOffer, type PendingServices } from '../../actors/approval/pending.ts'
import type { Frames } from '../../actors/events.ts'
import { grantNameOf } from '../../actors/grants/reach.ts'
import { causeText } from '../../domain/causes.ts'
import { InputError } from '../../domain/errors.ts'
import type { GrantsReply } from '../../domain/grants.ts'
import { redact } from '../../domain/redaction.ts'
import { GRANT_ID, type Grants } from '../../storage/grants.ts'
import { IdSchema, parseInput, type RouteCall, type Routes } from '../http/route.ts'
import { namedSessionFacts } from '../calls/request.ts'
import { questionReply } from './approvals.ts'

export interface GrantRouteServices extends PendingServices {
  grants: Grants
  frames: Frames
}

const ChooseSchema = v.object({ approval: IdSchema, offer: v.nullable(IdSchema) })
const RemoveSchema = v.object({ remove: v.pipe(v.string(), v.regex(GRANT_ID, 'must be the id of a grant')) })

/** A session whose workspace is not known has no grants. Only a request that names no session gets every project's. */
async function grantsOf({ ctx, services, session }: RouteCall<GrantRouteServices>): Promise<GrantsReply> {
  const workspace = (await namedSessionFacts(ctx, session))?.workspace
  const grants = session && workspace === undefined ? [] : services.grants.list(workspace)
  return {
    workspace: workspace === undefined ? null : redact(workspace),
    grants: grants.map((grant) => ({ ...grant, ...grantNameOf(grant), workspace: redact(grant.workspace) })),
  }
}

async function removeGrant(call: RouteCall<GrantRouteServices>, id: string): Promise<void> {
  const { services } = call
  const isThis = (grant: { id: string }): boolean => grant.id === id
  // One that is gone already is no error, since another tab may have removed it.
  if (!(await grantsOf(call)).grants.some(isThis) && services.grants.list().some(isThis))
    throw new InputError(causeText('otherProjectsGrant'))
  await services.grants.remove(id)
  services.frames.publish({ type: 'stale', what: 'memory' })
}

export const grantRoutes: Routes<GrantRouteServices> = {
  'GET /grants': grantsOf,

  'POST /grants': async (call) => {
    const { services, body } = call
    if (!('remove' in body)) {
      const { approval, offer } = parseInput(ChooseSchema, body)
      return questionReply(await chooseOffer(services, approval, offer))
    }
    await removeGrant(call, parseInput(RemoveSchema, body).remove)
    return grantsOf(call)
  },
}
