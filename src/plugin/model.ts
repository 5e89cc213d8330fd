import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { GenerateOptions, LlmRuntime, Message } from '@deepseek-ai/dsh-llm'
import type { Lane } from '../domain/approval.ts'
import type { Completion, Model, ModelCall } from '../domain/review/model.ts'
import type { ModelsReply } from '../domain/wire.ts'
import { service } from './seams.ts'

/** Later hosts reject `kind: 'plugin'`; this form works on all of them. */
export function pluginMessage(text: string): Message {
  const source = { kind: 'plugin:dsh-review-hub' }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source } as unknown as Message
}

/** An effort that the model lacks fails the whole call, so `off` is sent only where it is listed. */
async function offEffort(llm: LlmRuntime, { provider, model }: Lane): Promise<GenerateOptions['reasoningEffort']> {
  const info = await llm.resolveModelInfo(provider, model).catch(() => undefined)
  return info?.reasoning?.efforts.find(({ id }) => id === 'off')?.id
}

async function complete(llm: LlmRuntime, { lane, system, text, maxTokens, signal }: ModelCall): Promise<Completion> {
  const reasoningEffort = await offEffort(llm, lane)
  const completion: Completion = { text: '', finish: 'error', cause: 'the stream ended without a finish' }
  const messages = [pluginMessage(text)]
  for await (const chunk of llm.stream({ ...lane, system, messages, maxTokens, reasoningEffort, signal })) {
    // An adapter that ignores the abort might never stop.
    signal.throwIfAborted()
    if (chunk.type === 'text-delta') completion.text += chunk.text
    if (chunk.type === 'usage') {
      const { inputTokens, outputTokens, cacheReadTokens = 0 } = chunk.usage
      completion.usage = { inputTokens, outputTokens, cacheReadTokens }
    }
    // Failures do not throw, and a cut stream can deliver complete JSON before its error.
    if (chunk.type === 'finish') {
      const { reason } = chunk
      completion.finish = reason.kind === 'stop' || reason.kind === 'max-tokens' ? reason.kind : 'error'
      completion.cause = 'failure' in reason ? `${reason.failure.code}: ${reason.failure.message}` : reason.kind
    }
  }
  return completion
}

export function hostModel(ctx: Context): Model | undefined {
  const llm = service(ctx, 'llm')
  return llm && ((call) => complete(llm, call))
}

export async function catalogue(ctx: Context): Promise<ModelsReply['providers']> {
  const llm = service(ctx, 'llm')
  if (!llm) return []
  return Promise.all(
    llm.listProviders().map(async ({ id, name }) => {
      // One provider that cannot list its models must not hide the others.
      const models = await llm.listModels(id).catch(() => [])
      return { id, name, models: models.map((model) => ({ id: model.id, name: model.name })) }
    }),
  )
}
