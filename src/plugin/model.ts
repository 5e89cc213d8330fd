import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, LlmRuntime, Message, TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import * as v from 'valibot'
import { type ModelRef, modelName } from '../domain/approval.ts'
import { causeText } from '../domain/causes.ts'
import { type MessageSource, NEWER_SOURCE, sourceForLog } from '../domain/message-source.ts'
import type { Completion, Model, ModelCall } from '../domain/review/model.ts'
import type { Usage } from '../domain/row.ts'
import type { ModelsReply } from '../domain/wire.ts'
import { service } from './seams/services.ts'

function pluginMessage(text: string, source: MessageSource): Message {
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source } as unknown as Message
}

/** A message of ours, in the form that the session's log accepts. */
export const messageFor = (session: Session, text: string): Message =>
  pluginMessage(text, sourceForLog(session.header.version))

/** Some providers and proxies send no token counts, or only some of them. A missing count is taken as zero. */
const TokenCountSchema = v.fallback(v.pipe(v.number(), v.finite()), 0)

function usageOf({ inputTokens, outputTokens, cacheReadTokens }: Partial<TokenUsage> = {}): Usage {
  return {
    inputTokens: v.parse(TokenCountSchema, inputTokens),
    outputTokens: v.parse(TokenCountSchema, outputTokens),
    cacheReadTokens: v.parse(TokenCountSchema, cacheReadTokens),
  }
}

/** An effort that the model lacks fails the whole call, so `off` is sent only where it is listed. */
async function offEffort(llm: LlmRuntime, { provider, model }: ModelRef): Promise<GenerateOptions['reasoningEffort']> {
  const info = await llm.resolveModelInfo(provider, model).catch(() => undefined)
  return info?.reasoning?.efforts.find(({ id }) => id === 'off')?.id
}

async function complete(llm: LlmRuntime, call: ModelCall, temperature?: number): Promise<Completion> {
  const { lane, system, text, maxTokens, signal } = call
  const reasoningEffort = await offEffort(llm, lane)
  const completion: Completion = { text: '', finish: 'error', cause: causeText('streamUnfinished') }
  // This message reaches no session's log, and every host's model service takes the newer source.
  const messages = [pluginMessage(text, NEWER_SOURCE)]
  for await (const chunk of llm.stream({
    ...lane,
    system,
    messages,
    maxTokens,
    temperature,
    reasoningEffort,
    signal,
  })) {
    // An adapter that ignores the abort might never stop.
    signal.throwIfAborted()
    if (chunk.type === 'text-delta') completion.text += chunk.text
    if (chunk.type === 'usage') completion.usage = usageOf(chunk.usage)
    // Failures do not throw, and a cut stream can deliver complete JSON before its error.
    if (chunk.type === 'finish') {
      const { reason } = chunk
      const failure = 'failure' in reason ? reason.failure : undefined
      completion.finish = reason.kind === 'stop' || reason.kind === 'max-tokens' ? reason.kind : 'error'
      completion.cause = failure ? `${failure.code}: ${failure.message}` : reason.kind
      completion.retryAfterMs = failure?.providerRetryAfterMs
    }
  }
  return completion
}

const NAMES_TEMPERATURE = /temperature|温度/i
const INVALID_REQUEST = /^INVALID_REQUEST:/

/** The host does not say which models take a temperature, so this remembers those that refused one. */
const lanesWithoutTemperature = new Set<string>()

/** Asks with temperature 0, so that the same request gets the same verdict, unless the model refuses that. */
async function completeRepeatably(llm: LlmRuntime, call: ModelCall): Promise<Completion> {
  const lane = modelName(call.lane)
  const sendsTemperature = !lanesWithoutTemperature.has(lane)
  const completion = await complete(llm, call, sendsTemperature ? 0 : undefined)
  const cause = completion.finish === 'error' ? (completion.cause ?? '') : ''
  if (sendsTemperature && NAMES_TEMPERATURE.test(cause)) {
    lanesWithoutTemperature.add(lane)
    return complete(llm, call)
  }
  // A proxy may refuse a request without saying why. The next call then tries the other way.
  if (INVALID_REQUEST.test(cause)) {
    if (sendsTemperature) lanesWithoutTemperature.add(lane)
    else lanesWithoutTemperature.delete(lane)
  }
  return completion
}

export function hostModel(ctx: Context): Model | undefined {
  const llm = service(ctx, 'llm')
  return llm && ((call) => completeRepeatably(llm, call))
}

/** Like the host's own picker, this leaves out a provider that lists no models, such as an account that is signed out. */
export async function catalogue(ctx: Context): Promise<ModelsReply['providers']> {
  const llm = service(ctx, 'llm')
  if (!llm) return []
  const providers = await Promise.all(
    llm.listProviders().map(async ({ id, name }) => {
      // One provider that cannot list its models must not hide the others.
      const models = await llm.listModels(id).catch(() => [])
      return { id, name, models: models.map((model) => ({ id: model.id, name: model.name })) }
    }),
  )
  return providers.filter(({ models }) => models.length > 0)
}
