import type { Context } from '@deepseek-ai/cordis'
import type { Session } from '@deepseek-ai/dsh-session'
import { type ForkServices, setUpFork } from '../actors/forks.ts'
import { messageOf } from '../domain/errors.ts'
import { service } from './seams/services.ts'
import { hasOwnMessage, type InheritedLog, inheritedLogOf } from './session-log.ts'

/** Why a fork lacks its parent's restrictions, until an attempt to copy them succeeds. */
const failures = new WeakMap<Session, string>()

/** Throws while a fork may lack a restriction, so that its calls go to the person. */
export function checkInheritance(session: Session): void {
  const failure = failures.get(session)
  if (failure !== undefined)
    throw new Error(`the refusals and rules of this fork's parent could not be copied: ${failure}`)
}

/** Hosts after 0.2.1 do not name a fork's parent. It is then the open session that logged the last inherited message. */
function parentOfFork(ctx: Context, fork: Session, { lastMessageId }: InheritedLog): string | undefined {
  if (fork.header.parentSession !== undefined || lastMessageId === undefined) return fork.header.parentSession
  const agents = service(ctx, 'agents')?.list() ?? []
  return agents.find(({ session }) => hasOwnMessage(session, lastMessageId))?.session.id
}

async function storedParentOf(ctx: Context, sessionId: string): Promise<string | undefined> {
  const header = (await service(ctx, 'sessionPersistence')?.stat?.(sessionId))?.header
  return header?.origin === 'subagent' ? undefined : header?.parentSession
}

/** Sets each fork up when it is loaded, and holds its steps back until that is done. */
export function mountForks(ctx: Context, services: ForkServices): void {
  const attempts = new WeakMap<Session, Promise<void>>()

  async function attempt(session: Session): Promise<void> {
    const inherited = session.header.origin === 'subagent' ? undefined : inheritedLogOf(session)
    const parentId = inherited && parentOfFork(ctx, session, inherited)
    if (!inherited || parentId === undefined) return
    const parent = { sessionId: parentId, lastTurn: inherited.lastTurn, until: inherited.until }
    await setUpFork(services, session.id, parent, (id) => storedParentOf(ctx, id))
  }

  function setUp(session: Session): Promise<void> {
    const done =
      attempts.get(session) ??
      attempt(session).then(
        () => void failures.delete(session),
        (error: unknown) => {
          failures.set(session, messageOf(error))
          attempts.delete(session)
        },
      )
    attempts.set(session, done)
    return done
  }

  ctx.on('agent/created', ({ agent }) => void setUp(agent.session))
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    await setUp(agent.session)
    return next()
  })
  for (const { session } of service(ctx, 'agents')?.list() ?? []) void setUp(session)
}
