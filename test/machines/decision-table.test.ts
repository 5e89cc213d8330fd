import { expect, test } from 'vitest'
import { mergePatch } from '../../src/domain/json.ts'
import { resolvePolicy } from '../../src/domain/policy.ts'
import { NO_RULES } from '../../src/domain/project-rules.ts'
import { blankClassification } from '../../src/domain/risk.ts'
import { resolveSettings } from '../../src/domain/settings/layers.ts'
import { decide, DECISION_TABLE, isLearnable } from '../../src/machines/decision-table.ts'

const HARD = { class: 'system' }
const IN_SCRIPT = { class: 'delete', script: 'build.sh' }
const OUTWARD = { class: 'outward' }
const UNASKED = { request: { asker: 'nobody' } }
const MAY_BE_DENIED = { classification: { incomplete: true }, deny: [{ command: 'terraform apply' }] }

/** The precedence that users are promised, with the facts that make each row apply. It is written out on purpose. */
const PRECEDENCE = {
  isDenied: { classification: { denyRule: 0 } },
  mayBeDeniedUnattended: { ...MAY_BE_DENIED, request: { asker: 'nobody', isHeadless: true } },
  mayBeDenied: MAY_BE_DENIED,
  isUnguarded: { ...UNASKED, settings: { guard: 'off' } },
  isGuarded: { ...UNASKED, classification: { askRule: 'make' } },
  cannotBeTakenBack: { ...UNASKED, findings: { OUTWARD } },
  retriesRefusal: { ...UNASKED, memory: { repeatsRefusal: true } },
  passesGuard: UNASKED,
  isHardRisk: { findings: { HARD } },
  sendsSecret: { findings: { SENT: { class: 'outward', exposure: 'sent' } } },
  matchesAskRule: { classification: { askRule: 'make' } },
  hasFault: { fault: 'the worker is gone' },
  isPaused: { settings: { mode: 'paused' } },
  wasRaisedOnPurpose: { request: { asker: 'other' } },
  isRequesterOff: { settings: { agentPolicy: { default: 'off' } } },
  isHumanTier: { settings: { aiToolsDeny: ['bash'] } },
  choseToDecide: { memory: { choseToDecide: {} } },
  wasRefused: { memory: { refused: true } },
  repeatsRefusal: { memory: { repeatsRefusal: true } },
  isLearned: { memory: { count: 3 } },
  hasFilePass: { memory: { fileCount: 3 } },
  isScriptRisk: { findings: { IN_SCRIPT } },
  hasGrant: { grants: [{ kind: 'command' }] },
  isMemoryTier: { request: { toolName: 'write' } },
  isRequesterStrict: { settings: { agentPolicy: { default: 'strict' } } },
  isAiDisabled: { settings: { aiEnabled: false } },
  wasRefusedThisTurn: { memory: { refusedThisTurn: true }, settings: { evidence: 'brief' } },
  isSandboxJump: { request: { currentMode: 'read-only' } },
  cannotBeShownWhole: { assessment: { whole: false } },
  hasNoTarget: { role: 'delegate', assessment: { text: '' } },
  aiMayLook: {},
}

/** A harmless escalation, with some changes. */
function factsWith(...changes) {
  const request = { toolName: 'bash', asker: 'escalation', agentKind: 'default', targetMode: 'danger-full-access' }
  const plain = { request, assessment: { text: 'make', whole: true }, memory: { count: 0 }, role: 'advisor' }
  const { settings = {}, role, deny = [], findings = {}, ...facts } = changes.reduce(mergePatch, plain)
  const sources = { settings: resolveSettings(settings), explicit: settings, errors: [], role }
  const sessionLane = { provider: 'scripted', model: 'reviewer' }
  return {
    ...facts,
    policy: resolvePolicy({ ...sources, sessionLane, project: { exists: true, rules: { ...NO_RULES, deny } } }),
    classification: { ...blankClassification('/app'), ...facts.classification, findings: Object.values(findings) },
  }
}

const order = Object.keys(PRECEDENCE)
const rowOf = (why) => DECISION_TABLE.find((row) => row.why === why)

