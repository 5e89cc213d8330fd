import { on, once } from 'node:events'
import { get } from 'node:http'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WebSocket } from 'ws'
import { ALLOW, startDouble } from './double.ts'

// The headers below are only text: every request goes to the test's own server.

const noPeer = () => undefined
const peerInCookie = ({ headers }) => ({ principal: { kind: headers.cookie } })

async function statusOf(url, headers) {
  const [response] = await once(get(`${url}/pending`, { headers }), 'response')
  return response.resume().statusCode
}

function openSocket(url, headers) {
  const socket = new WebSocket(`${url}/socket`, { headers })
  onTestFinished(() => socket.on('error', () => undefined).terminate())
  return socket
}

function socketStatusOf(url, headers) {
  return new Promise((resolve) => {
    const socket = openSocket(url, headers)
    socket.on('upgrade', ({ statusCode }) => resolve(statusCode))
    socket.on('unexpected-response', (_request, { statusCode }) => resolve(statusCode))
  })
}

/** The status of a plain request and that of a WebSocket. */
const statusesOf = (url, headers) => Promise.all([statusOf(url, headers), socketStatusOf(url, headers)])

describe('the fence', () => {
  test('lets in the owner from any address that the host has admitted, and no guest', async () => {
    const { url } = await startDouble({ peerOf: peerInCookie })

    expect(await statusesOf(url, { cookie: 'owner', host: '192.168.1.20:3080' })).toEqual([200, 101])
    expect(await statusesOf(url, { cookie: 'guest' })).toEqual([403, 403])
  })

  test('asks a host that admits a request only when asked to', async () => {
    const admit = (request) => (request.headers.cookie ? { peer: peerInCookie(request) } : { rejection: 401 })
    const { url } = await startDouble({ peerOf: noPeer, services: { connection: { admit } } })

    expect(await statusesOf(url, {})).toEqual([401, 401])
    expect(await statusesOf(url, { cookie: 'guest' })).toEqual([403, 403])
    expect(await statusesOf(url, { cookie: 'owner' })).toEqual([200, 101])
  })

  test("is the host's own where it has one", async () => {
    const requestRejection = ({ headers }) => (headers.cookie === 'dsh-auth-1=ok' ? undefined : 401)
    const { url } = await startDouble({ peerOf: noPeer, services: { connection: { requestRejection } } })

    expect(await statusOf(url, {})).toBe(401)
    expect(await statusOf(url, { cookie: 'dsh-auth-1=ok', host: 'proxy.example' })).toBe(200)
  })

  test("stays shut when the host's check throws", async () => {
    const { url } = await startDouble({ peerOf: noPeer, services: { connection: { admit: () => JSON.parse('') } } })

    expect(await statusesOf(url, {})).toEqual([500, 500])
  })

  test('stays shut until the host can check a login', async () => {
    const { url, ctx } = await startDouble({ peerOf: noPeer, services: { connection: undefined } })
    expect(await statusesOf(url, {})).toEqual([503, 503])

    ctx.provide('connection', { admit: () => ({ rejection: 401 }) })
    expect(await statusesOf(url, {})).toEqual([401, 401])
  })

  test.for(['webRuntime', 'webStartup'])('takes trusted hosts from %s, though the other has none', async (name) => {
    const lists = { webRuntime: { trustedHosts: [] }, webStartup: { trustedHosts: [] } }
    const services = { ...lists, [name]: { trustedHosts: ['dsh.example'] } }
    const { url } = await startDouble({ peerOf: noPeer, services })

    expect(await statusOf(url, { host: 'dsh.example:8443' })).toBe(200)
    expect(await statusOf(url, { host: 'dsh.example.elsewhere.example' })).toBe(403)
  })

  test.for([
    ['192.168.1.20', '192.168.1.20:3080', 200],
    ['fd00::20', '[fd00::20]:3080', 200],
    ['0.0.0.0', '0.0.0.0:3080', 403],
  ])('on a host bound to %s answers %s with %i', async ([bound, host, status]) => {
    const { url } = await startDouble({
      peerOf: noPeer,
      services: { webServer: (usual) => ({ ...usual, host: bound }) },
    })

    expect(await statusOf(url, { host })).toBe(status)
  })

  test("refuses another site's WebSocket, and under strictOrigin one that no browser opened", async () => {
    const { url } = await startDouble({ peerOf: noPeer, config: { strictOrigin: true } })

    expect(await socketStatusOf(url, { origin: new URL(url).origin })).toBe(101)
    expect(await socketStatusOf(url, { origin: 'https://elsewhere.example' })).toBe(403)
    expect(await socketStatusOf(url, {})).toBe(403)
  })
})

