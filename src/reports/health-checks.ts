import { messageOf } from '../domain/errors.ts'
import { problem } from '../domain/problems/index.ts'
import type { AskRules } from '../domain/risk.ts'
import { mistakeInRule, RULE_LISTS } from '../domain/rule-text.ts'
import type { BreakerStatus, PoolStatus, Problem } from '../domain/wire.ts'
import { newerRoots, storageRoot } from '../storage/layout.ts'
import { readProjectRules } from '../storage/project-rules.ts'
import { moveInProblems } from '../storage/settings/move-in.ts'
import type { SettingsStore } from '../storage/settings/store.ts'
import type { Ledger } from '../actors/ledger/ledger.ts'

// The status and `doctor` share these checks.

function askRuleProblems(askRules: AskRules): Problem[] {
  return Object.entries(RULE_LISTS).flatMap(([list, kind]) =>
    askRules[list as keyof AskRules].flatMap((rule) => {
      const mistake = mistakeInRule(kind, rule)
      return mistake ? [problem('ask-rule', `${rule}: ${mistake}`)] : []
    }),
  )
}

export function fileProblems(dshHome: string, settings: SettingsStore, sessionId?: string): Problem[] {
  const view = settings.view(sessionId)
  const problems = [
    ...view.errors.map((error) => problem('settings', error)),
    ...askRuleProblems(view.settings.askRules),
  ]
  try {
    problems.push(...moveInProblems(dshHome, settings.view().layer))
    problems.push(...newerRoots(storageRoot(dshHome)).map((folder) => problem('newer-format', folder)))
  } catch (error) {
    problems.push(problem('storage', messageOf(error)))
  }
  return problems
}

export function workerProblems(workers: PoolStatus[]): Problem[] {
  return workers.flatMap(({ error }) => (error ? [problem('worker', error)] : []))
}

/** Without the reader's `timeZone`, the host's is used and named. A model that is not in use is named only while it is held. */
export function breakerProblems(
  breakers: BreakerStatus[],
  isInUse: (lane: string) => boolean,
  timeZone?: string,
): Problem[] {
  return breakers.flatMap(({ lane, state, failures, cause = '', retryAt = 0 }) => {
    if (state !== 'open') return failures > 0 && isInUse(lane) ? [problem('review-failed', lane, cause)] : []
    const nextTry = new Date(retryAt).toLocaleTimeString(
      'en-GB',
      timeZone ? { timeZone } : { timeZoneName: 'shortOffset' },
    )
    return [problem('breaker', lane, cause, nextTry)]
  })
}

/** This also proves that the ledger's worker answers, since one that fails says so in its pool's status. */
export async function ledgerProblems(ledger: Pick<Ledger, 'allOmissions'>, sessionId?: string): Promise<Problem[]> {
  const { badLines } = await ledger.allOmissions(sessionId).catch(() => ({ badLines: 0 }))
  return badLines > 0 ? [problem('ledger-lines', String(badLines))] : []
}

/** What the status and `doctor` say about a workspace's rules files. */
export function projectRulesProblems(workspace: string): Problem[] {
  const { files } = readProjectRules(workspace)
  return files.flatMap(({ path, mistakes }) => mistakes.map((each) => problem('project-rules', `${path}: ${each}`)))
}
