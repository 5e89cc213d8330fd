import type { Context } from '@deepseek-ai/cordis'
import manifest from '../../package.json' with { type: 'json' }
import type { Hub } from '../actors/hub.ts'
import { problem } from '../domain/problems.ts'
import type { Health } from '../domain/wire.ts'
import { probeStorage } from '../storage/probe.ts'
import { answerersOf, isHostPackage } from './attribution.ts'
import { featuresOf } from './seams.ts'

export async function healthOf(ctx: Context, hub: Hub, sessionId?: string): Promise<Health> {
  // A worker that fails says so in its pool's status.
  const [probed] = await Promise.all([probeStorage(hub.root), hub.warmUp().catch(() => undefined)])
  const storageError = probed ?? hub.writeError
  const { settings, errors } = hub.settings.view(sessionId)
  const workers = [hub.classifier.status, hub.ledger.status]
  const answerers = answerersOf(ctx, settings.humanAnswerers) ?? []
  const problems = [
    ...(storageError ? [problem('storage', storageError)] : []),
    ...errors.map((error) => problem('settings', error)),
    ...workers.flatMap(({ error }) => (error ? [problem('worker', error)] : [])),
    ...(settings.aiEnabled && !hub.model() ? [problem('llm')] : []),
    ...hub.memory.damaged.map((id) => problem('memory', id)),
    ...(hub.cache.trouble ? [problem('cache', hub.cache.trouble)] : []),
    ...answerers
      .filter(({ human, name }) => !human && !isHostPackage(name))
      .map(({ name }) => problem('answerer', name)),
  ]
  return {
    ok: problems.every(({ severity }) => severity !== 'error'),
    version: manifest.version,
    storage: { path: hub.root, writable: !storageError },
    workers,
    breakers: hub.gate.breakers,
    answerers,
    features: featuresOf(ctx),
    problems,
  }
}
