import type { Review } from '../../domain/approval.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Completion, Model, ModelCall } from '../../domain/review/model.ts'
import { cleanReason, type Reviewer } from '../../domain/review/reviewer.ts'

export interface Consultation extends Omit<ModelCall, 'signal'> {
  parse: Reviewer['parse']
  timeoutMs: number
}

function judge({ text, finish, cause }: Completion, { parse, maxTokens }: Consultation): Review {
  if (finish === 'error') return { aiSource: 'error', aiError: cleanReason(cause ?? 'the model gave no cause') }
  if (finish === 'max-tokens')
    return { aiSource: 'unparsed', aiError: `the reply hit its limit of ${maxTokens} tokens` }
  const verdict = parse(text)
  if (verdict) return { aiSource: 'ai', ...verdict }
  return { aiSource: 'unparsed', aiError: `the reply was not the expected JSON: ${cleanReason(text)}` }
}

/** One model call. It never rejects, and ends at its deadline or at `cancel` even if the model ignores the abort. */
export async function consult(model: Model, consultation: Consultation, cancel: AbortSignal): Promise<Review> {
  const { lane, system, text, maxTokens, timeoutMs } = consultation
  const startedAt = performance.now()
  const stop = new AbortController()
  let timer: NodeJS.Timeout | undefined
  // Not Promise.withResolvers, since `dsh-review-hub tune` runs this on Node 20 too.
  const review = await new Promise<Review>((resolve) => {
    timer = setTimeout(() => resolve({ aiSource: 'timeout', aiError: `no verdict within ${timeoutMs} ms` }), timeoutMs)
    cancel.addEventListener('abort', () => resolve({ aiSource: 'aborted' }), { signal: stop.signal })
    model({ lane, system, text, maxTokens, signal: stop.signal })
      .then((completion) => ({ ...judge(completion, consultation), aiUsage: completion.usage }))
      .then(resolve, (error: unknown) => resolve({ aiSource: 'error', aiError: cleanReason(messageOf(error)) }))
  })
  clearTimeout(timer)
  stop.abort()
  return { ...review, aiMs: Math.round(performance.now() - startedAt) }
}
