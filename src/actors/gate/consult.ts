import type { Review } from '../../domain/approval.ts'
import { causeText } from '../../domain/causes.ts'
import { messageOf } from '../../domain/errors.ts'
import type { Completion, Model, ModelCall } from '../../domain/review/model.ts'
import { cleanReason, type Reviewer } from '../../domain/review/reviewer.ts'

/** A provider's wish to be left alone is followed for at most this long, in case its clock or its header is wrong. */
const MAX_RETRY_AFTER_MS = 3_600_000

export interface Consultation extends Omit<ModelCall, 'signal'> {
  parse: Reviewer['parse']
  timeoutMs: number
}

function failureOf({ cause = causeText('noCauseGiven'), retryAfterMs = 0 }: Partial<Completion>): Review {
  const aiRetryAfterMs = retryAfterMs > 0 ? Math.ceil(Math.min(retryAfterMs, MAX_RETRY_AFTER_MS)) : 0
  return { aiSource: 'error', aiError: cleanReason(cause), aiRetryAfterMs }
}

function reviewOf(completion: Completion, { parse, maxTokens }: Consultation): Review {
  const { text, finish } = completion
  if (finish === 'error') return failureOf(completion)
  if (finish === 'max-tokens') return { aiSource: 'unparsed', aiError: causeText('tokenLimit', maxTokens) }
  const verdict = parse(text)
  if (verdict) return { aiSource: 'ai', ...verdict }
  return { aiSource: 'unparsed', aiError: causeText('notJson', cleanReason(text)) }
}

/** Calls the model once. It never rejects, and ends at its deadline or at `cancel` even if the model ignores that. */
export async function consult(model: Model, consultation: Consultation, cancel: AbortSignal): Promise<Review> {
  const { lane, system, text, maxTokens, timeoutMs } = consultation
  const startedAt = performance.now()
  const stop = new AbortController()
  let timer: NodeJS.Timeout | undefined
  // Promise.withResolvers is avoided, since `dsh-review-hub tune` runs this on Node 20 too.
  const review = await new Promise<Review>((resolve) => {
    timer = setTimeout(
      () => resolve({ aiSource: 'timeout', aiError: causeText('noVerdictInTime', timeoutMs) }),
      timeoutMs,
    )
    cancel.addEventListener('abort', () => resolve({ aiSource: 'aborted' }), { signal: stop.signal })
    model({ lane, system, text, maxTokens, signal: stop.signal })
      .then((completion) => ({ ...reviewOf(completion, consultation), aiUsage: completion.usage }))
      .then(resolve, (error: unknown) => resolve(failureOf({ cause: messageOf(error) })))
  })
  clearTimeout(timer)
  stop.abort()
  return { ...review, aiMs: Math.round(performance.now() - startedAt) }
}
