import { describe, expect, test } from 'vitest'
import { firstAndLatestUserMessages, turnOf, turnsOf } from '../../src/plugin/session-log.ts'

// These are orders of events that a real host gives only by chance, or only to a model that misbehaves.

function sessionOf() {
  const events = []
  const session = { header: {}, events, seq: 0 }
  const add = (type, data) => void (session.seq = events.push({ type, data }))
  const say = (source, text = '', id = `message ${session.seq}`) =>
    add('user/message', { id, source, content: [{ type: 'text', text }] })
  let turn = 0
  function begin(...sources) {
    add('turn/start', { turn: ++turn })
    for (const [source, text] of sources) say(source, text)
    return turnOf(session)
  }
  return { session, add, say, begin }
}

const USER = [{ kind: 'user' }, 'Tidy up']
const SCHEDULE = [{ kind: 'schedule' }]
const endOf = (jobId) => [{ kind: 'tool-jobs' }, `background job ${jobId} (bash: make) finished`]

describe('a turn', () => {
  function withJobs() {
    const log = sessionOf()
    for (const [source, jobId] of [
      [USER, 'mine'],
      [SCHEDULE, 'scheduled'],
    ]) {
      log.begin(source)
      turnsOf(log.session).recordStart(jobId)
    }
    return log
  }

  test.for([
    [[endOf('mine'), endOf('scheduled')], { number: 2, requester: 'scheduled' }],
    [[endOf('scheduled'), endOf('mine')], { number: 2, requester: 'scheduled' }],
    [[endOf('mine'), endOf('from-before-a-restart')], { number: 3, requester: 'unknown' }],
    [[endOf('mine'), SCHEDULE], { number: 3, requester: 'scheduled' }],
    [[endOf('scheduled'), USER], { number: 3, requester: 'default' }],
    [[[{ kind: 'plugin', plugin: 'tool-jobs' }, endOf('mine')[1]]], { number: 1, requester: 'default' }],
    [[[{ kind: 'plugin', plugin: 'schedule' }]], { number: 3, requester: 'scheduled' }],
    [
      [[{ kind: 'plugin:other' }], [{ kind: 'plugin:dsh-review-hub' }, 'The user undid…']],
      { number: 3, requester: 'unknown' },
    ],
  ])('that begins with %j is %j', ([sources, turn]) => {
    expect(withJobs().begin(...sources)).toEqual(turn)
  })

  test('of a goal is as strict as the turn in which the agent set that goal', () => {
    const { add, begin } = sessionOf()
    begin(SCHEDULE)
    add('goal/change', { operation: 'create', goal: { objective: 'Deploy' } })
    add('turn/end', {})

    expect(begin([{ kind: 'goal' }]).requester).toBe('scheduled')
  })

  test("is credited with its workflow's agents, also those that start later", () => {
    const { session, add, begin } = sessionOf()
    begin(USER)
    add('tool-workflow/run-start', { runId: 'run' })
    begin(USER)
    add('tool-workflow/agent-start', { runId: 'run', childId: 'child' })

    expect(turnsOf(session).starterOf('child')).toEqual({ number: 1, requester: 'default' })
  })
})

describe("the user's words", () => {
  const questions = [{ id: 'q', question: 'Deploy?' }]
  const answers = [{ id: 'q', selected: ['Yes'] }]
  const ANSWER = `To the agent's question "Deploy?", the user answered "Yes"`

  test.for([
    [['ask_user_question'], [ANSWER]],
    [['bash'], []],
    [['bash', 'ask_user_question'], []],
    [['ask_user_question', 'bash'], []],
  ])('after an answer for the one id of the calls %j are %j', ([tools, words]) => {
    const { session, add } = sessionOf()
    for (const name of tools) add('tool/call', { name, callId: 'same', arguments: JSON.stringify({ questions }) })
    const result = { type: 'tool-result', content: [{ type: 'text', text: JSON.stringify({ answers }) }] }
    add('tool/result', { message: { source: { callId: 'same' }, content: [result] } })

    expect(firstAndLatestUserMessages(session, 4)).toEqual(words)
  })

  test('include an answer that came late, whose turn is theirs', () => {
    const { session, begin } = sessionOf()

    expect(begin([{ kind: 'user-question-reply' }, JSON.stringify({ questions, answers })]).requester).toBe('default')
    expect(firstAndLatestUserMessages(session, 4)).toEqual([ANSWER])
  })

  test("include /goal edit, but not the agent's goal that is set while such a command runs", () => {
    const { session, add } = sessionOf()
    add('command/run', { name: 'goal', args: ' edit Fix the tests' })
    for (const objective of ['Deploy', 'Fix the tests']) add('goal/change', { operation: 'edit', goal: { objective } })

    expect(firstAndLatestUserMessages(session, 4)).toEqual(['Fix the tests'])
  })
})
