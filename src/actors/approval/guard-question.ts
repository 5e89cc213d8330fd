import { goesTo, GUARD_TITLE } from '../../domain/guard.ts'
import type { Language, Localized } from '../../domain/language.ts'
import { REASONS } from '../../domain/reasons.ts'
import { redact } from '../../domain/redaction.ts'
import { destinationsOf } from '../../domain/risk.ts'
import type { Asking } from '../../machines/approval-context.ts'
import { concernsGuard, guardedFinding, mayBeDenied, needsReview, reviewedFinding } from '../../machines/facts.ts'
import { assessmentOf } from './views.ts'

// Why the guard asks about a call, in the words that the host's own panel shows.

const NOT_READ: Localized = { en: 'This call could not be read to its end.', zh: '无法完整读取这次调用。' }

const WOULD_LOSE_FILES: Localized = {
  en: 'This overwrites, moves or deletes something that is not saved, so it could not be undone.',
  zh: '这会覆盖、移动或删除没有保存的内容，因此无法撤销。',
}

const UNKNOWN_TOOL: Localized = { en: 'This tool does more than read.', zh: '这个工具不只是读取。' }

const matchesRule = (rule: string): Localized => ({
  en: `This matches the always-ask rule "${rule}".`,
  zh: `匹配总是询问规则“${rule}”。`,
})

type StoppedCall = Omit<Asking, 'id'>

function causeOf(asking: StoppedCall): Localized {
  const { classification, why = 'hasFault' } = asking
  if (mayBeDenied(asking)) return REASONS.mayBeDenied.sentence
  if (!concernsGuard(asking)) {
    const isAboutRefusal = REASONS[why].aiSource === 'rejected-before'
    if (needsReview(asking) && !isAboutRefusal) return reviewedFinding(asking)?.message ?? UNKNOWN_TOOL
    return REASONS[why].sentence
  }
  // Whether the files can be saved is not looked up for a call that asks in any case, so a loss is the last cause.
  const finding = guardedFinding(asking)
  if (finding) return finding.message
  if (classification?.askRule !== undefined) return matchesRule(redact(classification.askRule))
  return classification?.incomplete ? NOT_READ : WOULD_LOSE_FILES
}

export function guardReasonOf(asking: StoppedCall, language: Language): string {
  const places = destinationsOf(assessmentOf(asking).findings)
  const where = places.length > 0 ? (language === 'en' ? ' ' : '') + goesTo(places)[language] : ''
  return GUARD_TITLE[language] + causeOf(asking)[language] + where
}
