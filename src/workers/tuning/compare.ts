import { SCHEMA } from '../../domain/settings/schema.ts'
import { type Comparison, type GateLimits, LIMIT_NAMES } from '../../domain/tuning.ts'
import { replayTraffic } from './replay.ts'
import type { Traffic } from './traffic.ts'

const { control } = SCHEMA.aiBudgetCalls
const MAX_BUDGET = control.kind === 'number' ? control.max : 0

/** Finds the most calls that any session makes within one window, when the budget holds none back. */
async function suggestBudget(traffic: Traffic, limits: GateLimits): Promise<number | null> {
  const { budgetedRequests } = await replayTraffic(traffic, { ...limits, aiBudgetCalls: MAX_BUDGET + 1 })
  const windows = new Map<string, number[]>()
  let peak = 0
  for (const { at, run, sessionId } of budgetedRequests) {
    const { aiBudgetCalls: ownBudget, aiBudgetWindowMs = limits.aiBudgetWindowMs } =
      traffic.overrides.get(sessionId) ?? {}
    if (ownBudget !== undefined) continue
    const times = [...(windows.get(run + sessionId) ?? []).filter((time) => time > at - aiBudgetWindowMs), at]
    windows.set(run + sessionId, times)
    peak = Math.max(peak, times.length)
  }
  return peak > MAX_BUDGET ? null : Math.max(1, peak)
}

export async function compare(
  traffic: Traffic,
  now: GateLimits,
  proposed: GateLimits,
): Promise<Omit<Comparison, 'traffic'>> {
  const current = await replayTraffic(traffic, now)
  const isUnchanged = LIMIT_NAMES.every((name) => now[name] === proposed[name])
  return {
    requests: traffic.requests.length,
    now: current.tally,
    proposed: isUnchanged ? current.tally : (await replayTraffic(traffic, proposed)).tally,
    suggestedBudget: await suggestBudget(traffic, proposed),
  }
}
