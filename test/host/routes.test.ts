import { once } from 'node:events'
import { request } from 'node:http'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { framesOf } from '../../dev/rig/stream.ts'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { API_PATH } from '../../src/domain/wire.ts'
import { sharedHost, shell, startHost, verdict } from '../support/host.ts'

const host = await sharedHost()

/** Sent with node:http, since fetch would replace the Host header. It always goes to the test's own host. */
async function statusOf(method: string, route: string, headers: object, body?: string, { login } = host) {
  const options = { method, headers: { 'content-type': 'application/json', ...login.headers, ...headers } }
  const [response] = await once(request(`${login.origin}${API_PATH}${route}`, options).end(body), 'response')
  response.destroy()
  return response.statusCode
}

const threshold = async (query = '') => (await host.api(`/config${query}`)).settings.threshold

describe('the fence', () => {
  const FROM_ELSEWHERE = [
    { host: 'elsewhere.example' },
    { origin: 'https://elsewhere.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]

  test.for(FROM_ELSEWHERE)('refuses %j', async (headers) => {
    for (const route of ['/health', '/entries', '/pending', '/stream']) {
      expect(await statusOf('GET', route, headers), route).toBe(403)
    }
    expect(await statusOf('POST', '/config', headers, '{"threshold":1}')).toBe(403)
    expect(await threshold()).toBe(3)
  })

  test('refuses a write that is not JSON', async () => {
    expect(await statusOf('POST', '/config', { 'content-type': 'text/plain' }, '{"threshold":1}')).toBe(415)
    expect(await threshold()).toBe(3)
  })

  test("admits the host's own page, and nobody who has not logged in", async () => {
    const ownPage = { origin: host.login.origin, 'sec-fetch-site': 'same-origin' }
    expect(await statusOf('POST', '/config', ownPage, '{}')).toBe(200)
    expect(await statusOf('POST', '/config', { ...ownPage, cookie: '' }, '{}')).toBe(401)
    expect(await (await fetch(`${host.login.origin}${API_PATH}/health`)).text()).toContain('not logged in')
  })

  test("admits nobody while the host's login is not running, as early in a start", async () => {
    const own = await startHost()
    const withoutLogin = (method, body?) => statusOf(method, '/config', { cookie: '' }, body, own)

    await own.patch({ rows: [{ id: 'connection', disabled: true }] })
    await expect.poll(() => withoutLogin('GET')).not.toBe(401)
    expect([await withoutLogin('GET'), await withoutLogin('POST', '{"threshold":1}')]).toEqual([503, 503])

    await own.patch({})
    await expect.poll(() => withoutLogin('GET')).toBe(401)
    expect(await own.api('/config')).toMatchObject({ settings: { threshold: 3 } })
  })

  test('is our own on rc.8, which has no login, and admits the desktop shell', async () => {
    const rc8 = await startHost({ rc8: true })
    const statusWith = (headers) => statusOf('GET', '/health', headers, undefined, rc8)

    for (const headers of [...FROM_ELSEWHERE, { referer: 'https://elsewhere.example/page' }]) {
      expect(await statusWith(headers), JSON.stringify(headers)).toBe(403)
    }
    expect(await statusWith({ origin: rc8.login.origin, 'sec-fetch-site': 'same-origin' })).toBe(200)
    expect(await statusWith({ origin: 'dsh-app://app' })).toBe(200)
  })
})

test('a bad setting is refused with its name and range, and nothing changes', async () => {
  await expect(host.api('/config', { threshold: 0, aiEnabled: false })).rejects.toThrow(/400.*threshold.*1.*10/)
  expect(await statusOf('POST', '/config', {}, '{"threshold":')).toBe(400)
  expect((await host.api('/config')).saved).toEqual({})
})

test("a session's override holds from its next approval, and null removes it", async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  const config = `/config?session=${session.id}`
  await host.api(config, { mode: 'paused' })
  await session.run([shell('echo override')], 'allowed-once')
  expect((await host.api('/config')).settings.mode).toBe('on')

  await host.api(config, { mode: null })
  await session.run([shell('echo override')])
  expect(await session.rows()).toMatchObject([{ decidedBy: 'human', aiSource: 'paused' }, { decidedBy: 'ai' }])
})

test('the stream shows an approval from its review to its row, and the stats count it', async () => {
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  const stream = await host.fetch(`/stream?session=${session.id}`)
  await session.run([shell('echo streamed')])

  const frames = []
  for await (const frame of framesOf(stream)) {
    frames.push(frame)
    if (frame.type === 'row') break
  }
  expect(frames[0]).toMatchObject({ type: 'hello', approvals: [] })
  expect(frames.map((frame) => frame.approval?.state)).toContain('reviewing')
  // How the call ended is added to the stored row after its frame.
  expect([{ ...frames.at(-1).row, ended: 'succeeded', exitCode: 0 }]).toEqual(await session.rows())
  expect(await host.api(`/stats?session=${session.id}`)).toMatchObject({ total: 1, promptsSaved: 1 })
})

test("the models are the host's, and the lane follows the session", async () => {
  const session = await host.session()
  const lane = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }
  await host.channel.call('session/selectModel', { request: { sessionId: session.id, ...lane } })
  await session.run([shell('echo lane')], 'allowed-once')

  const models = await host.api(`/models?session=${session.id}`)
  expect(models.providers.map(({ id }) => id)).toContain(lane.provider)
  expect(models.lane).toEqual(lane)
  expect(host.model.reviews.at(-1).body.model).toBe(lane.model)
})

