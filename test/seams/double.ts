import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import Llm, { LlmAdapter } from '@deepseek-ai/dsh-llm'
import { onTestFinished } from 'vitest'
import { API_PATH } from '../../src/domain/wire.ts'
import * as plugin from '../../src/plugin/index.ts'
import { scratchFolder } from '../support/child.ts'

// Later hosts cannot be installed, so their shapes are played by doubles around the real cordis and llm service.

export const ALLOW = [
  { type: 'text-delta', index: 0, text: '{"decision":"allow","risk":"low","reason":"Harmless."}' },
  { type: 'finish', reason: { kind: 'stop' } },
]

/** How the versions differ in what every approval reads. */
export const SHAPES = {
  pinned: {
    session: (log) => ({ events: log }),
    presets: { current: (events) => events.findLast(({ type }) => type === 'permission/preset').data.preset },
    nestedCall: { type: 'tool/code-dispatch-start', id: 'outer:code:1' },
    source: (name) => ({ kind: 'plugin', plugin: name }),
  },
  later: {
    session: (log) => ({ snapshotEvents: () => [...log] }),
    presets: { current: (session) => SHAPES.pinned.presets.current(session.snapshotEvents()) },
    nestedCall: { type: 'tool/ptc-dispatch-start', id: 'outer:ptc:1' },
    source: (name) => ({ kind: `plugin:${name}` }),
  },
}

class Adapter extends LlmAdapter {
  calls = []
  efforts = []
  reply = () => ALLOW

  async resolveModel(provider, id) {
    const efforts = this.efforts.map((effort) => ({ id: effort, name: effort }))
    return { provider, id, name: id, ...(efforts.length > 0 && { reasoning: { efforts } }) }
  }

  async *stream(options) {
    this.calls.push(options)
    yield* this.reply(options)
  }
}

async function serveOnLoopback() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const register = ({ handler }) => {
    server.on('request', handler)
    return () => server.off('request', handler)
  }
  return { server, url: `http://127.0.0.1:${server.address().port}${API_PATH}`, register }
}

/** Loads the plugin. `services` replace the usual ones, and `undefined` leaves one out. */
export async function startDouble({ shape = SHAPES.later, services = {}, config } = {}) {
  const cwd = await scratchFolder()
  const home = await scratchFolder()
  const ctx = new Context()
  onTestFinished(() => ctx.fiber.dispose())
  const web = await serveOnLoopback()
  const usual = {
    dshHomePath: (...path) => join(home, ...path),
    webServer: web,
    sandboxPolicy: { resolve: () => ({ mode: 'workspace-write' }) },
    permissionPresets: shape.presets,
  }
  for (const [name, value] of Object.entries({ ...usual, ...services })) if (value) ctx.provide(name, value)
  const adapter = new Adapter()
  if (!('llm' in services)) {
    await ctx.plugin(Llm)
    ctx.llm.registerAdapter(['double'], adapter)
  }
  await ctx.plugin(plugin, config)

  const log = [{ type: 'permission/preset', data: { preset: 'workspace-write' } }]
  const requestHeader = () => ({ config: { provider: 'double', model: 'reviewer' } })
  const session = { id: 'session', header: { cwd }, requestHeader, ...shape.session(log) }
  const api = async (route) => (await fetch(web.url + route)).json()

  /** One turn with one call, asked as the host's approval service does. Gives the call's id. */
  async function decide(command, { source = { kind: 'user' }, nested = false, person = () => 'allowed-once' } = {}) {
    const [id, callId] = [randomUUID(), nested ? shape.nestedCall.id : randomUUID()]
    const call = nested
      ? { type: shape.nestedCall.type, data: { name: 'bash', subCallId: callId, arguments: { command } } }
      : { type: 'tool/call', data: { name: 'bash', callId, arguments: JSON.stringify({ command }) } }
    log.push({ type: 'turn/start', data: { turn: log.length } }, { type: 'user/message', data: { source } }, call)
    const asked = { toolName: 'bash', callId, reason: 'escalate sandbox to danger-full-access: needed' }
    ctx.emit('session/event', session, { type: 'approval/asked', data: { id, ...asked } })
    const request = { agent: { session }, ...asked }
    const outcome = await ctx.waterfall('approval/request', request, async () => person(id))
    ctx.emit('session/event', session, { type: 'approval/decided', data: { id, outcome } })
    return callId
  }

  /** The same, and gives the row. */
  async function ask(command, options) {
    const callId = await decide(command, options)
    return (await api('/entries')).entries.find((row) => row.callId === callId)
  }

  const problems = async () => (await api('/health')).problems.map(({ id }) => id)
  return { ctx, cwd, adapter, server: web.server, url: web.url, api, decide, ask, problems }
}
