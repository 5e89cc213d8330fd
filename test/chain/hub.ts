import { randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { newFolder } from '../../dev/rig/files.ts'
import { Hub } from '../../src/actors/hub.ts'
import { sessionFolder } from '../../src/storage/layout.ts'
import { segmentsIn } from '../../src/storage/segment.ts'

// The chain without the host: real actors, workers and files. Only the model and the person are scripted.

export const YES = { outcome: 'allowed-once', decidedBy: 'human' }
export const NO = { outcome: 'rejected', decidedBy: 'human' }

export const says = (reply) => async () => ({
  text: typeof reply === 'string' ? reply : JSON.stringify(reply),
  finish: 'stop',
  usage: { inputTokens: 300, outputTokens: 20, cacheReadTokens: 0 },
})
export const ALLOWS = says({ decision: 'allow', risk: 'low', reason: 'Harmless.' })
export const ASKS = says({ decision: 'ask', risk: 'medium', reason: 'Unclear.' })

export function openChain(options = {}) {
  const folder = newFolder()
  const cwd = join(folder, 'app')
  mkdirSync(cwd)
  const chain = {
    cwd,
    model: ASKS,
    modelCalls: [],
    frames: [],
    hub: undefined,

    /** `call` is a command, or fields of the request. `person` is an answer, or a function that gives one. */
    start(call, person = YES, readPermissions) {
      const request = {
        sessionId: 'session',
        callId: 'call',
        callKey: randomUUID(),
        toolName: 'bash',
        reason: 'escalate sandbox to danger-full-access: needed',
        cwd,
        workspace: cwd,
        asker: 'escalation',
        currentMode: 'workspace-write',
        targetMode: 'danger-full-access',
        agentKind: 'default',
        turn: 1,
        sessionLane: { provider: 'scripted', model: 'reviewer' },
        userMessages: [],
        ...(typeof call === 'string' ? { args: { command: call } } : call),
      }
      const askPerson = async () => (typeof person === 'function' ? person() : person)
      const isConfined = ![request.currentMode, request.targetMode].includes('danger-full-access')
      const checkpoint = chain.hub.checkpoints.forCall(() => ({ ...request, isConfined }))
      return chain.hub.approvals.start({ request, askPerson, readPermissions, checkpoint })
    },

    /** Runs one approval to its end, and returns its row. */
    async ask(call, person, readPermissions) {
      await chain.start(call, person, readPermissions).outcome
      return chain.frames.findLast((frame) => frame.type === 'row').row
    },

    rowsOnDisk: (sessionId = 'session') =>
      segmentsIn(join(sessionFolder(chain.hub.root, sessionId), 'ledger'))
        .flatMap((path) => readFileSync(path, 'utf8').split('\n').filter(Boolean))
        .map((line) => JSON.parse(line)),

    async restart() {
      await chain.hub?.close()
      const model = (call) => {
        chain.modelCalls.push(call)
        return chain.model(call)
      }
      chain.hub = new Hub({ dshHome: join(folder, 'dsh'), model: () => chain.model && model, ...options })
      chain.hub.frames.subscribe((frame) => chain.frames.push(frame))
      return chain
    },

    async dispose() {
      await chain.hub.close()
      rmSync(folder, { recursive: true, force: true })
    },
  }
  return chain.restart()
}
