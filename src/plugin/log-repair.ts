import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type { LogRepair } from '../actors/log-repair.ts'
import { FIRST_VERSION_ACCEPTING_NEWER_SOURCE } from '../domain/message-source.ts'

/** The folder of the logs is a private field, which the hosts that keep new sessions in SQLite call `rootPath`. */
interface SessionPersistence {
  root?: string
  rootPath?: string
}

/** A session that is only prepared is neither listed nor stored. */
const logVersionOf = (ctx: Context): number => ctx.sessions.prepare(randomUUID() as SessionId).header.version

/**
 * Starts the repair on a host that would refuse the old logs, since such a host only ever reads them. An older host
 * opens them as they are, and appends to them without a lock, so a repair there could lose an event.
 */
export function mountLogRepair(ctx: Context, logRepair: LogRepair, dshHome: string): void {
  ctx.inject(['sessions', 'sessionPersistence'], (scope) => {
    if (logVersionOf(scope) < FIRST_VERSION_ACCEPTING_NEWER_SOURCE) return
    const { root, rootPath } = scope.get('sessionPersistence') as SessionPersistence
    // It is not awaited, since the host's boot would wait for it.
    void logRepair.run(root ?? rootPath ?? join(dshHome, 'sessions'))
  })
}
