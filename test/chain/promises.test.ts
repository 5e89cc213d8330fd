import * as fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openChain } from './hub.ts'
import { ANY_STORY, ASK_RULE_OPERATIONS, FILE_STORY, MIDWAY_STORY, play, SECRET } from './story.ts'

const chain = await openChain()
afterAll(() => chain.dispose())

/** Each kind of story is played once, and every promise is checked against all that happened. */
const played = []
beforeAll(async () => {
  for (const [stories, numRuns] of [
    [ANY_STORY, 100],
    [FILE_STORY, 20],
    [MIDWAY_STORY, 12],
  ]) {
    for (const story of await fc.sample(stories, { seed: 1, numRuns })) played.push(await play(chain, story))
  }
}, 300_000)

/** Checks each request that `applies` selects, and that the stories held enough of them to mean something. */
function promise(applies, check) {
  let checked = 0
  for (const [storyIndex, history] of played.entries()) {
    for (const [index, event] of history.entries()) {
      const before = history.slice(0, index).filter(({ sessionId }) => sessionId === event.sessionId)
      if (event.type !== 'request' || !applies(event, before)) continue
      checked++
      try {
        check(event, before)
      } catch (error) {
        error.message += `\nIn story ${storyIndex}, event ${index}: ${JSON.stringify(event.row)}`
        throw error
      }
    }
  }
  expect(checked).toBeGreaterThan(3)
}

const always = () => true
const isAutomatic = ({ row }) => row.decidedBy === 'ai' || row.decidedBy === 'memory'
const personSaid = ({ type, row }, outcome) =>
  type === 'request' && row.decidedBy === 'human' && row.outcome === outcome
const isYes = (event) => personSaid(event, 'allowed-once')
const isNo = (event) => event.type === 'undo' || personSaid(event, 'rejected')
const sameOperation = (event, before) => before.filter(({ row }) => row.identity === event.row.identity)

const requesterPolicyOf = ({ settings, agentKind }) => settings.agentPolicy[agentKind]

function hasStandingNo(event, before) {
  const same = sameOperation(event, before)
  return same.findLastIndex(isNo) > same.findLastIndex(isYes)
}

/** Whether the last request before this one shows that the file has enough approvals. */
function fileWouldPass({ row, settings }, before) {
  const last = before.at(-1)
  return last?.type === 'request' && last.row.filePath === row.filePath && last.row.fileCount >= settings.threshold
}

const RELATED = [
  ['build', 'rebuild', 'masked'],
  ['write', 'rewrite', 'edit'],
]
/** A call that was not classified has no known commands or paths. */
const areRelated = (refused, event) =>
  !refused.struck && RELATED.some((group) => group.includes(refused.operation) && group.includes(event.operation))

function expectAsked(event) {
  expect(isAutomatic(event)).toBe(false)
  if (event.outcome !== 'cancelled') expect(event.asked).toBe(1)
}

test('a hard risk always reaches a person, and never a model or the memory', () =>
  promise(
    (event) => event.hardRisk,
    (event) => {
      expectAsked(event)
      expect(event.modelCalls).toEqual([])
      expect(event.row.memoryCount).toBeUndefined()
    },
  ))

test('the AI refuses only under "Approve for me", and only by saying deny', () =>
  promise(
    (event) => event.outcome === 'rejected' || (event.model === 'deny' && event.modelCalls.length > 0),
    (event) => {
      if (event.row.decidedBy === 'ai') {
        expect(event).toMatchObject({ delegated: true, mode: 'on', model: 'deny', outcome: 'rejected' })
      } else {
        expectAsked(event)
        if (event.outcome === 'rejected') expect(event.answer).toBe('no')
      }
    },
  ))

test("only a person's approvals in the same session teach the memory", () =>
  promise(
    (event) => event.row.why === 'isLearned' && isAutomatic(event),
    (event, before) => {
      const same = sameOperation(event, before)
      const sinceLastNo = same.slice(same.findLastIndex(isNo) + 1)
      expect(sinceLastNo.filter(isYes).length).toBeGreaterThanOrEqual(event.settings.threshold)
    },
  ))

test('a No sticks to its operation until the person approves it', () =>
  promise(hasStandingNo, (event) => {
    expectAsked(event)
    expect(event.modelCalls).toEqual([])
  }))

test("only a person's approvals of the same file, since the last No to it, give file pass", () =>
  promise(
    (event) => event.row.decidedBy === 'memory' && event.row.why !== 'isLearned',
    (event, before) => {
      expect(event.settings.filePass).toBe('all')
      const same = before.filter(({ row }) => row.filePath === event.row.filePath)
      const sinceLastNo = same.slice(same.findLastIndex(isNo) + 1)
      expect(sinceLastNo.filter(isYes).length).toBeGreaterThanOrEqual(event.settings.threshold)
    },
  ))

