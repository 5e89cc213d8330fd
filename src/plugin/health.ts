import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import manifest from '../../package.json' with { type: 'json' }
import type { Policies } from '../actors/approval/policies.ts'
import type { Checkpoints } from '../actors/checkpoints/checkpoints.ts'
import type { CallPlace } from '../actors/checkpoints/project.ts'
import type { Classifier } from '../actors/classifier/classifier.ts'
import type { FileWatch } from '../actors/file-watch.ts'
import type { AiGate } from '../actors/gate/gate.ts'
import type { Ledger } from '../actors/ledger/ledger.ts'
import type { LogRepair } from '../actors/log-repair.ts'
import type { Notifier } from '../actors/notifier.ts'
import { DELEGATE_PRESET, modelName } from '../domain/approval.ts'
import { unlessThrown } from '../domain/errors.ts'
import { isConfined } from '../domain/operation.ts'
import { problem } from '../domain/problems/index.ts'
import type { Answerer, Health, Problem } from '../domain/wire.ts'
import {
  breakerProblems,
  fileProblems,
  ledgerProblems,
  projectRulesProblems,
  workerProblems,
} from '../reports/health-checks.ts'
import type { Memory } from '../storage/memory/memory.ts'
import { probeStorage } from '../storage/probe.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { VerdictCache } from '../storage/verdict-cache.ts'
import { answerersOf, isHostPackage } from './calls/attribution.ts'
import { namedSessionFacts } from './calls/request.ts'
import { failedFeatures, tryOptional } from './optional.ts'
import { approvalListeners, profileFolderOf, service } from './seams/services.ts'
import { offersPreset } from './seams/presets.ts'
import { hostFence } from './seams/web.ts'

/** What the status is read from. */
export interface HealthSources {
  dshHome: string
  root: string
  cache: VerdictCache
  checkpoints: Checkpoints
  classifier: Classifier
  fileWatch: FileWatch
  gate: AiGate
  ledger: Ledger
  logRepair: LogRepair
  memory: Memory
  notifier: Notifier
  policies: Policies
  settings: SettingsStore
  writeError: string | undefined
  /** Starts the classifier's worker, and proves that it answers. */
  warmUp(): Promise<void>
}

/** A large ledger's first query takes longer, and the rest of the status must not wait for it. */
const LEDGER_WAIT_MS = 3000

/** The status must still be given when a service of the host throws. */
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

function backgroundProblems(sources: HealthSources, place?: CallPlace): Problem[] {
  return [...sources.checkpoints.problems(place), ...sources.notifier.problems, ...sources.logRepair.problems]
}

/** What has failed in this run of the host. A missing service is not among it, since services come and go during boot. */
export function failedWorkProblems(sources: HealthSources): Problem[] {
  return [...failedFeatureProblems(), ...backgroundProblems(sources)]
}

/** The problems that can be found while the host still boots, without its services or the ledger's worker. */
export async function ownProblems(sources: HealthSources, sessionId?: string, place?: CallPlace): Promise<Problem[]> {
  // A worker that fails says so in its pool's status.
  const [probed] = await Promise.all([probeStorage(sources.root), sources.warmUp().catch(() => undefined)])
  const storageError = probed ?? sources.writeError
  return [
    ...(storageError ? [problem('storage', storageError)] : []),
    ...fileProblems(sources.dshHome, sources.settings, sessionId),
    ...workerProblems([sources.classifier.status]),
    ...sources.memory.damaged.map((id) => problem('memory', id)),
    ...(sources.cache.trouble ? [problem('cache', sources.cache.trouble)] : []),
    ...backgroundProblems(sources, place),
    ...(place ? projectRulesProblems(place.workspace) : []),
  ]
}

/** `timeZone` is the reader's, for the times in a problem's message. */
export async function healthOf(
  ctx: Context,
  sources: HealthSources,
  { sessionId, timeZone }: { sessionId?: string; timeZone?: string },
): Promise<Health> {
  const facts = await namedSessionFacts(ctx, sessionId).catch(() => undefined)
  const place = facts && { workspace: facts.workspace, cwd: facts.cwd, isConfined: isConfined(facts.currentMode) }
  if (sessionId) sources.fileWatch.watch(sessionId, facts?.workspace)
  const lane = facts && sources.policies.of(facts).lane
  const isInUse = (name: string): boolean => !lane || name === modelName(lane)
  const [own, ofLedger, checkpoints] = await Promise.all([
    ownProblems(sources, sessionId, place),
    Promise.race([ledgerProblems(sources.ledger, sessionId), sleep(LEDGER_WAIT_MS, [], { ref: false })]),
    sources.checkpoints.space(),
  ])
  const { settings } = sources.settings.view(sessionId)
  const otherWorkers = [sources.ledger.status, ...sources.checkpoints.workers]
  const answerers = answerersOf(ctx, settings.humanAnswerers) ?? []
  const features = featuresOf(ctx)
  const problems = [
    ...own,
    ...workerProblems(otherWorkers),
    ...ofLedger,
    ...(settings.aiEnabled ? breakerProblems(sources.gate.breakers, isInUse, timeZone) : []),
    ...(await otherPluginProblems(ctx, sources.dshHome, answerers)),
    ...featureProblems(features, settings.aiEnabled),
  ]
  return {
    ok: problems.every(({ severity }) => severity !== 'error'),
    version: manifest.version,
    storage: { path: sources.root, writable: !own.some(({ id }) => id === 'storage') },
    workers: [sources.classifier.status, ...otherWorkers],
    breakers: sources.gate.breakers,
    checkpoints,
    answerers,
    features,
    problems,
  }
}
