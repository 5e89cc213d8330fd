import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import manifest from '../../package.json' with { type: 'json' }
import type { CallPlace } from '../actors/changes/project.ts'
import type { Hub } from '../actors/hub.ts'
import { DELEGATE_PRESET } from '../domain/approval.ts'
import { problem } from '../domain/problems/index.ts'
import type { Answerer, Health, Problem } from '../domain/wire.ts'
import { breakerProblems, fileProblems, ledgerProblems, workerProblems } from '../reports/health-checks.ts'
import { projectRulesProblems } from '../reports/project-rules.ts'
import { probeStorage } from '../storage/probe.ts'
import { answerersOf, isHostPackage } from './attribution.ts'
import { failedFeatures, tryOptional } from './optional.ts'
import { approvalListeners, placeOf, profileFolderOf, service } from './seams.ts'
import { offersPreset } from './seams-presets.ts'
import { hostFence } from './seams-web.ts'

/** The parts of the hub that the status reads. */
export type HealthParts =
  | 'cache'
  | 'changes'
  | 'classifier'
  | 'dshHome'
  | 'gate'
  | 'ledger'
  | 'logRepair'
  | 'memory'
  | 'notifier'
  | 'root'
  | 'settings'
  | 'warmUp'
  | 'writeError'
type HealthHub = Pick<Hub, HealthParts>

/** A large ledger's first query takes longer, and the rest of the status must not wait for it. */
const LEDGER_WAIT_MS = 3000

/** The status must still be given when a service of the host throws. */
function unlessThrown<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

function featuresOf(ctx: Context): Health['features'] {
  const has = (find: () => unknown): boolean => Boolean(unlessThrown(find))
  return {
    llm: has(() => service(ctx, 'llm')),
    sandboxPolicy: has(() => service(ctx, 'sandboxPolicy')),
    preset: has(() => offersPreset(ctx, DELEGATE_PRESET)),
    commands: has(() => service(ctx, 'commands')),
    answererChain: has(() => approvalListeners(ctx)),
    webFrames: has(() => service(ctx, 'apiProxy')?.events?.mux !== undefined),
    hostFence: has(() => hostFence(ctx)),
    webSocket: has(() => service(ctx, 'webServer')?.registerUpgrade !== undefined),
  }
}

function placeOfLoaded(ctx: Context, sessionId: string | undefined): CallPlace | undefined {
  const session = sessionId === undefined ? undefined : service(ctx, 'sessions')?.get(sessionId)
  return session && placeOf(ctx, session)
}

const failedFeatureProblems = (): Problem[] =>
  failedFeatures().map(([feature, cause]) => problem('feature', feature, cause))

function featureProblems(features: Health['features'], aiEnabled: boolean): Problem[] {
  return [
    ...(aiEnabled && !features.llm ? [problem('llm')] : []),
    ...(features.preset ? [] : [problem('preset')]),
    ...(features.commands ? [] : [problem('commands')]),
    ...(features.sandboxPolicy ? [] : [problem('sandbox-policy')]),
    ...(features.answererChain || features.webFrames ? [] : [problem('attribution')]),
    ...failedFeatureProblems(),
  ]
}

async function otherPluginProblems(ctx: Context, dshHome: string, answerers: Answerer[]): Promise<Problem[]> {
  // It is loaded only now, since its YAML parser would be a fifth of what the plugin adds to boot.
  const { readProfile } = await import('../storage/profiles.ts')
  const folder = tryOptional('profile', () => profileFolderOf(ctx))
  return [
    ...answerers
      .filter(({ human, name }) => !human && !isHostPackage(name))
      .map(({ name }) => problem('answerer', name)),
    // `bundle` guesses from a package's files, which is needless where the chain itself can be seen.
    ...(folder ? readProfile(dshHome, folder).problems.filter(({ id }) => id !== 'bundle') : []),
  ]
}

function backgroundProblems(hub: HealthHub, place?: CallPlace): Problem[] {
  return [...hub.changes.problems(place), ...hub.notifier.problems, ...hub.logRepair.problems]
}

/** What has failed in this run of the host. A missing service is not among it, since services come and go during boot. */
export function failedWorkProblems(hub: HealthHub): Problem[] {
  return [...failedFeatureProblems(), ...backgroundProblems(hub)]
}

/** The problems that can be found while the host still boots, without its services or the ledger's worker. */
export async function ownProblems(hub: HealthHub, sessionId?: string, place?: CallPlace): Promise<Problem[]> {
  // A worker that fails says so in its pool's status.
  const [probed] = await Promise.all([probeStorage(hub.root), hub.warmUp().catch(() => undefined)])
  const storageError = probed ?? hub.writeError
  return [
    ...(storageError ? [problem('storage', storageError)] : []),
    ...fileProblems(hub.dshHome, hub.settings, sessionId),
    ...workerProblems([hub.classifier.status]),
    ...hub.memory.damaged.map((id) => problem('memory', id)),
    ...(hub.cache.trouble ? [problem('cache', hub.cache.trouble)] : []),
    ...backgroundProblems(hub, place),
    ...(place ? projectRulesProblems(place.workspace) : []),
  ]
}

export async function healthOf(ctx: Context, hub: HealthHub, sessionId?: string): Promise<Health> {
  const place = unlessThrown(() => placeOfLoaded(ctx, sessionId))
  const [own, ofLedger, checkpoints] = await Promise.all([
    ownProblems(hub, sessionId, place),
    Promise.race([ledgerProblems(hub.ledger, sessionId), sleep(LEDGER_WAIT_MS, [], { ref: false })]),
    hub.changes.space(),
  ])
  const { settings } = hub.settings.view(sessionId)
  const otherWorkers = [hub.ledger.status, ...hub.changes.workers]
  const answerers = answerersOf(ctx, settings.humanAnswerers) ?? []
  const features = featuresOf(ctx)
  const problems = [
    ...own,
    ...workerProblems(otherWorkers),
    ...ofLedger,
    ...(settings.aiEnabled ? breakerProblems(hub.gate.breakers) : []),
    ...(await otherPluginProblems(ctx, hub.dshHome, answerers)),
    ...featureProblems(features, settings.aiEnabled),
  ]
  return {
    ok: problems.every(({ severity }) => severity !== 'error'),
    version: manifest.version,
    storage: { path: hub.root, writable: !own.some(({ id }) => id === 'storage') },
    workers: [hub.classifier.status, ...otherWorkers],
    breakers: hub.gate.breakers,
    checkpoints,
    answerers,
    features,
    problems,
  }
}
