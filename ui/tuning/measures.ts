import { PROMPT_CAUSES, type PromptCause, type Tally } from '../../src/domain/tuning.ts'
import type { Tone } from '../kit/tone.ts'
import { t } from './strings.ts'

export interface Part {
  label: string
  tone: Tone
  of(tally: Tally): number
  /** It rests on replies that the model never gave. */
  uncertain?: boolean
}

/** One group of bars. Its figure is the certain parts, with the uncertain ones added apart. */
export interface Measure {
  title: string
  parts: Part[]
}

const CAUSE_TONES: Record<PromptCause, Tone> = { asked: 'blue', failed: 'violet', budget: 'yellow', breaker: 'red' }

const known = (of: Part['of']): Part => ({ label: t.known, tone: 'green', of })
const uncertain = (label: string, of: Part['of']): Part => ({ label, tone: 'neutral', of, uncertain: true })

export function measures(): Measure[] {
  const causes = PROMPT_CAUSES.map((cause): Part => ({
    label: t[cause],
    tone: CAUSE_TONES[cause],
    of: ({ promptsBy }) => promptsBy[cause],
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
