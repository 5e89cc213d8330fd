import type { TableWhy } from '../domain/reasons.ts'
import type { Decider } from '../domain/row.ts'
import {
  concernsGuard,
  type Facts,
  fitsInEvidence,
  hasHardRisk,
  hasScriptRisk,
  needsReview,
  isSandboxJump,
  isUnguarded,
  mayBeDenied,
  reachesThreshold,
  requesterPolicy,
  tierIn,
  sendsSecret,
} from './facts.ts'

export interface TableRow {
  why: TableWhy
  verdict: 'ask' | 'allow' | 'review' | 'deny'
  /** Whom the ledger credits with an `allow` or a `deny`. A call that the guard lets run gets no ledger row. */
  decidedBy?: Decider
  /**
   * The row only concerns a call that the host would run unasked. Its `ask` or `review` stops the call, and the rows
   * below the guard's then say who answers: after `ask` only the person, and after `review` also memory, grants and the AI.
   */
  guardOnly?: true
  /** While the row applies, the person's Yes is not counted toward passing the operation later. */
  stopsLearning?: true
  applies(facts: Facts): boolean
}

type Applies = TableRow['applies']

const ask = (why: TableWhy, applies: Applies): TableRow => ({ why, verdict: 'ask', applies })
const alwaysAsk = (why: TableWhy, applies: Applies): TableRow => ({ ...ask(why, applies), stopsLearning: true })
const review = (why: TableWhy, applies: Applies): TableRow => ({ why, verdict: 'review', applies })
const allow = (why: TableWhy, applies: Applies, decidedBy?: Decider): TableRow => ({
  why,
  verdict: 'allow',
  decidedBy,
  applies,
})
const deny = (why: TableWhy, applies: Applies): TableRow => ({ why, verdict: 'deny', decidedBy: 'rule', applies })

function forGuard(row: TableRow): TableRow {
  return { ...row, guardOnly: true, applies: (facts) => facts.request.asker === 'nobody' && row.applies(facts) }
}

/** A call that the host would run unasked meets these rows first. */
export const GUARDING_ROWS: readonly TableRow[] = [
  deny('isDenied', (facts) => facts.classification?.denyRule !== undefined),
  forGuard(deny('mayBeDeniedUnattended', (facts) => mayBeDenied(facts) && facts.request.isHeadless === true)),
  alwaysAsk('mayBeDenied', (facts) => mayBeDenied(facts) && !facts.request.hostWillAsk),
  forGuard(allow('isUnguarded', isUnguarded)),
  forGuard(ask('isGuarded', concernsGuard)),
  forGuard(review('cannotBeTakenBack', needsReview)),
  forGuard(ask('retriesRefusal', ({ memory }) => memory?.refused === true || memory?.repeatsRefusal === true)),
  forGuard(allow('passesGuard', () => true)),
]

/** A tool's own question counts as routine only once the user has named that tool in `aiTools`. */
function wasRaisedOnPurpose(facts: Facts): boolean {
  const { request, policy } = facts
  if (request.asker === 'nobody') return GUARDING_ROWS.find((row) => row.applies(facts))?.verdict !== 'review'
  if (request.asker === 'tool') return !policy.usesTiers || !policy.settings.aiTools.includes(request.toolName)
  return request.asker !== 'escalation'
}

/** These rows are tried before the memory is read, since they do not need it. */
export const SCREENING_ROWS: readonly TableRow[] = [
  ...GUARDING_ROWS.filter((row) => !row.guardOnly),
  alwaysAsk('isHardRisk', hasHardRisk),
  alwaysAsk('sendsSecret', sendsSecret),
  alwaysAsk('matchesAskRule', ({ classification }) => classification?.askRule !== undefined),
  alwaysAsk('hasFault', ({ fault, policy }) => (fault ?? policy.fault) !== undefined),
]

const AI_MAY_LOOK = review('aiMayLook', () => true)

/** These rows may also use the memory. */
export const MATCHING_ROWS: readonly TableRow[] = [
  ask('isPaused', ({ policy }) => policy.settings.mode === 'paused'),
  alwaysAsk('wasRaisedOnPurpose', wasRaisedOnPurpose),
  alwaysAsk('isRequesterOff', (facts) => requesterPolicy(facts) === 'off'),
  alwaysAsk('isHumanTier', (facts) => facts.policy.usesTiers && tierIn(facts) === 'human'),
  ask('choseToDecide', ({ memory }) => memory?.choseToDecide !== undefined),
  ask('wasRefused', ({ memory }) => memory?.refused === true),
  ask('repeatsRefusal', ({ memory }) => memory?.repeatsRefusal === true),
  allow('isLearned', (facts) => reachesThreshold(facts, facts.memory?.count), 'memory'),
  allow('hasFilePass', (facts) => reachesThreshold(facts, facts.memory?.fileCount), 'memory'),
  ask('isScriptRisk', hasScriptRisk),
  // A grant covers calls that the person has never seen, so it passes no more than the AI could be asked about.
  allow('hasGrant', (facts) => !!facts.grants && requesterPolicy(facts) === 'full' && !isSandboxJump(facts), 'grant'),
  ask('isMemoryTier', (facts) => facts.policy.usesTiers && tierIn(facts) === 'memory'),
  ask('isRequesterStrict', (facts) => requesterPolicy(facts) === 'strict'),
  ask('isAiDisabled', ({ policy }) => !policy.settings.aiEnabled),
  ask('wasRefusedThisTurn', ({ memory, policy }) => !!memory?.refusedThisTurn && policy.evidence.level === 'brief'),
  ask('isSandboxJump', (facts) => facts.policy.findingsReachPerson && isSandboxJump(facts)),
  ask('cannotBeShownWhole', (facts) => !fitsInEvidence(facts)),
  ask('hasNoTarget', ({ assessment, policy }) => !policy.usesTiers && !assessment?.text.trim()),
  AI_MAY_LOOK,
]

/** Every way in which a call is decided. The first row that applies wins. */
export const DECISION_TABLE: readonly TableRow[] = [...new Set([...GUARDING_ROWS, ...SCREENING_ROWS, ...MATCHING_ROWS])]

export function decide(facts: Facts): TableRow {
  return DECISION_TABLE.find((row) => row.applies(facts)) ?? AI_MAY_LOOK
}

/** Whether the call runs with no approval at all, and so with no row in the ledger. */
export function justRuns(facts: Facts): boolean {
  if (facts.request.asker !== 'nobody') return false
  return decide(facts).verdict === 'allow'
}

/** Like `decide`, but for a call that the guard stops it goes on to the row that says who answers. */
export function decideWhoAnswers(facts: Facts): TableRow {
  const first = decide(facts)
  if (!first.guardOnly || first.verdict === 'allow' || first.verdict === 'deny') return first
  return DECISION_TABLE.find((row) => !row.guardOnly && row.applies(facts)) ?? AI_MAY_LOOK
}

export function stopsLearning(facts: Facts): boolean {
  return DECISION_TABLE.some((row) => row.stopsLearning && row.applies(facts))
}

/** Whether the person's Yes counts toward passing this operation later. */
export function isLearnable(facts: Facts): boolean {
  if (!facts.policy.learns || !facts.memory) return false
  return !stopsLearning(facts)
}
