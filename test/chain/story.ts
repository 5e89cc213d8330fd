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
  rewrite: (tag) => ({ toolName: 'write', args: { file_path: `${tag}.txt`, content: 'other text' } }),
  edit: (tag) => ({ toolName: 'edit', args: { file_path: `${tag}.txt`, old_string: 'a', new_string: 'b' } }),
  rebuild: (tag) => ({ args: { command: `cd . && make ${tag} --jobs 2 | tail` } }),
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

const ANY_OPERATION = {
  build: 14,
  rebuild: 3,
  fetch: 3,
  masked: 2,
  long: 2,
  write: 3,
  otherTool: 1,
  remove: 4,
  token: 1,
  noArguments: 1,
}

/** Each makes an automatic allow wrong. */
const MIDWAY_CHANGES = {
  pause: { mode: 'paused' },
  watch: { mode: 'watch' },
  askRule: { askRules: { commands: ['make', 'curl', 'echo'], paths: ['*.txt'] } },
  requesterOff: {
    agentPolicy: { default: 'off', subagent: 'off', scheduled: 'off', task_board: 'off', unknown: 'off' },
  },
}

const ASK_RULES = { commands: ['curl'], paths: ['*.txt'] }
export const ASK_RULE_OPERATIONS = ['fetch', 'write', 'rewrite', 'edit']
const requesterPolicy = weighted({ full: 2, strict: 2, off: 1 })

/** `focus` replaces some of the usual choices, so that a rare situation comes up often enough. */
export function storiesWith(focus = {}) {
  const request = fc.record({
    type: fc.constant('request'),
    session: weighted({ a: 4, b: 1 }),
    operation: weighted(ANY_OPERATION),
    preset: weighted({ 'workspace-write': 4, [DELEGATE_PRESET]: 1 }),
    agentKind: weighted({ default: 20, subagent: 1, scheduled: 1, task_board: 1, unknown: 1 }),
    asker: weighted({ escalation: 20, guard: 1, other: 1 }),
    model: weighted({ allow: 4, ask: 4, deny: 3, babble: 1, fail: 1, throw: 1 }),
    answer: weighted({ yes: 8, no: 2, otherPlugin: 2, nobody: 1 }),
    mishap: weighted({ none: 16, disk: 1, worker: 1, bug: 1, skip: 1, cancel: 2 }),
    cancelIn: fc.constantFrom('classifying', 'recalling', 'reviewing', 'confirming', 'committing', 'asking'),
    midway: fc.constant(undefined),
    ...focus.request,
  })
  const step = fc.oneof(
    { weight: 14, arbitrary: request },
    { weight: 3, arbitrary: fc.record({ type: fc.constant('turn') }) },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('undo') }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('mode'), mode: weighted({ on: 4, watch: 1, paused: 1 }) }) },
  )
  const settings = fc.record({
    mode: weighted({ on: 4, watch: 1, paused: 1 }),
    threshold: fc.constantFrom(1, 1, 2, 3),
    aiCacheTtlMs: fc.constantFrom(0, 600_000),
    aiBudgetCalls: fc.constantFrom(3, 500),
    evidence: fc.constantFrom('auto', 'brief'),
    filePass: fc.constantFrom('off', 'all'),
    askRules: fc.constantFrom({ commands: [], paths: [] }, { commands: [], paths: [] }, ASK_RULES),
    agentPolicy: fc.record({
      default: weighted({ full: 8, strict: 1, off: 1 }),
      subagent: requesterPolicy,
      scheduled: requesterPolicy,
      task_board: requesterPolicy,
      unknown: requesterPolicy,
    }),
    ...focus.settings,
  })
  return fc.record({ settings, steps: fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }) })
}

export const ANY_STORY = storiesWith()

/** Changes to one file with file pass on, so that every gate above file pass is met while it would pass. */
export const FILE_STORY = storiesWith({
  settings: {
    filePass: fc.constant('all'),
    threshold: fc.constant(1),
    askRules: fc.constant({ commands: [], paths: [] }),
  },
  request: {
    session: fc.constant('a'),
    operation: weighted({ write: 1, rewrite: 1, edit: 1 }),
    agentKind: weighted({ default: 4, subagent: 1, scheduled: 1, task_board: 1, unknown: 1 }),
    asker: weighted({ escalation: 6, guard: 1, other: 1 }),
    answer: weighted({ yes: 2, no: 1 }),
    mishap: fc.constant('none'),
  },
})

