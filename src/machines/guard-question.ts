import type { Localized } from '../domain/language.ts'
import { REASONS, type Why } from '../domain/reasons.ts'
import { redact } from '../domain/redaction.ts'
import { type Facts, guardedFinding } from './facts.ts'

const NOT_READ: Localized = { en: 'This call could not be read to its end.', zh: '无法完整读取这次调用。' }

const WOULD_LOSE_FILES: Localized = {
  en: 'This overwrites, moves or deletes something that is not saved, so it could not be undone.',
  zh: '这会覆盖、移动或删除没有保存的内容，因此无法撤销。',
}

const matchesRule = (rule: string): Localized => ({
  en: `This matches the always-ask rule "${rule}".`,
  zh: `匹配总是询问规则“${rule}”。`,
})

/** Why the guard asks about a call, in the words that the host's own panel shows. */
export function causeOfGuardQuestion(facts: Facts, why: Why): Localized {
  if (why !== 'isGuarded') return REASONS[why].sentence
  // Whether the files can be saved is not looked up for a call that asks in any case, so a loss is the last cause.
  const { askRule, incomplete } = facts.classification ?? {}
  const finding = guardedFinding(facts)
  if (finding) return finding.message
  if (askRule !== undefined) return matchesRule(redact(askRule))
  return incomplete ? NOT_READ : WOULD_LOSE_FILES
}
