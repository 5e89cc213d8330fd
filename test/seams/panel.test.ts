import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, nextTick, ref } from 'vue'
import { takeSeats } from '../../ui/host/seats.ts'
import { host } from '../../ui/host/state.ts'

// React is the host's, so a seat is reduced to the hooks that it would call.
vi.mock('react', () => ({ useEffect: (effect) => effect() }))
vi.mock('../../ui/host/bridge.ts', () => ({ bridge: (_view, useHost) => useHost }))

const COMMON = ['shell.overlay', 'conversation.input.dock', 'conversation.session.header.actions', 'conversation.view']

const SHAPES = {
  pinned: {
    slots: [...COMMON, 'settings.plugin.item', 'details'],
    services: (open) => ({ layout: { openDetails: open } }),
    card: { name: 'settings.plugin.item', key: 'review-hub' },
    column: 'details',
    sessions: { current: 'b', byId: { a: {}, b: {} } },
  },
  later: {
    slots: [...COMMON, 'plugins.bundle.config', 'sidebar.right.pane.tab'],
    services: (open) => ({ sidebarRight: { openTab: open }, sidebarRightTabs: { register: () => () => undefined } }),
    card: { name: 'plugins.bundle.config', key: 'dsh-review-hub' },
    column: 'sidebar.right.pane.tab',
    sessions: { byId: { a: { retainedBy: { mainView: 0 } }, b: { retainedBy: { mainView: 1 } } } },
  },
}

function seatedIn({ slots, services }) {
  const [taken, open, subject] = [new Map(), vi.fn(), ref()]
  const provided = services(open)
  const ctx = {
    slots: {
      inject: (name, register) => slots.includes(name) && register(),
      register(options, render) {
        if (!slots.includes(options.name)) throw new Error(`This host has no slot ${options.name}`)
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