test('every row of the table has its place in the precedence', () => {
  expect(DECISION_TABLE.map(({ why }) => why).sort()).toEqual(order.toSorted())
})

test.each(order)('%s decides by itself, and outranks each later row that applies together with it', (why) => {
  expect(decide(factsWith(PRECEDENCE[why])).why).toBe(why)
  for (const later of order.slice(order.indexOf(why) + 1)) {
    const facts = factsWith(PRECEDENCE[later], PRECEDENCE[why])
    const winner = order.find((name) => rowOf(name).applies(facts))
    expect(decide(facts).why, `together with ${later}`).toBe(winner)
  }
})

test('swapping two neighbouring rows changes a decision, unless the two never apply together', () => {
  const harmless = DECISION_TABLE.slice(1).flatMap((second, index) => {
    const first = DECISION_TABLE[index]
    const facts = factsWith(PRECEDENCE[second.why], PRECEDENCE[first.why])
    const swapped = DECISION_TABLE.toSpliced(index, 2, second, first)
    return swapped.find((row) => row.applies(facts)) === decide(facts) ? [`${first.why}, ${second.why}`] : []
  })
  // A risk in a call that passes the guard is no hard risk.
  expect(harmless).toEqual(['passesGuard, isHardRisk'])
})

test('a grant is outranked by the requester policy, and does not cover a jump from read-only', () => {
  expect(decide(factsWith(PRECEDENCE.hasGrant, PRECEDENCE.isRequesterStrict)).why).toBe('isRequesterStrict')
  expect(decide(factsWith(PRECEDENCE.hasGrant, PRECEDENCE.isSandboxJump)).why).toBe('isSandboxJump')
})

test.each([
  ['off', { class: 'self' }, false, 'allow'],
  ['self', { class: 'self' }, false, 'ask'],
  ['self', { class: 'delete' }, false, 'allow'],
  ['damage', { class: 'delete' }, true, 'allow'],
  ['damage', { class: 'discard' }, true, 'allow'],
  ['damage', { class: 'delete' }, false, 'ask'],
  ['damage', { class: 'batch' }, true, 'ask'],
  ['damage', { class: 'credentials' }, false, 'allow'],
  ['damage', { class: 'credentials', exposure: 'printed' }, false, 'review'],
  ['damage', { class: 'outward', exposure: 'sent' }, false, 'ask'],
  ...['outward', 'system', 'remote-exec', 'opaque'].map((name) => ['damage', { class: name }, false, 'review']),
  ['self', { class: 'outward', exposure: 'sent' }, false, 'allow'],
  ['all', { class: 'outward' }, false, 'review'],
  ['irreversible', { class: 'system' }, false, 'ask'],
  ['irreversible', { class: 'delete' }, true, 'ask'],
  ['irreversible', { class: 'delete', namedFilesOnly: true }, true, 'allow'],
  ['irreversible', { class: 'delete', namedFilesOnly: true }, false, 'ask'],
  ['all', { class: 'opaque' }, false, 'ask'],
])('the guard at %s, given %j, recoverable %s: %s', (guard, finding, recoverable, verdict) => {
  const facts = factsWith(UNASKED, { settings: { guard }, findings: { finding }, recoverable })
  expect(decide(facts).verdict).toBe(verdict)
})

test.each(['self', 'damage', 'irreversible', 'all'])(
  'the guard at %s asks about a call that was not read to its end',
  (guard) => {
    expect(decide(factsWith(UNASKED, { settings: { guard }, classification: { incomplete: true } })).verdict).toBe(
      'ask',
    )
  },
)

test('a Yes counts only where the memory could later pass the call', () => {
  const counted = order.filter(
    (why) => !rowOf(why).guardOnly && why !== 'isDenied' && !isLearnable(factsWith(PRECEDENCE[why])),
  )
  expect(counted).toEqual([
    ...['mayBeDenied', 'isHardRisk', 'sendsSecret', 'matchesAskRule', 'hasFault'],
    ...['wasRaisedOnPurpose', 'isRequesterOff', 'isHumanTier', 'hasNoTarget'],
  ])
})
