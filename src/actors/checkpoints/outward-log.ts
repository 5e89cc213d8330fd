import PQueue from 'p-queue'
import { shownArgumentsOf } from '../../domain/assessment.ts'
import { reachesOtherSystem } from '../../domain/checkpoints/outward.ts'
import type { Classification } from '../../domain/risk.ts'
import { type OutwardRecord, outwardWriter } from '../../storage/checkpoints/outward.ts'
import { type CheckpointedCall, recordedCallOf } from './capture-request.ts'
import type { CheckpointEngine } from './engine.ts'

export interface OutwardNote {
  /** For a job, whose end comes after its call's. */
  markAsFailed(): void
}

/** Keeps what left the machine. The ledger will not do, since a call that the guard lets by has no row. */
export class OutwardLog {
  readonly #engine: CheckpointEngine
  readonly #writes = new PQueue({ concurrency: 1 })

  constructor(engine: CheckpointEngine) {
    this.#engine = engine
  }

  record(call: CheckpointedCall, classification: Classification, hasFailed: boolean): OutwardNote | undefined {
    const findings = classification.findings.filter(reachesOtherSystem)
    if (findings.length === 0) return undefined
    const masked = shownArgumentsOf(call, { ...classification, findings }).findings
    const effects = masked.map(({ ruleId, destinations = [] }) => ({ ruleId, destinations }))
    const record: OutwardRecord = { call: recordedCallOf(call, classification), workspace: call.workspace, effects }
    const write = outwardWriter(this.#engine.options.root, call.topSessionId)
    const save = (failed: true | undefined): void => {
      this.#writes
        .add(() => write({ ...record, failed }))
        .then(() => this.#engine.announce('changes', call.topSessionId))
        .catch((error: unknown) => this.#engine.setFailure(error))
    }
    save(hasFailed || undefined)
    return { markAsFailed: () => save(true) }
  }

  written(): Promise<void> {
    return this.#writes.onIdle()
  }
}
