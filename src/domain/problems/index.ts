import { localizeCause } from '../causes.ts'
import type { Language } from '../language.ts'
import { redact } from '../redaction.ts'
import type { Problem } from '../wire.ts'
import { CHANGE_PROBLEMS } from './checkpoints.ts'
import { HOST_PROBLEMS } from './host.ts'
import { PROFILE_PROBLEMS } from './profile.ts'
import { REVIEW_PROBLEMS } from './review.ts'
import { RULES_PROBLEMS } from './rules.ts'
import { STORAGE_PROBLEMS } from './storage.ts'

/** Everything that the status can report, each with what to do about it. */
const PROBLEMS = {
  ...STORAGE_PROBLEMS,
  ...CHANGE_PROBLEMS,
  ...REVIEW_PROBLEMS,
  ...RULES_PROBLEMS,
  ...HOST_PROBLEMS,
  ...PROFILE_PROBLEMS,
}

type ProblemId = keyof typeof PROBLEMS

export const PROBLEM_IDS = Object.keys(PROBLEMS)

/** Builds a problem from its texts. Each detail is masked, since it may quote a file or a provider's error. */
export function problem<Id extends ProblemId>(id: Id, ...details: Parameters<(typeof PROBLEMS)[Id]>): Problem {
  const textsOf = PROBLEMS[id] as (...details: unknown[]) => Omit<Problem, 'id'>
  const textsIn = (language: Language): Omit<Problem, 'id'> =>
    textsOf(
      ...details.map((detail: unknown) =>
        typeof detail === 'string' ? localizeCause(redact(detail))[language] : detail,
      ),
    )
  const [en, zh] = [textsIn('en'), textsIn('zh')]
  return { id, ...en, message: { en: en.message.en, zh: zh.message.zh } }
}
