import { expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { answerOf, askedAbout } from '../../ui/host/approval.ts'
import { pageProblems } from '../../ui/host/failures.ts'
import { takeSeats } from '../../ui/host/seats.ts'
import { host } from '../../ui/host/state.ts'

// test/browser runs the real page. Here is only what hosts after DSH 0.2.1 do, and failures that no real host has.

// React is the host's, and no seat is drawn here.
vi.mock('react', () => ({}))
vi.mock('../../ui/host/bridge.ts', () => ({ bridge: vi.fn(), bridgeText: vi.fn() }))

function seatedIn({ slots = [], services = {}, broken }) {
  const [taken, subject] = [[], ref()]
  const ctx = {
    slots: {
      inject: (name, register) => slots.includes(name) && register(),
      register({ name }) {
        if (name === broken) throw new Error('this seat has changed')
        taken.push(name)
      },
    },
    locale: { getLocale: () => ({ active: 'en' }), subscribe: () => () => undefined },
    get: (name) => services[name],
    inject: (names, use) => names.every((name) => services[name]) && use(ctx),
    effect: (start) => start(),
  }
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  scope.run(() => takeSeats(ctx, { tab: { label: () => 'Approvals' }, column: { subject: () => subject.value } }))
  return { taken, subject }
}

test('a page with none of the slots is left alone', async () => {
  const { taken, subject } = seatedIn({})
  subject.value = 'a change'
  await nextTick()

  expect([taken, pageProblems.value]).toEqual([[], []])
})

test('a seat that throws costs only itself, and is named', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const others = ['conversation.input.dock', 'plugins.bundle.config', 'conversation.view']
  const { taken } = seatedIn({ slots: ['shell.overlay', ...others], broken: 'shell.overlay' })

  expect(taken).toEqual(others)
  expect(pageProblems.value).toMatchObject([{ message: { en: expect.stringMatching(/shell.overlay.*has changed/) } }])
})

test("a later host's question is found in `pendingInteractions`, and only the card of its call can answer it", async () => {
  const call = { sessionId: 'b', callId: 'call', toolName: 'bash' }
  let [snapshot, notify] = [new Map(), undefined]
  const uiSession = {
    pendingInteractions: {
      getSnapshot: () => snapshot,
      subscribe: (listener) => ((notify = listener), () => undefined),
    },
    get sessionStatus() {
      throw new Error('cannot get property "uiSession.sessionStatus" without inject')
    },
  }
  async function show(interaction) {
    snapshot = new Map([['b', interaction]])
    notify()
    await nextTick()
  }
  host.sessionId = 'b'
  seatedIn({ services: { uiSession } })

  const answer = vi.fn()
  await show({ ...call, kind: 'approval', answer })
  expect([askedAbout([call]), answerOf({ ...call, callId: 'another call' })]).toEqual([call, undefined])
  await answerOf(call)('rejected')
  expect(answer.mock.calls).toEqual([['rejected']])

  const question = (id) => ({
    ...call,
    kind: 'question',
    questions: [{ id, options: [{ label: 'Yes' }, { label: 'No' }] }],
    answer,
  })
  await show(question('of the agent'))
  expect([askedAbout([call]), answerOf(call)]).toEqual([undefined, undefined])

  await show(question('review-hub:7'))
  await answerOf({ ...call, id: '7' })('rejected')
  expect(answer).toHaveBeenLastCalledWith({ answers: [{ id: 'review-hub:7', selected: ['No'] }] })
})
