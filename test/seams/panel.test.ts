import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { answerOf } from '../../ui/host/approval.ts'
import { pageProblems } from '../../ui/host/failures.ts'
import { openSession, takeSeats } from '../../ui/host/seats.ts'
import { host } from '../../ui/host/state.ts'

// React is the host's, so a seat is reduced to the hooks that it would call.
vi.mock('react', () => ({ useEffect: (effect) => effect() }))
vi.mock('../../ui/host/bridge.ts', () => ({ bridge: (_view, useHost) => useHost }))

const COMMON = ['shell.overlay', 'conversation.input.dock', 'conversation.session.header.actions', 'conversation.view']

const SHAPES = {
  pinned: {
    slots: [...COMMON, 'settings.plugin.item', 'details'],
    services: (open) => ({ layout: { openDetails: open }, sessions: { open } }),
    card: { name: 'settings.plugin.item', key: 'review-hub' },
    column: 'details',
    sessions: { current: 'b', byId: { a: {}, b: {} } },
  },
  later: {
    slots: [...COMMON, 'plugins.bundle.config', 'sidebar.right.pane.tab'],
    services: (open) => ({
      sidebarRight: { openTab: open },
      sidebarRightTabs: { register: () => () => undefined },
      sessions: {},
      uiWorkspace: { openSession: open },
    }),
    card: { name: 'plugins.bundle.config', key: 'dsh-review-hub' },
    column: 'sidebar.right.pane.tab',
    sessions: { byId: { a: { retainedBy: { mainView: 0 } }, b: { retainedBy: { mainView: 1 } } } },
  },
}

function seatedIn({ slots, services, broken }) {
  const [taken, open, subject] = [new Map(), vi.fn(), ref()]
  const provided = services(open)
  const ctx = {
    slots: {
      inject: (name, register) => slots.includes(name) && register(),
      register(options, render) {
        if (!slots.includes(options.name)) throw new Error(`This host has no slot ${options.name}`)
        if (options.name === broken) throw new Error('this seat has changed')
        taken.set(options.name, { ...options, render })
        return () => taken.delete(options.name)
      },
    },
    locale: { getLocale: () => ({ active: 'en' }), subscribe: () => () => undefined },
    get: (name) => provided[name],
    inject: (names, use) => names.every((name) => provided[name]) && use(ctx),
    effect: (start) => start(),
  }
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  scope.run(() => takeSeats(ctx, { tab: { label: () => 'Approvals' }, column: { subject: () => subject.value } }))
  return { taken, open, subject }
}

describe.for(Object.keys(SHAPES))('on a page of the %s shape', (name) => {
  const shape = SHAPES[name]

  test('the panel takes its seats, and a change opens the right column', async () => {
    const { taken, open, subject } = seatedIn(shape)
    expect([...taken.keys()]).toEqual(expect.arrayContaining(COMMON))
    expect(taken.get(shape.card.name)).toMatchObject(shape.card)
    expect(taken.has('details')).toBe(false)

    subject.value = 'a change'
    await nextTick()
    expect(open).toHaveBeenCalledOnce()
    expect(taken.has(shape.column)).toBe(true)
  })

  test('another session can be opened', () => {
    const { open } = seatedIn(shape)
    openSession('a')
    expect(open.mock.calls).toEqual([['a']])
  })

  test('the session on screen is found', () => {
    host.sessionId = undefined
    seatedIn(shape)
      .taken.get('shell.overlay')
      .render({ useSessions: (select) => select(shape.sessions) })
    expect(host.sessionId).toBe('b')
  })
})

test("where the list does not tell the session on screen, that session's seat does", () => {
  const { taken } = seatedIn(SHAPES.later)
  taken.get('shell.overlay').render({ useSessions: (select) => select({ byId: { a: {}, c: {} } }) })
  taken.get('conversation.session.header.actions').render({ sessionId: 'c' })

  expect(host.sessionId).toBe('c')
})

test('a page with none of the slots is left alone', async () => {
  const { taken, subject } = seatedIn({ slots: [], services: () => ({}) })
  subject.value = 'a change'
  await nextTick()

  expect(taken.size).toBe(0)
})

test('a seat that throws costs only itself, and is named', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const { taken } = seatedIn({ ...SHAPES.later, broken: 'shell.overlay' })

  expect([...taken.keys()].sort()).toEqual(SHAPES.later.slots.filter((slot) => slot !== 'shell.overlay').sort())
  expect(pageProblems.value).toMatchObject([{ message: { en: expect.stringMatching(/shell.overlay.*has changed/) } }])
})

describe("the request that the host's panel shows", () => {
  const card = (id, callId = 'call') => ({ id, sessionId: 'b', callId, toolName: 'bash' })
  const question = (key) => ({
    kind: 'approval',
    key,
    sessionId: 'b',
    callId: 'call',
    toolName: 'bash',
    answer: vi.fn(),
  })

  function observable() {
    const source = { value: new Map(), getSnapshot: () => source.value }
    source.subscribe = (listener) => ((source.notify = listener), () => undefined)
    return source
  }

  const newest = (source) => ({
    pendingInteractions: source,
    get sessionStatus() {
      throw new Error('cannot get property "uiSession.sessionStatus" without inject')
    },
  })

  test.for([
    ['pendingInteractions', newest, (item) => item],
    ['sessionStatus', (source) => ({ sessionStatus: source }), (item) => ({ pendingInteraction: item })],
  ])('is found in %s, and only its own card can answer it', async ([name, uiSessionOf, entryOf]) => {
    const source = observable()
    host.sessionId = 'b'
    seatedIn({ slots: [], services: () => ({ uiSession: uiSessionOf(source) }) })
    async function show(item) {
      source.value = new Map([['b', entryOf(item)]])
      source.notify()
      await nextTick()
    }

    const first = question('approval:1')
    await show(first)
    expect([host.askedCallId, answerOf(card('other', 'another call'))]).toEqual(['call', undefined])
    await answerOf(card(name))('rejected')
    expect(first.answer.mock.calls).toEqual([['rejected']])

    // The same call asks again, while the card of its first question is still on screen.
    await show(question('approval:2'))
    expect(answerOf(card(name))).toBeUndefined()
    expect(answerOf(card('second'))).toBeTypeOf('function')

    await show({ ...question('question:3'), kind: 'question' })
    expect([host.askedCallId, answerOf(card('third'))]).toEqual([undefined, undefined])
  })

  test('is answered through `respond` on the pinned host, and a refused answer is an error', async () => {
    const respond = vi.fn().mockResolvedValueOnce({ accepted: true }).mockResolvedValue({ reason: 'not-pending' })
    const payload = { approvalId: 'asked', callId: 'call', toolName: 'bash' }
    const pending = [{ kind: 'question' }, { kind: 'approval', sessionId: 'b', payload, respond }]
    const { render } = seatedIn(SHAPES.pinned).taken.get('conversation.session.header.actions')
    render({ sessionId: 'b', useSession: (select) => select({ pending }) })
    const answer = answerOf(card('pinned'))

    await answer('allowed-once')
    const value = { sessionId: 'b', approvalId: 'asked', outcome: 'allowed-once' }
    expect(respond.mock.calls).toEqual([[{ ok: true, value }]])
    await expect(answer('allowed-once')).rejects.toThrow('not-pending')
  })
})
