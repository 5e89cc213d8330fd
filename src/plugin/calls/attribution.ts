import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { type Answer, NOBODY_ANSWERED, TURN_STOPPED } from '../../domain/approval.ts'
import { type Outcome, OUTCOMES } from '../../domain/row.ts'
import type { Answerer } from '../../domain/wire.ts'
import { approvalListeners, webFrames } from '../seams/services.ts'

/** These packages of the host run plugins that the agent wrote, whose listeners then carry the package's name. */
const RUNS_FOREIGN_CODE = /^@deepseek-ai\/dsh-(?:cordis-host-runner|tool-cordis)/

export function isHostPackage(name: string): boolean {
  return name.startsWith('@deepseek-ai/') && !RUNS_FOREIGN_CODE.test(name)
}

export const asksPerson = (name: string, humanAnswerers: string[]): boolean =>
  isHostPackage(name) || humanAnswerers.includes(name)

/** The other listeners of `approval/request`. `undefined` when the host does not show them. */
export function answerersOf(ctx: Context, humanAnswerers: string[]): Answerer[] | undefined {
  const listeners = approvalListeners(ctx)
  const ours = listeners?.findIndex((listener) => listener.ours) ?? -1
  if (!listeners || ours < 0) return undefined
  return listeners
    .map(({ name }, index): Answerer => {
      const position = index < ours ? 'ahead' : 'behind'
      return { name, position, human: position === 'behind' && asksPerson(name, humanAnswerers) }
    })
    .toSpliced(ours, 1)
}

export type Author = Pick<Answer, 'decidedBy' | 'attribution'>

export const NOBODY_THERE: Answer = { ...NOBODY_ANSWERED, attribution: 'nobody was there to ask' }
export const ONLY_PEOPLE_ANSWER: Author = { decidedBy: 'human', attribution: 'only answerers that ask a person follow' }
export const otherPluginsCouldAnswer = (names: string[]): Author => ({
  decidedBy: 'external',
  attribution: `another plugin could answer: ${names.join(', ')}`,
})

/** The answer for an outcome that nobody chose, and `undefined` for a Yes or a No. */
function unanswered(outcome: Outcome): Answer | undefined {
  if (outcome === 'cancelled') return TURN_STOPPED
  if (outcome === 'unavailable') return NOBODY_THERE
  return undefined
}

export function answeredAhead(outcome: Outcome): Answer {
  return unanswered(outcome) ?? { outcome, decidedBy: 'external', attribution: 'a plugin ahead of this one answered' }
}

/** Runs `ask` while watching the web channel, and tells whether that channel gave the same outcome. */
async function askWatchingWeb(
  ctx: Context,
  approvalId: string,
  ask: () => Promise<Outcome>,
): Promise<[Outcome, boolean]> {
  const stop = new AbortController()
  let resolved: string | undefined
  const watch = async (): Promise<void> => {
    for await (const { payload } of webFrames(ctx, stop.signal) ?? []) {
      if (payload.type === 'approval/resolved' && payload.approvalId === approvalId) resolved = payload.outcome
    }
  }
  // If the frames fail, nothing shows that the web channel answered, and so the answer counts as external.
  watch().catch(() => undefined)
  try {
    const outcome = await ask()
    // The frame is queued before next() settles, and reaches us a few microtasks after.
    await nextTurn()
    return [outcome, resolved === outcome]
  } finally {
    stop.abort()
  }
}

interface Handover {
  next(): Promise<unknown>
  /** The other listeners when the request arrived, which is when the host fixed its chain. */
  answerers: Answerer[] | undefined
  approvalId: string | undefined
}

/** Passes the question down the host's chain, and says who answered. The delay says nothing, since a plugin can be slow. */
export async function askDownstream(ctx: Context, handover: Handover): Promise<Answer> {
  const { answerers, approvalId } = handover
  const ask = async (): Promise<Outcome> => {
    const outcome = await handover.next()
    return OUTCOMES.find((known) => known === outcome) ?? 'unavailable'
  }
  const otherPlugins = answerers?.filter(({ position, human }) => position === 'behind' && !human)
  if (otherPlugins?.length === 0) {
    const outcome = await ask()
    return unanswered(outcome) ?? { outcome, ...ONLY_PEOPLE_ANSWER }
  }

  const [outcome, onWeb] = approvalId ? await askWatchingWeb(ctx, approvalId, ask) : [await ask(), false]
  if (onWeb) return unanswered(outcome) ?? { outcome, decidedBy: 'human', attribution: 'answered on the web channel' }
  const author: Author = otherPlugins
    ? otherPluginsCouldAnswer(otherPlugins.map(({ name }) => name))
    : { decidedBy: 'external', attribution: 'the host does not say who answers' }
  return unanswered(outcome) ?? { outcome, ...author }
}
