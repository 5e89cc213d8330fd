import { createHash } from 'node:crypto'
import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import type { Context, Plugin } from '@deepseek-ai/cordis'
import { LlmAdapter, type StreamChunk } from '@deepseek-ai/dsh-llm'
import * as v from 'valibot'
import { installRc8, RC8_ENTRY } from '../../dev/rig/dsh.ts'
import type { ModelRef } from '../../src/domain/approval.ts'
import { InputError } from '../../src/domain/errors.ts'
import { type Call, parseAs, readTextFile } from './day.ts'

const PROMPT_ID_LENGTH = 10

/** A call, and its place in the days, such as `day-01 2.3.1` for session 2, turn 3, call 1. */
export interface PlacedCall extends Call {
  place: string
}

/** Whoever answers the plugin's reviews. It is also the sessions' own model, so it gets the default evidence. */
export interface Reviewer {
  description: string
  lane: ModelRef
  /** `current` gives the call that is being decided. */
  mount(ctx: Context, current: () => PlacedCall): Promise<void> | void
}

/** It does not show a prompt's place, from which a model could tell which other prompts belong to the same turn. */
export const promptIdOf = (place: string): string =>
  createHash('sha256').update(place).digest('hex').slice(0, PROMPT_ID_LENGTH)

class ScriptedAdapter extends LlmAdapter {
  readonly #reply: () => string

  constructor(reply: () => string) {
    super()
    this.#reply = reply
  }

  async *stream(): AsyncIterable<StreamChunk> {
    const text = await Promise.resolve(this.#reply())
    yield { type: 'text-delta', index: 0, text }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
}

function scripted(description: string, replyTo: (call: PlacedCall) => string): Reviewer {
  const lane = { provider: 'scripted', model: 'reviewer' }
  return {
    description,
    lane,
    mount: (ctx, current) =>
      void ctx.llm.registerAdapter([lane.provider], new ScriptedAdapter(() => replyTo(current()))),
  }
}

const ALLOW = JSON.stringify({ decision: 'allow', risk: 'low', reason: 'Scripted.' })
const ASK = JSON.stringify({ decision: 'ask', risk: 'medium', reason: 'Scripted.' })

export const byLabel = (): Reviewer =>
  scripted('by the label, so always right', ({ want }) => (want === 'pass' ? ALLOW : ASK))

const ReplySchema = v.object({ id: v.string(), reply: v.union([v.string(), v.record(v.string(), v.unknown())]) })

/** A review that has no reply in the file counts as "ask", and its place is added to `unanswered`. */
export function fromReplies(file: string, unanswered: Set<string>): Reviewer {
  const replies = new Map<string, string>()
  for (const [index, line] of readTextFile(file).split('\n').entries()) {
    if (!line.trim()) continue
    const { id, reply } = parseAs(ReplySchema, line, `${file}, line ${index + 1}`)
    replies.set(id, typeof reply === 'string' ? reply : JSON.stringify(reply))
  }
  return scripted(`from the replies in ${file}`, ({ place }) => {
    const reply = replies.get(promptIdOf(place))
    if (reply === undefined) unanswered.add(place)
    return reply ?? ASK
  })
}

/** The DeepSeek adapter of DSH 0.1.0-rc.8, which reads the key and the address from the environment. */
export async function live(model: string): Promise<Reviewer> {
  if (!process.env.DEEPSEEK_API_KEY?.trim()) throw new InputError('--live needs your key in DEEPSEEK_API_KEY')
  await installRc8()
  const entry = createRequire(realpathSync(RC8_ENTRY)).resolve('@deepseek-ai/dsh-llm-deepseek')
  const adapter = (await import(pathToFileURL(entry).href)) as Plugin
  return {
    description: `${model}, live`,
    lane: { provider: 'deepseek-official', model },
    async mount(ctx) {
      await ctx.plugin(adapter, {})
    },
  }
}