describe('the WebSocket', () => {
  test('greets, tells of an approval up to its row, and closes at an unload', async () => {
    const { url, ctx, decide } = await startDouble()
    const socket = openSocket(url)
    const messages = on(socket, 'message', { close: ['close'] })
    const nextFrame = async () => JSON.parse((await messages.next()).value[0])
    expect(await nextFrame()).toMatchObject({ type: 'hello', approvals: [] })

    const callId = await decide('make')
    let frame = await nextFrame()
    while (frame.type !== 'row') frame = await nextFrame()
    expect(frame.row).toMatchObject({ callId, decidedBy: 'ai' })
    await Promise.all([once(socket, 'close'), ctx.fiber.dispose()])
  })

  test("closes when the host withdraws its peer's access", async () => {
    const access = new AbortController()
    const { url } = await startDouble({ peerOf: () => ({ principal: { kind: 'owner' }, signal: access.signal }) })
    const socket = openSocket(url)
    await once(socket, 'message')

    access.abort()
    await once(socket, 'close')
    expect(socket.readyState).toBe(WebSocket.CLOSED)
  })
})

describe('a client that prefers to poll', () => {
  const prefer = { prefer: 'respond-async', 'content-type': 'application/json' }

  test('gets a quick reply as it is, and the frames in parts', async () => {
    const { url, api, decide } = await startDouble()
    expect(await (await fetch(`${url}/pending`, { headers: prefer })).json()).toEqual({ pending: [] })

    const response = await fetch(`${url}/frames`, { headers: prefer })
    const { id, text } = await response.json()
    expect([response.status, JSON.parse(text).type]).toEqual([202, 'hello'])
    const callId = await decide('make')
    const frames = (await api(`/reply?id=${id}`)).text.trim().split('\n').map(JSON.parse)
    expect(frames).toContainEqual({ type: 'row', row: expect.objectContaining({ callId }) })
    expect(await api(`/reply?id=${id}`)).toEqual({ id, text: '', done: false })

    await api('/reply/cancel', { id })
    expect(await api(`/reply?id=${id}`)).toEqual({ error: expect.stringContaining('no longer kept') })
  })

  test('holds no connection during a model test, and can stop it', async () => {
    const { url, api, adapter, session } = await startDouble()
    adapter.reply = async function* ({ signal }) {
      await once(signal, 'abort')
      yield* ALLOW
    }
    const response = await fetch(`${url}/model-test?session=${session.id}`, {
      method: 'POST',
      headers: prefer,
      body: '{}',
    })
    const { id, done } = await response.json()
    expect([response.status, done]).toEqual([202, false])

    await expect.poll(() => adapter.calls.length).toBeGreaterThan(0)
    expect(adapter.calls[0].signal.aborted).toBe(false)
    await api('/reply/cancel', { id })
    expect(adapter.calls[0].signal.aborted).toBe(true)
  })

  test('polls for a slow reply, and for its failure', async () => {
    const listing = Promise.withResolvers()
    const llm = { listProviders: () => [{ id: 'slow', name: 'Slow' }], listModels: () => listing.promise }
    const { url, api } = await startDouble({ services: { llm } })
    const start = async () => (await fetch(`${url}/models`, { headers: prefer })).json()
    const [first, second] = await Promise.all([start(), start()])
    expect(first).toMatchObject({ text: '', done: false })

    const models = [{ id: 'one', name: 'One' }]
    let reads = 0
    listing.resolve({ map: () => (reads++ === 0 ? models : JSON.parse('')) })
    const parts = [await api(`/reply?id=${first.id}`), await api(`/reply?id=${second.id}`)]
    expect(parts).toContainEqual({ id: expect.any(String), text: expect.stringContaining('"One"'), done: true })
    expect(parts).toContainEqual({ error: expect.stringContaining('JSON') })
  })
})
