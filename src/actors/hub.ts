import { homedir } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../domain/errors.ts'
import type { Model } from '../domain/review/model.ts'
import type { Classification } from '../domain/risk.ts'
import { shellCall } from '../domain/operation.ts'
import type { Row } from '../domain/row.ts'
import type { Settings } from '../domain/settings/schema.ts'
import type { Frame, SettingsEvent } from '../domain/wire.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { Grants } from '../storage/grants.ts'
import { Memory, type OperationRef, type RefusedCall } from '../storage/memory/memory.ts'
import { PanelLanguage } from '../storage/panel-language.ts'
import { SettingsHistory } from '../storage/settings/history.ts'
import { changedSinceLastStart } from '../storage/settings/last-start.ts'
import { moveIn } from '../storage/settings/move-in.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import { VerdictCache } from '../storage/verdict-cache.ts'
import { Approvals } from './approval/approvals.ts'
import type { ClassifyInput } from './approval/gather-facts.ts'
import { Policies } from './approval/policies.ts'
import { Events } from './events.ts'
import { Checkpoints } from './checkpoints/checkpoints.ts'
import { Classifier } from './classifier/classifier.ts'
import { FileWatch } from './file-watch.ts'
import { unlinkFork } from './forks.ts'
import { AiGate } from './gate/gate.ts'
import { Languages } from './languages.ts'
import { Ledger } from './ledger/ledger.ts'
import { LogRepair } from './log-repair.ts'
import { Notifier } from './notifier.ts'
import { Pace } from './approval/pace.ts'
import type { PoolOptions } from './pool.ts'
import type { StageServices } from './approval/stages.ts'
import { Tuner } from './tuning/tuner.ts'

const FIRST_SWEEP_MS = 10_000
const SWEEP_INTERVAL_MS = 3_600_000
/**
 * How long closing waits for the rows of open questions. The host cancels those only after it has begun to unload its
 * plugins, and it exits five seconds later even if they have not finished.
 */
const CLOSE_WAIT_MS = 1500

interface HubOptions {
  dshHome: string
  /** The plugin's `config`, not yet validated. */
  config?: unknown
  model: StageServices['model']
  classifier?: Partial<PoolOptions>
}

/** Creates and closes every store, pool and actor of one plugin instance. It knows nothing of the host. */
export class Hub implements StageServices {
  readonly dshHome: string
  readonly root: string
  readonly journal = new Journal()
  readonly frames = new Events<Frame>()
  /** A setting has changed, or the language that `auto` follows. */
  readonly settingsChanges = new Events()
  readonly pace = new Pace()
  readonly settings: SettingsStore
  readonly history: SettingsHistory
  readonly languages: Languages
  readonly policies: Policies
  readonly memory: Memory
  readonly grants: Grants
  readonly cache: VerdictCache
  readonly gate: AiGate
  readonly fileWatch: FileWatch
  readonly ledger: Ledger
  readonly checkpoints: Checkpoints
  readonly classifier: Classifier
  readonly approvals: Approvals
  readonly notifier: Notifier
  readonly tuner: Tuner
  readonly logRepair: LogRepair
  readonly model: () => Model | undefined
  /** Why the last write failed. It is cleared when one succeeds. */
  writeError: string | undefined
  readonly #home = homedir()
  #sweepTimer: NodeJS.Timeout

