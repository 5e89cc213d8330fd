import PQueue from 'p-queue'
import { messageOf } from '../../domain/errors.ts'
import { realFolderOf } from '../../storage/paths.ts'
import type { Gap } from '../../workers/checkpoint/workspace.ts'
import type { Engine } from './engine.ts'

/** A workspace that could not be saved is tried again after this long, since git may be installed or space freed. */
const RETRY_MS = 60_000
const PREPARED_AT_ONCE = 2

/** What this process knows of one workspace. */
export class Workspace {
  readonly path: string
  /** Captures end and undos run one at a time, so that each sees what the ones before it did. */
  readonly queue = new PQueue({ concurrency: 1 })
  /** Why it could not be saved when that was last tried. */
  gap: Gap | undefined
  readonly #engine: Engine
  readonly #preparations: PQueue
  #preparing: Promise<void> | undefined
  #preparedAt: number | undefined

  constructor(path: string, engine: Engine, preparations: PQueue) {
    this.path = path
    this.#engine = engine
    this.#preparations = preparations
  }

  /** Resolves when the first checkpoint is done, and starts it if need be. It never rejects. */
  ready(): Promise<void> {
    const isDue = this.#preparedAt === undefined || (this.gap && Math.abs(Date.now() - this.#preparedAt) > RETRY_MS)
    if (isDue) this.prepare()
    return this.#preparing ?? Promise.resolve()
  }

  /** Brings the baseline up to date in the background. */
  prepare(): void {
    this.#preparing ??= this.#preparations.add(() => this.#prepare()).finally(() => (this.#preparing = undefined))
  }

  async #prepare(): Promise<void> {
    const engine = this.#engine
    const earlier = this.gap?.gap
    try {
      const result = await engine.writer.run('prepareWorkspace', engine.store, this.path)
      this.gap = 'gap' in result ? result : undefined
      engine.wrote('bytes' in result ? result.bytes : 0)
    } catch (error) {
      this.gap = { gap: 'failed', detail: messageOf(error) }
    }
    this.#preparedAt = Date.now()
    if (this.gap?.gap !== earlier) engine.announce('health')
  }
}

/** The workspaces in which this process has seen a turn, a call or an undo. */
export class Workspaces {
  readonly #engine: Engine
  readonly #byRealPath = new Map<string, Workspace>()
  readonly #preparations = new PQueue({ concurrency: PREPARED_AT_ONCE })

  constructor(engine: Engine) {
    this.#engine = engine
  }

  get all(): Workspace[] {
    return [...this.#byRealPath.values()]
  }

  at(path: string): Workspace {
    const realPath = realFolderOf(path)
    const workspace = this.#byRealPath.get(realPath) ?? new Workspace(realPath, this.#engine, this.#preparations)
    this.#byRealPath.set(realPath, workspace)
    return workspace
  }

  /** Resolves when every capture that has ended is recorded, and no undo is under way. */
  async settled(): Promise<void> {
    await Promise.all(this.all.map(({ queue }) => queue.onIdle()))
  }
}