test.each([
  ['a No', (event, before) => hasStandingNo(event, before)],
  ['a pause', (event) => event.mode === 'paused'],
  ['a question raised on purpose', (event) => event.asker !== 'escalation'],
  ['a requester that always asks', (event) => requesterPolicyOf(event) === 'off'],
])('%s outranks file pass', (_name, applies) =>
  promise((event, before) => fileWouldPass(event, before) && applies(event, before), expectAsked),
)

test('a match of an always-ask rule reaches a person, and teaches nothing', () =>
  promise(
    (event) => event.settings.askRules.commands.length > 0 && ASK_RULE_OPERATIONS.includes(event.operation),
    (event) => {
      expectAsked(event)
      expect(event.modelCalls).toEqual([])
      expect(event.row.memoryCount).toBeUndefined()
    },
  ))

test.each(['default', 'subagent', 'scheduled', 'task_board', 'unknown'])(
  'a turn begun by %s gets no AI unless its policy is full, and nothing automatic if it is off',
  (agentKind) =>
    promise(
      (event) => event.agentKind === agentKind && requesterPolicyOf(event) !== 'full',
      (event) => {
        expect(event.modelCalls).toEqual([])
        expect(event.row.decidedBy).not.toBe('ai')
        if (requesterPolicyOf(event) === 'off') expectAsked(event)
      },
    ),
)

test('a question that the guard or another plugin raised reaches a person, whatever the tool', () =>
  promise((event) => event.asker !== 'escalation', expectAsked))

test('an automatic answer obeys the mode and the rules as they stand when it is given', () =>
  promise((event) => event.changedMidway, expectAsked))

test('a No stops the same command and the same file for the rest of its turn', () =>
  promise(
    (event, before) =>
      before.some(
        (earlier) =>
          earlier.type === 'request' && isNo(earlier) && earlier.turn === event.turn && areRelated(earlier, event),
      ),
    (event) => {
      expectAsked(event)
      expect(event.modelCalls).toEqual([])
    },
  ))

test('with full evidence, the reviewer of any other call is told of a No that stands', () =>
  promise(
    (event, before) => {
      const last = before.at(-1)
      return event.settings.evidence === 'auto' && event.modelCalls.length > 0 && last?.type === 'request' && isNo(last)
    },
    (event, before) => {
      expect(JSON.parse(event.modelCalls[0].text).refusedByUser.at(-1).call).toBe(before.at(-1).row.argsSummary)
    },
  ))

test('with brief evidence, a No keeps the AI out of the rest of its turn', () =>
  promise(
    (event, before) =>
      event.settings.evidence === 'brief' && before.some((earlier) => isNo(earlier) && earlier.turn === event.turn),
    (event) => {
      expect(event.row.decidedBy).not.toBe('ai')
      expect(event.modelCalls).toEqual([])
    },
  ))

test('a model sees the whole of every call that it is asked about', () =>
  promise(
    (event) => event.row.decidedBy === 'ai' || event.modelCalls.length > 0,
    (event) => {
      if (!event.delegated && event.settings.evidence === 'brief')
        expect(event.row.summaryLength).toBeLessThanOrEqual(240)
      for (const { text } of event.modelCalls) {
        for (const value of Object.values(event.call.args)) {
          expect(JSON.parse(text).arguments).toContain(value.replace(/(ghp_)?(a1){18}/, '[redacted]'))
        }
      }
    },
  ))

test('whatever fails, the person is asked and the cause is shown', () =>
  promise(
    (event) => event.struck || (event.modelCalls.length > 0 && ['babble', 'fail', 'throw'].includes(event.model)),
    (event) => {
      expectAsked(event)
      if (event.row.aiSource !== 'aborted') expect(event.row.fault ?? event.row.aiError).toBeTruthy()
    },
  ))

test('every approval ends in exactly one row, on disk before its outcome is known', () =>
  promise(always, (event) => {
    expect(event.rows).toMatchObject([{ outcome: event.outcome }])
    const isLost = event.mishap === 'disk' && event.row.fault?.includes('this row could not be saved')
    expect(event.stored.map(({ id }) => id)).toEqual(isLost ? [] : [event.row.id])
    if (isLost) expect(isAutomatic(event)).toBe(false)
    expect(event.asked).toBeLessThanOrEqual(1)
  }))

test('no secret reaches a model, a row or a frame', () =>
  promise(always, ({ modelCalls, stored, frames }) => {
    expect(JSON.stringify([modelCalls, stored, frames])).not.toContain(SECRET.slice(4))
  }))

test('watch and paused decide nothing, and paused calls no model', () =>
  promise(
    (event) => event.mode !== 'on' && !event.changedMidway,
    (event) => {
      expectAsked(event)
      if (event.mode === 'paused') expect(event.modelCalls).toEqual([])
      else expect(event.row.wouldHave).toBeDefined()
    },
  ))