  constructor({ dshHome, config, model, classifier }: HubOptions) {
    this.dshHome = dshHome
    this.model = model
    const root = (this.root = storageRoot(dshHome))
    this.history = new SettingsHistory(root, this.journal)
    this.settings = new SettingsStore(root, config, (event) => this.#recordSettingsChange(event))
    this.languages = new Languages(this.settings, new PanelLanguage(root), this.settingsChanges)
    this.memory = new Memory(root, this.journal)
    this.policies = new Policies(this.settings)
    this.grants = new Grants(root)
    this.cache = new VerdictCache(root)
    const refreshStatus = (): void => this.frames.publish({ type: 'stale', what: 'health' })
    const sharedSettings = (): Settings => this.settings.view().settings
    // A breaker changes in several steps, so the questions are looked at once those are over.
    const refreshAll = (): void => {
      refreshStatus()
      queueMicrotask(() => this.approvals.refreshQuestions())
    }
    this.gate = new AiGate(this.cache, refreshAll)
    this.fileWatch = new FileWatch({ settings: this.settings, frames: this.frames, onChange: refreshAll })
    this.notifier = new Notifier({ folder: dshHome, settings: sharedSettings, onChange: refreshStatus })
    this.ledger = new Ledger({ root, journal: this.journal, limits: sharedSettings })
    this.checkpoints = new Checkpoints(this)
    this.classifier = new Classifier({ threads: this.settings.view().settings.classifierWorkers, ...classifier })
    this.tuner = new Tuner({ root, ledger: this.ledger, settings: this.settings })
    this.logRepair = new LogRepair({ root, onChange: refreshStatus })
    this.approvals = new Approvals(this)
    this.settingsChanges.subscribe(() => this.approvals.stopPausedReviews())
    this.settingsChanges.subscribe(() => this.approvals.refreshQuestions())
    this.settingsChanges.subscribe(() => this.checkpoints.waits.dropUnwanted())
    this.#sweepTimer = setTimeout(() => this.#sweep(), FIRST_SWEEP_MS).unref()
  }

  /** Records what changed while this profile was not running, and takes over the earlier plugins' settings. */
  async settleIn(profile: string): Promise<void> {
    try {
      const event = await changedSinceLastStart(
        this.root,
        profile,
        this.settings.view().settings,
        this.history.latest(),
      )
      if (event) this.#recordSettingsChange(event)
      await moveIn(this.dshHome, this.settings)
    } catch (error) {
      this.#setWriteError(messageOf(error))
    }
  }

  /** Starts the classifier's worker, and proves that it answers. */
  async warmUp(): Promise<void> {
    await this.classify({ ...shellCall('echo', process.platform), cwd: this.#home })
  }

  async classify(call: ClassifyInput): Promise<Classification> {
    await this.pace.idleDelay()
    return this.classifier.run({ ...call, home: this.#home, dshHome: this.dshHome })
  }

  async append(row: Row): Promise<void> {
    try {
      await this.ledger.append(row)
      this.#setWriteError(undefined)
    } catch (error) {
      this.#setWriteError(messageOf(error))
      throw error
    }
  }

  /** Adds to a row how its call ended. */
  recordEnd(sessionId: string, rowId: string, end: Pick<Row, 'ended' | 'exitCode'>): void {
    this.background(this.ledger.amend(sessionId, rowId, end))
  }

  async refuse(call: RefusedCall): Promise<void> {
    await Promise.all([this.memory.refuse(call), this.gate.evict(call.identity)])
  }

  liftRefusal(operation: OperationRef): Promise<void> {
    return this.memory.liftRefusal(operation)
  }

  /** Deletes a session's rows, checkpoints, counts and cached verdicts. Its refusals stay in force. */
  async clear(sessionId: string): Promise<void> {
    await this.memory.edit({ action: 'forget-all', session: sessionId })
    await this.cache.clear(sessionId)
    await unlinkFork(this.root, sessionId)
    await this.checkpoints.clear(sessionId)
    await this.ledger.clear(sessionId)
    this.frames.publish({ type: 'stale', what: 'entries', sessionId })
    this.frames.publish({ type: 'stale', what: 'changes', sessionId })
    this.frames.publish({ type: 'stale', what: 'memory', sessionId })
  }

  /** Takes disk work that nobody awaits, and shows its failure in the status. An unhandled rejection would end the host. */
  background(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#setWriteError(messageOf(error)))
  }

  /** A question that is still with the person afterwards stays open, and gets its row when it is answered. */
  async close(): Promise<void> {
    clearTimeout(this.#sweepTimer)
    this.fileWatch.close()
    await this.gate.close()
    await Promise.race([this.approvals.settled(), sleep(CLOSE_WAIT_MS, undefined, { ref: false })])
    await this.checkpoints.close()
    await this.journal.drain()
    await Promise.all([this.classifier.close(), this.ledger.close(), this.tuner.close(), this.notifier.close()])
    await this.logRepair.close()
  }

  #recordSettingsChange(event: SettingsEvent): void {
    this.background(this.history.add(event))
    this.frames.publish({ type: 'settings', event })
    // A change is noticed while the settings are being read, so listeners hear of it once that has returned.
    queueMicrotask(() => this.settingsChanges.publish())
  }

  #sweep(): void {
    // A setting that cannot be read may have been a longer retention, so nothing that it governs is removed meanwhile.
    if (this.settings.view().errors.length === 0) {
      this.background(this.ledger.sweep())
      this.background(this.checkpoints.sweep())
    }
    this.background(this.cache.sweep())
    this.#sweepTimer = setTimeout(() => this.#sweep(), SWEEP_INTERVAL_MS).unref()
  }

  #setWriteError(error: string | undefined): void {
    if (error === this.writeError) return
    this.writeError = error
    this.frames.publish({ type: 'stale', what: 'health' })
  }
}