/** Calls that would pass, while a setting changes during their classification or their review. */
export const MIDWAY_STORY = storiesWith({
  settings: { threshold: fc.constant(1), filePass: fc.constant('all') },
  request: {
    model: weighted({ allow: 4, deny: 1 }),
    answer: fc.constant('yes'),
    mishap: fc.constant('none'),
    operation: weighted({ build: 2, rebuild: 1, fetch: 1, masked: 1, long: 1, write: 1 }),
    midway: fc.option(
      fc.record({
        change: fc.constantFrom(...Object.keys(MIDWAY_CHANGES)),
        during: fc.constantFrom('classifier', 'model'),
      }),
      { nil: undefined, freq: 3 },
    ),
  },
})

const bug = () => {
  throw new TypeError('a bug of ours')
}
const BREAKS_THE_ACTOR = Object.defineProperties({}, { choseToDecide: { get: bug }, count: { get: bug } })

function arrange({ hub }, mishap) {
  if (mishap === 'disk') return vi.spyOn(hub.ledger, 'append').mockRejectedValueOnce(new Error('ENOSPC'))
  if (mishap === 'worker') return vi.spyOn(hub.classifier, 'run').mockRejectedValueOnce(new Error('worker gone'))
  if (mishap === 'bug') return vi.spyOn(hub.memory, 'recall').mockReturnValueOnce(BREAKS_THE_ACTOR)
  return undefined
}

/** Changes the session's settings in the middle of one step of the approval. Gives a function that ends this. */
function changeMidway(chain, { change, during }, sessionId) {
  let changing
  const [owner, method] = during === 'model' ? [chain, 'model'] : [chain.hub.classifier, 'run']
  const original = owner[method].bind(owner)
  const spy = vi.spyOn(owner, method).mockImplementation(async (input) => {
    await (changing ??= chain.hub.settings.update(MIDWAY_CHANGES[change], sessionId))
    return original(input)
  })
  return async () => {
    spy.mockRestore()
    if (changing) await chain.hub.settings.update({ mode: null, askRules: null, agentPolicy: null }, sessionId)
    return changing !== undefined
  }
}

async function playRequest(chain, step, fields) {
  const { hardRisk = false, ...call } = OPERATIONS[step.operation](fields.tag)
  const delegated = step.preset === DELEGATE_PRESET
  const [firstFrame, firstCall] = [chain.frames.length, chain.modelCalls.length]
  const rowsBefore = chain.rowsOnDisk(fields.sessionId).length
  chain.model = MODELS[step.model](delegated)
  const spy = arrange(chain, step.mishap)
  const endMidwayChange = step.midway && changeMidway(chain, step.midway, fields.sessionId)
  const unsubscribe = chain.hub.frames.subscribe(({ approval }) => {
    if (step.mishap === 'skip' && approval?.state === 'reviewing') chain.hub.approvals.skip(approval.id)
    if (step.mishap === 'cancel' && approval?.state === step.cancelIn) {
      unsubscribe()
      queueMicrotask(() => running.cancel({ outcome: 'cancelled', decidedBy: 'fallback' }))
    }
  })
  let asked = 0
  const reason = `escalate sandbox to danger-full-access: uses ${SECRET}`
  const running = chain.start(
    { ...call, ...fields, preset: step.preset, agentKind: step.agentKind, asker: step.asker, reason },
    () => {
      asked++
      return ANSWERS[step.answer]
    },
  )
  const outcome = await running.outcome
  const stored = chain.rowsOnDisk(fields.sessionId).slice(rowsBefore)
  const struck = spy?.mock.calls.length > 0
  spy?.mockRestore()
  unsubscribe()
  const frames = chain.frames.slice(firstFrame)
  const rows = frames.flatMap((frame) => (frame.type === 'row' ? [frame.row] : []))
  const modelCalls = chain.modelCalls.slice(firstCall)
  const changedMidway = (await endMidwayChange?.()) ?? false
  return {
    ...step,
    ...fields,
    call,
    hardRisk,
    delegated,
    struck,
    changedMidway,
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
    const { mode } = chain.hub.settings.view().settings
    const last = history.at(-1)
    if (step.type === 'turn') turn++
    if (step.type === 'mode') await chain.hub.settings.update({ mode: step.mode })
    if (step.type === 'undo' && last?.type === 'request') {
      const { sessionId, identity, toolName, files = [] } = last.row
      await chain.hub.refuse({
        sessionId,
        identity,
        toolName,
        summary: '',
        turn,
        realPaths: files.map(({ path }) => path),
      })
      history.push({ type: 'undo', sessionId, turn, row: last.row })
    }
    if (step.type === 'request') {
      const fields = { sessionId: `${tag}-${step.session}`, sessionLane, turn, tag }
      history.push({ ...(await playRequest(chain, step, fields)), settings, mode })
    }
  }
  return history
}
