import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import manifest from '../../package.json' with { type: 'json' }
import { fileProblems, ledgerProblems, workerProblems } from '../actors/checkup.ts'
import type { Hub } from '../actors/hub.ts'
import { problem } from '../domain/problems.ts'
import type { Answerer, Health, Problem } from '../domain/wire.ts'
import { probeStorage } from '../storage/probe.ts'
import { answerersOf, isHostPackage } from './attribution.ts'
import { featuresOf, profileFolderOf } from './seams.ts'

/** A large ledger's first query takes longer, and the rest of the status must not wait for it. */
const LEDGER_PATIENCE_MS = 3000

function featureProblems(features: Health['features'], aiEnabled: boolean): Problem[] {
  return [
    ...(aiEnabled && !features.llm ? [problem('llm')] : []),
    ...(features.preset ? [] : [problem('preset')]),
    ...(features.commands ? [] : [problem('commands')]),
    ...(features.sandboxPolicy ? [] : [problem('sandbox-policy')]),
    ...(features.answererChain || features.webFrames ? [] : [problem('attribution')]),
  ]
}

async function rivalProblems(ctx: Context, hub: Hub, answerers: Answerer[]): Promise<Problem[]> {
  // Only now, since its YAML parser would be a fifth of what the plugin adds to boot.
  const { readProfile } = await import('../storage/profiles.ts')
  const folder = profileFolderOf(ctx)
  return [
    ...answerers
      .filter(({ human, name }) => !human && !isHostPackage(name))
      .map(({ name }) => problem('answerer', name)),
    // What a bundle seems to do is of no interest where the chain itself can be seen.
    ...(folder ? readProfile(hub.dshHome, folder).problems.filter(({ id }) => id !== 'bundle') : []),
  ]
}

/** What can be told while the host still boots: nothing of its services, and nothing that starts the ledger's worker. */
export async function ownProblems(hub: Hub, sessionId?: string): Promise<Problem[]> {
  // A worker that fails says so in its pool's status.
  const [probed] = await Promise.all([probeStorage(hub.root), hub.warmUp().catch(() => undefined)])
  const storageError = probed ?? hub.writeError
  return [
    ...(storageError ? [problem('storage', storageError)] : []),
    ...fileProblems(hub.dshHome, hub.settings, sessionId),
    ...workerProblems([hub.classifier.status]),
    ...hub.memory.damaged.map((id) => problem('memory', id)),
    ...(hub.cache.trouble ? [problem('cache', hub.cache.trouble)] : []),
    ...(hub.changes.trouble ? [problem('snapshots', hub.changes.trouble)] : []),
  ]
}

export async function healthOf(ctx: Context, hub: Hub, sessionId?: string): Promise<Health> {
  const [own, ofLedger] = await Promise.all([
    ownProblems(hub, sessionId),
    Promise.race([ledgerProblems(hub.ledger, sessionId), sleep(LEDGER_PATIENCE_MS, [], { ref: false })]),
  ])
  const { settings } = hub.settings.view(sessionId)
  const otherWorkers = [hub.ledger.status, hub.changes.status]
  const answerers = answerersOf(ctx, settings.humanAnswerers) ?? []
  const features = featuresOf(ctx)
  const problems = [
    ...own,
    ...workerProblems(otherWorkers),
    ...ofLedger,
    ...featureProblems(features, settings.aiEnabled),
    ...(await rivalProblems(ctx, hub, answerers)),
  ]
  return {
    ok: problems.every(({ severity }) => severity !== 'error'),
    version: manifest.version,
    storage: { path: hub.root, writable: !own.some(({ id }) => id === 'storage') },
    workers: [hub.classifier.status, ...otherWorkers],
    breakers: hub.gate.breakers,
    answerers,
    features,
    problems,
  }
}
