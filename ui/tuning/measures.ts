import { PROMPT_CAUSES, type PromptCause, type Tally } from '../../src/domain/tuning.ts'
import type { Tone } from '../kit/tone.ts'
import { t } from './strings.ts'

export interface Part {
  label: string
  tone: Tone
  valueIn(tally: Tally): number
  /** Whether the part is a guess, because it depends on replies that the model never gave. */
  uncertain?: boolean
}

/** One group of bars. The number beside a bar is the sum of its certain parts, and the uncertain ones follow as `+N`. */
export interface Measure {
  title: string
  parts: Part[]
}

const CAUSE_TONES: Record<PromptCause, Tone> = { asked: 'blue', failed: 'violet', budget: 'yellow', breaker: 'red' }

const known = (valueIn: Part['valueIn']): Part => ({ label: t.known, tone: 'green', valueIn })
const uncertain = (label: string, valueIn: Part['valueIn']): Part => ({
  label,
  tone: 'neutral',
  valueIn,
  uncertain: true,
})

/** `newCalls` and `newTokens` are estimates for calls that were never made, so they are kept apart from the rest. */
export function measures(): Measure[] {
  const causes = PROMPT_CAUSES.map((cause): Part => ({
    label: t[cause],
    tone: CAUSE_TONES[cause],
    valueIn: ({ promptsBy }) => promptsBy[cause],
  }))
  return [
    { title: t.prompts, parts: [...causes, uncertain(t.unknown, ({ unknown }) => unknown)] },
    {
      title: t.calls,
      parts: [known(({ calls, newCalls }) => calls - newCalls), uncertain(t.newCalls, ({ newCalls }) => newCalls)],
    },
    {
      title: t.tokens,
      parts: [
        known(({ tokens, newTokens }) => tokens - newTokens),
        uncertain(t.estimated, ({ newTokens }) => newTokens),
      ],
    },
  ]
}
