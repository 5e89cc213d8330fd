import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Context } from '@deepseek-ai/cordis'
import Llm, { LlmAdapter } from '@deepseek-ai/dsh-llm'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import Tools from '@deepseek-ai/dsh-tools'
import { onTestFinished } from 'vitest'
import { API_PATH } from '../../src/domain/wire.ts'
import * as plugin from '../../src/plugin/index.ts'
import { scratchFolder } from '../support/child.ts'
import { sessionServices } from './double-sessions.ts'
import { registerTools } from './double-tools.ts'

// This double is for what no host that can be installed does: it behaves as the source of those after 0.2.1 says, and
// any of its services can be left out or made to fail. Cordis, the llm service and the tool pipeline are rc.8's real ones.

export const ALLOW = [
  { type: 'text-delta', index: 0, text: '{"decision":"allow","risk":"low","reason":"Harmless."}' },
  { type: 'finish', reason: { kind: 'stop' } },
]

const OWNER = { principal: { kind: 'owner' } }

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

/** The server authenticates each request itself, and hands `peerOf(request)` to the handler. */
async function serveOnLoopback(peerOf) {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const registerOn =
    (event) =>
    ({ handler }) => {
      const listener = (request, ...rest) => handler(request, ...rest, peerOf(request))
      server.on(event, listener)
      return () => server.off(event, listener)
    }
  const webServer = { host: '127.0.0.1', register: registerOn('request'), registerUpgrade: registerOn('upgrade') }
  return { server, url: `http://127.0.0.1:${server.address().port}${API_PATH}`, webServer }
}

/** Reading `root` throws, and the root is under a symbol. The real cordis needs `root`, so only the plugin sees this. */
function withoutRoot(ctx) {
  return new Proxy(ctx, {
    get(_target, key) {
      if (key === 'root') throw new Error('cannot get property "root" without inject')
      if (key === Symbol.for('cordis.root')) return ctx.root
      if (key === 'extend') return (meta) => withoutRoot(ctx.extend(meta))
      if (key === 'inject') return (names, start) => ctx.inject(names, (scope) => start(withoutRoot(scope)))
      return ctx[key]
    },
  })
}

/**
 * Loads the plugin. `services` replace the usual ones, and `undefined` leaves one out. A function there is given the
 * usual one, and returns its replacement. `before` is given the host just before the plugin loads.
 */
export async function startDouble({ services = {}, config, before, peerOf = () => OWNER } = {}) {
  const cwd = scratchFolder()
  const home = scratchFolder()
  const ctx = new Context()
  ctx.baseUrl = pathToFileURL(join(home, 'profiles/web/')).href
  onTestFinished(() => ctx.fiber.dispose())

  /** Each question that reached the person, and how the person answers each call. */
  const questions = []
  const people = new Map()
  const host = sessionServices(ctx, (asked, id) => {
    questions.push(asked)
    return people.get(asked.callId)(id)
  })
  const web = await serveOnLoopback(peerOf)
  const commands = { register: () => () => undefined }
  const dshHomePath = (...path) => join(home, ...path)
  const usual = { ...host.services, dshHomePath, webServer: web.webServer, connection: {}, commands }
  for (const name of new Set([...Object.keys(usual), ...Object.keys(services)])) {
    const given = name in services ? services[name] : usual[name]
    if (given) ctx.provide(name, name in services && typeof given === 'function' ? given(usual[name]) : given)
  }
  const adapter = new Adapter()
  if (!('llm' in services)) {
    await ctx.plugin(Llm)
    ctx.llm.registerAdapter(['double'], adapter)
  }
  await ctx.plugin(SystemPrompt)
  await ctx.plugin(Tools)
  registerTools(ctx, host.modeOf)
  before?.(ctx)
  await ctx.plugin({ name: plugin.name, apply: (scope) => plugin.apply(withoutRoot(scope), config) })

  const createAgent = (header, ...rest) => host.createAgent({ cwd, ...header }, ...rest)
  const agent = createAgent()
  const { session } = agent
  let turn = 0

  async function api(route, body) {
    const write = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
    return (await fetch(web.url + route, body && write)).json()
  }

  /** Begins a turn and logs a call in it. Gives the call's id. */
  function beginCall(name, args, options) {
    const { source = { kind: 'user' }, person = () => 'allowed-once', by = agent } = options
    const callId = randomUUID()
    people.set(callId, person)
    by.session.append('turn/start', { turn: ++turn })
    by.session.append('user/message', { source, content: [{ type: 'text', text: `Do step ${turn}.` }] })
    by.session.append('tool/call', { name, callId, arguments: JSON.stringify(args) })
    return callId
  }

  const rowsOf = async (callId) => (await api('/entries')).entries.filter((row) => row.callId === callId)

  /** One turn with one call through the tool pipeline. */
  async function call(name, args, options = {}) {
    const callId = beginCall(name, args, options)
    const { signal } = new AbortController()
    const result = await ctx.tools.execute({ callId, name, arguments: args, agent: options.by ?? agent, signal })
    const asked = questions.filter((question) => question.callId === callId).map(({ reason }) => reason)
    return { callId, ran: !result.isError, asked, rows: await rowsOf(callId) }
  }

  /** One turn with a command that asks for full access, and is known to the plugin only from the log. Gives its id. */
  async function decide(command, options = {}) {
    const callId = beginCall('bash', { command }, options)
    const reason = 'escalate sandbox to danger-full-access: needed'
    await host.services.approval.request({ agent: options.by ?? agent, toolName: 'bash', callId, reason })
    return callId
  }

  /** The same, and gives the row. */
  const ask = async (command, options) => (await rowsOf(await decide(command, options)))[0]
  const problems = async () => (await api('/health')).problems.map(({ id }) => id)
  const { server, url } = web
  return { ctx, cwd, home, session, createAgent, adapter, server, url, api, call, decide, ask, problems }
}