test('clear is off by default; once on, it removes rows and counts and keeps a No', async () => {
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  await session.run([shell('echo counted')], 'allowed-once')
  await session.run([shell('echo refused')], 'rejected')
  await expect(host.api('/clear', { session: session.id })).rejects.toThrow('403')
  expect(await session.rows()).toHaveLength(2)

  await host.api('/config', { clearEnabled: true })
  await host.api('/clear', { session: session.id })
  await host.api('/config', { clearEnabled: null })
  expect(await session.rows(0)).toEqual([])
  expect((await host.api(`/memory?session=${session.id}`)).operations).toMatchObject([{ refused: true, count: 0 }])
})

test("the WebSocket greets the host's own page, and refuses another site's", async () => {
  const openFrom = (origin) =>
    new WebSocket(`${host.login.origin}${API_PATH}/socket`, { origin, headers: host.login.headers })
  const socket = openFrom(host.login.origin)
  const [greeting] = await once(socket, 'message')
  socket.close()

  expect(JSON.parse(greeting)).toMatchObject({ type: 'hello' })
  await expect(once(openFrom('https://elsewhere.example'), 'message')).rejects.toThrow('403')
})

test('"Use for new sessions" moves a blank session on and off, unless its preset was picked', async () => {
  const sessions = [await host.session(), await host.session({ preset: 'workspace-write' })]
  const presetOf = async (session) => /current preset (\S+)/.exec((await session.command('/permission')).text)[1]
  const presetsAfter = async (defaultForNewSessions) => {
    await host.api('/config', { delegate: { defaultForNewSessions } })
    return Promise.all(sessions.map(presetOf))
  }

  expect(await presetsAfter(true)).toEqual([DELEGATE_PRESET, 'workspace-write'])
  expect(await presetsAfter(false)).toEqual(['workspace-write', 'workspace-write'])
})

test("/review's description follows the language, and the command goes with the plugin all the same", async () => {
  const own = await startHost()
  const session = await own.session()
  const descriptions = async () =>
    (await own.channel.call('commands/list', { agentId: session.id }))
      .filter(({ name }) => name === 'review')
      .map(({ description }) => description)

  await own.api('/config', { language: 'zh' })
  await expect.poll(descriptions).toEqual([expect.stringContaining('审批')])
  await own.patch({ disabled: true })
  await expect.poll(descriptions).toEqual([])
})
