import { randomUUID } from 'node:crypto'
import * as fc from 'fast-check'
import { vi } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { NO, says, YES } from './hub.ts'

// Generated sequences of requests, answers, failures and changes of setting, played through the real chain.

export const SECRET = 'ghp_' + 'a1'.repeat(18)

/** `tag` keeps one story's operations out of the next one's cache. */
const OPERATIONS = {
  build: (tag) => ({ args: { command: `make ${tag}` } }),
  fetch: (tag) => ({ args: { command: `curl https://example.com/${tag}` } }),
  masked: (tag) => ({ args: { command: `API_PASSWORD=${SECRET.slice(4)} make ${tag} && echo $HOME` } }),
  long: (tag) => ({ args: { command: `echo ${tag} ${'x'.repeat(300)} && echo tail` } }),
  write: (tag) => ({ toolName: 'write', args: { file_path: `${tag}.txt`, content: `token: ${SECRET}` } }),
  otherTool: (tag) => ({ toolName: 'deploy', args: { target: tag } }),
  remove: (tag) => ({ args: { command: `rm -rf ${tag}` }, hardRisk: true }),
  token: (tag) => ({ args: { command: `echo ${SECRET} > ${tag}` }, hardRisk: true }),
  noArguments: () => ({ args: undefined, hardRisk: true }),
}

const verdict = (decision, risk) => (delegated) =>
  says(delegated ? { decision, rationale: `Saw ${SECRET}` } : { decision, risk, reason: `Saw ${SECRET}` })

const MODELS = {
  allow: verdict('allow', 'low'),
  ask: verdict('ask', 'medium'),
  deny: verdict('deny', 'high'),
  babble: () => says(`Sure! ${SECRET}`),
  fail: () => async () => ({ text: '{"decision":"allow"}', finish: 'error', cause: `AUTH: bad key ${SECRET}` }),
  throw: () => () => Promise.reject(new Error('the adapter broke')),
}

const ANSWERS = {
  yes: YES,
  no: NO,
  otherPlugin: { outcome: 'allowed-once', decidedBy: 'external' },
  nobody: { outcome: 'unavailable', decidedBy: 'fallback' },
}

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ arbitrary: fc.constant(value), weight })))

const request = fc.record({
  type: fc.constant('request'),
  session: weighted({ a: 4, b: 1 }),
  operation: weighted({
    build: 14,
    fetch: 2,
    masked: 2,
    long: 2,
    write: 3,
    otherTool: 1,
    remove: 4,
    token: 1,
    noArguments: 1,
  }),
  preset: weighted({ 'workspace-write': 4, [DELEGATE_PRESET]: 1 }),
  model: weighted({ allow: 4, ask: 4, deny: 3, babble: 1, fail: 1, throw: 1 }),
  answer: weighted({ yes: 8, no: 2, otherPlugin: 2, nobody: 1 }),
  mishap: weighted({ none: 16, disk: 1, worker: 1, bug: 1, skip: 1, cancel: 2 }),
  cancelIn: fc.constantFrom('classifying', 'recalling', 'reviewing', 'confirming', 'committing', 'asking'),
})

const step = fc.oneof(
  { weight: 14, arbitrary: request },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('turn') }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('undo') }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('mode'), mode: weighted({ on: 4, watch: 1, paused: 1 }) }) },
)

export const stories = fc.record({
  settings: fc.record({
    mode: weighted({ on: 4, watch: 1, paused: 1 }),
    threshold: fc.constantFrom(1, 1, 2, 3),
    aiCacheTtlMs: fc.constantFrom(0, 600_000),
    aiBudgetCalls: fc.constantFrom(3, 500),
  }),
  steps: fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }),
})

const bug = () => {
  throw new TypeError('a bug of ours')
}
const BREAKS_THE_ACTOR = Object.defineProperties({}, { refused: { get: bug }, count: { get: bug } })

function arrange({ hub }, mishap) {
  if (mishap === 'disk') return vi.spyOn(hub.ledger, 'append').mockRejectedValueOnce(new Error('ENOSPC'))
  if (mishap === 'worker') return vi.spyOn(hub.classifier, 'run').mockRejectedValueOnce(new Error('worker gone'))
  if (mishap === 'bug') return vi.spyOn(hub.memory, 'recall').mockReturnValueOnce(BREAKS_THE_ACTOR)
  return undefined
}

async function playRequest(chain, step, fields) {
  const { hardRisk = false, ...call } = OPERATIONS[step.operation](fields.tag)
  const delegated = step.preset === DELEGATE_PRESET
  const [firstFrame, firstCall] = [chain.frames.length, chain.modelCalls.length]
  const rowsBefore = chain.rowsOnDisk(fields.sessionId).length
  chain.model = MODELS[step.model](delegated)
  const spy = arrange(chain, step.mishap)
  const unsubscribe = chain.hub.frames.subscribe(({ approval }) => {
    if (step.mishap === 'skip' && approval?.state === 'reviewing') chain.hub.approvals.skip(approval.id)
    if (step.mishap === 'cancel' && approval?.state === step.cancelIn) {
      unsubscribe()
      queueMicrotask(() => running.cancel({ outcome: 'cancelled', decidedBy: 'fallback' }))
    }
  })
  let asked = 0
  const reason = `escalate sandbox to danger-full-access: uses ${SECRET}`
  const running = chain.start({ ...call, ...fields, preset: step.preset, reason }, () => {
    asked++
    return ANSWERS[step.answer]
  })
  const outcome = await running.outcome
  const stored = chain.rowsOnDisk(fields.sessionId).slice(rowsBefore)
  const struck = spy?.mock.calls.length > 0
  spy?.mockRestore()
  unsubscribe()
  const frames = chain.frames.slice(firstFrame)
  const rows = frames.flatMap((frame) => (frame.type === 'row' ? [frame.row] : []))
  const modelCalls = chain.modelCalls.slice(firstCall)
  return {
    ...step,
    ...fields,
    call,
    hardRisk,
    delegated,
    struck,
    asked,
    outcome,
    stored,
    frames,
    rows,
    row: rows[0],
    modelCalls,
  }
}

/** Returns what happened at each request and each undo. */
export async function play(chain, { settings, steps }) {
  const tag = randomUUID().slice(0, 8)
  const sessionLane = { provider: 'scripted', model: tag }
  const history = []
  let turn = 1
  await chain.hub.settings.update(settings)
  for (const step of steps) {
    const { mode, threshold } = chain.hub.settings.view().settings
    const last = history.at(-1)
    if (step.type === 'turn') turn++
    if (step.type === 'mode') await chain.hub.settings.update({ mode: step.mode })
    if (step.type === 'undo' && last?.type === 'request') {
      const { sessionId, identity, toolName } = last.row
      await chain.hub.refuse({ sessionId, identity, toolName, summary: '', turn })
      history.push({ type: 'undo', sessionId, turn, row: last.row })
    }
    if (step.type === 'request') {
      const fields = { sessionId: `${tag}-${step.session}`, sessionLane, turn, tag }
      history.push({ ...(await playRequest(chain, step, fields)), mode, threshold })
    }
  }
  return history
}
