import { randomUUID } from 'node:crypto'

// The sessions and permission services of the double. Each comment names a behaviour that was read in a host after 0.2.1.

/** What a resumed session's log begins with. */
export const STORED_PERMISSIONS = [
  ['permission/preset', { preset: 'workspace-write' }],
  ['sandbox/mode', { mode: 'workspace-write' }],
  ['approval/policy', { policy: 'ask' }],
]

/** It has no `events`. It takes no event while it is being announced, or while it publishes another. */
class Session {
  /** How often the whole log was copied. */
  reads = 0
  isClosed = true
  /** The latest data of each type of event, which stands for the host's projections. */
  latest = new Map()
  #log = []
  #ctx

  constructor(ctx, header, seed) {
    this.#ctx = ctx
    this.header = header
    this.id = header.id
    for (const [type, data] of seed) this.#store(type, data)
  }

  get seq() {
    return this.#log.length
  }

  #store(type, data) {
    this.latest.set(type, data)
    this.#log.push({ type, data, seq: this.seq, time: Date.now() })
    return this.#log.at(-1)
  }

  append(type, data) {
    if (this.isClosed) throw new Error('the session cannot take an event now')
    this.isClosed = true
    this.#ctx.emit('session/event', this, this.#store(type, data))
    this.isClosed = false
  }

  snapshotEvents() {
    this.reads++
    return [...this.#log]
  }

  requestHeader = () => ({ config: { provider: 'double', model: 'reviewer' } })
}

const modeOf = (session) => session.latest.get('sandbox/mode').mode
const policyOf = (session) => session.latest.get('approval/policy').policy

class Presets {
  presets = {
    'read-only': { sandbox: 'read-only', approval: 'ask' },
    'workspace-write': { sandbox: 'workspace-write', approval: 'ask' },
    'danger-full-access': { sandbox: 'danger-full-access', approval: 'never' },
  }
  defaultPreset = 'workspace-write'

  get names() {
    return Object.keys(this.presets)
  }

  /** Any of `defaultOptions` can be saved as the default, and the next boot fails if it is missing then. */
  catalog() {
    return { options: this.names, defaultOptions: Object.keys(this.presets) }
  }

  /** It takes the session itself. */
  current(session) {
    return session.latest.get('permission/preset').preset
  }

  set(session, preset) {
    const { sandbox, approval } = this.presets[preset]
    session.append('permission/preset', { preset })
    session.append('sandbox/mode', { mode: sandbox })
    session.append('approval/policy', { policy: approval })
  }
}

/** `person` is called for a question that no listener answers. */
export function sessionServices(ctx, person) {
  const agents = new Map()
  const presets = new Presets()

  async function request(asked) {
    const { agent, toolName, callId, reason } = asked
    const id = randomUUID()
    agent.session.append('approval/asked', { id, toolName, callId, reason })
    const isRefused = policyOf(agent.session) === 'never'
    const outcome = isRefused
      ? 'rejected'
      : await ctx.waterfall('approval/request', asked, async () => person(asked, id))
    agent.session.append('approval/decided', { id, outcome })
    return outcome
  }

  /** `seed` holds the stored events of a resumed session or a fork, which are never published. */
  function createAgent(header, seed = [], changes = {}) {
    const session = new Session(ctx, { id: `session-${randomUUID()}`, ...header }, seed)
    Object.assign(session, changes)
    ctx.emit('session/created', session)
    session.isClosed = false
    if (seed.length === 0) presets.set(session, presets.defaultPreset)
    const agent = { id: session.id, session }
    agents.set(agent.id, agent)
    ctx.emit('agent/created', { agent })
    return agent
  }

  /** The boundary of the sandbox follows the working directory. */
  const directoryOf = (session) => session.latest.get('working-directory/change')?.cwd ?? session.header.cwd

  const services = {
    agents: { get: (id) => agents.get(id), list: () => [...agents.values()] },
    sessions: { get: (id) => agents.get(id)?.session },
    approval: { request, effectivePolicy: policyOf },
    permissionPresets: presets,
    workingDirectory: { get: directoryOf },
    sandboxPolicy: { resolve: ({ session }) => ({ mode: modeOf(session), workspaceRoot: directoryOf(session) }) },
  }
  return { services, createAgent, modeOf }
}
