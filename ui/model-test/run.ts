import { shallowReactive } from 'vue'
import type { ModelTestPlan, ModelTestResult, ReviewerRole } from '../../src/domain/control.ts'
import { messageOf } from '../../src/domain/errors.ts'
import { send } from '../server/api.ts'
import { linesOf } from '../server/lines.ts'
import { t } from './strings.ts'

export interface TestRun {
  /** The model and the cost that the person agreed to. */
  plan: ModelTestPlan
  results: ModelTestResult[]
  running: boolean
  error?: string
  stop: () => void
}

/** The latest test of each reviewer. A test costs money, so it goes on when its view is left. */
export const runs = shallowReactive(new Map<ReviewerRole, TestRun>())

export async function startTest(reviewer: ReviewerRole, plan: ModelTestPlan, session?: string): Promise<void> {
  const controller = new AbortController()
  const run = shallowReactive<TestRun>({ plan, results: [], running: true, stop: () => controller.abort() })
  runs.set(reviewer, run)
  try {
    const response = await send('/model-test', { reviewer, lane: plan.lane }, { session }, controller.signal)
    for await (const result of linesOf<ModelTestResult>(response)) run.results = [...run.results, result]
  } catch (error) {
    // The browser reports a stream that breaks off as a TypeError.
    if (!controller.signal.aborted) run.error = error instanceof TypeError ? t.broken : messageOf(error)
  } finally {
    run.running = false
  }
}
