import { homedir } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../domain/errors.ts'
import type { Language } from '../domain/language.ts'
import type { Model } from '../domain/review/model.ts'
import type { Classification } from '../domain/risk.ts'
import type { Row } from '../domain/row.ts'
import type { Settings } from '../domain/settings/schema.ts'
import type { SettingsEvent } from '../domain/wire.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { Memory, type Operation } from '../storage/memory/memory.ts'
import { PanelLanguage } from '../storage/panel-language.ts'
import { SettingsHistory } from '../storage/settings/history.ts'
import { changedSinceLastStart } from '../storage/settings/last-start.ts'
import { moveIn } from '../storage/settings/move-in.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import { VerdictCache } from '../storage/verdict-cache.ts'
import { Approvals } from './approvals.ts'
import { Changes } from './changes/changes.ts'
import { Classifier } from './classifier.ts'
import { Frames } from './frames.ts'
import { AiGate } from './gate/gate.ts'
import { Ledger } from './ledger.ts'
import { Pace } from './pace.ts'
import type { PoolOptions } from './pool.ts'
import type { Services, ToolCall } from './stages.ts'
import { Tuner } from './tuner.ts'

const FIRST_SWEEP_MS = 10_000
const SWEEP_MS = 3_600_000
/** The host cancels its open questions only after disposal has begun, and exits five seconds later. */
const SETTLE_MS = 1500

export interface HubOptions {
  dshHome: string
  /** The plugin's `config`, not yet validated. */
  config?: unknown
  model: Services['model']
  classifier?: Partial<PoolOptions>
}

/** The product without the host: every store, pool and actor of one plugin instance, and their common lifetime. */
export class Hub implements Services {
  readonly dshHome: string
  readonly root: string
  readonly journal = new Journal()
  readonly frames = new Frames()
  readonly pace = new Pace()
  readonly settings: SettingsStore
  readonly history: SettingsHistory
  readonly panelLanguage: PanelLanguage
  readonly memory: Memory
  readonly cache: VerdictCache
  readonly gate: AiGate
  readonly ledger: Ledger
  readonly changes: Changes
  readonly classifier: Classifier
  readonly approvals: Approvals
  readonly tuner: Tuner
  readonly model: () => Model | undefined
  /** Why the last write failed, until one succeeds. */
  writeError: string | undefined
  /** Told of each refusal by the model, before the host is. */
  onModelRefusal: ((row: Row) => void) | undefined
  readonly #home = homedir()
  #sweepTimer: NodeJS.Timeout

  constructor({ dshHome, config, model, classifier }: HubOptions) {
    this.dshHome = dshHome
    this.model = model
    const root = (this.root = storageRoot(dshHome))
    this.history = new SettingsHistory(root, this.journal)
    this.settings = new SettingsStore(root, config, (event) => this.#announce(event))
    this.panelLanguage = new PanelLanguage(root)
    this.memory = new Memory(root, this.journal)
    this.cache = new VerdictCache(root)
    this.gate = new AiGate(this.cache)
    this.ledger = new Ledger({ root, journal: this.journal, limits: () => this.settings.view().settings })
    this.changes = new Changes({ root, journal: this.journal, frames: this.frames, refuse: (no) => this.refuse(no) })
    this.classifier = new Classifier({ threads: this.settings.view().settings.classifierWorkers, ...classifier })
    this.tuner = new Tuner({ root, ledger: this.ledger, settings: this.settings })
    this.approvals = new Approvals(this, this.frames)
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
      if (event) this.#announce(event)
      await moveIn(this.dshHome, this.settings)
    } catch (error) {
      this.#setWriteError(messageOf(error))
    }
  }

  /** Starts the classifier's worker, and proves that it answers. */
  async warmUp(): Promise<void> {
    await this.classify({ tool: 'bash', args: { command: 'true' }, cwd: this.#home }, this.settings.view().settings)
  }

  async classify(call: ToolCall, { askRules }: Pick<Settings, 'askRules'>): Promise<Classification> {
    await this.pace.lull()
    return this.classifier.run({ ...call, home: this.#home, dshHome: this.dshHome, askRules })
  }

  languageFor({ language }: Settings): Language {
    return language === 'auto' ? this.panelLanguage.current : language
  }

  async append(row: Row): Promise<void> {
    try {
      await this.ledger.append(row)
      if (row.decidedBy === 'ai' && row.outcome === 'rejected') this.onModelRefusal?.(row)
      this.#setWriteError(undefined)
    } catch (error) {
      this.#setWriteError(messageOf(error))
      throw error
    }
  }

  async refuse(operation: Operation): Promise<void> {
    await Promise.all([this.memory.refuse(operation), this.gate.evict(operation.identity)])
  }

  /** Deletes a session's rows, snapshots, counts and cached verdicts. Its standing Nos stay. */
  async clear(sessionId: string): Promise<void> {
    await this.memory.edit({ action: 'forget-all', session: sessionId })
    await this.cache.clear(sessionId)
    await this.ledger.clear(sessionId)
    this.frames.publish({ type: 'stale', what: 'entries', sessionId })
    this.frames.publish({ type: 'stale', what: 'changes', sessionId })
    this.frames.publish({ type: 'stale', what: 'memory', sessionId })
  }

  /** For disk work that nobody awaits: one unhandled rejection would end the host. */
  background(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#setWriteError(messageOf(error)))
  }

  /** A question that is still with the person afterwards stays open, and gets its row when it is answered. */
  async close(): Promise<void> {
    clearTimeout(this.#sweepTimer)
    await this.gate.close()
    await Promise.race([this.approvals.settled(), sleep(SETTLE_MS, undefined, { ref: false })])
    await this.changes.close()
    await this.journal.drain()
    await Promise.all([this.classifier.close(), this.ledger.close(), this.tuner.close()])
  }

  #announce(event: SettingsEvent): void {
    this.background(this.history.add(event))
    this.frames.publish({ type: 'settings', event })
  }

  #sweep(): void {
    // What cannot be read may be a longer retention than the default.
    if (this.settings.view().errors.length === 0) this.background(this.ledger.sweep())
    this.background(this.cache.sweep())
    this.#sweepTimer = setTimeout(() => this.#sweep(), SWEEP_MS).unref()
  }

  #setWriteError(error: string | undefined): void {
    if (error === this.writeError) return
    this.writeError = error
    this.frames.publish({ type: 'stale', what: 'health' })
  }
}
