import { localizeCause } from './causes.ts'
import type { Language, Localized } from './language.ts'
import { REASONS, whyOf } from './reasons.ts'
import { RULES_FILE } from './risk.ts'
import type { Row } from './row.ts'

// Whoever refused a call, the host tells the agent that the user did, and no reason or note can go with an answer.
// These texts put that right.

const BY_MODEL: Localized = {
  en: 'Refused by the reviewing model ("Approve for me").',
  zh: '已被审核模型拒绝（帮我批准）。',
}
const BY_RULE: Localized = {
  en: `Refused by a rule in this project's ${RULES_FILE}. Do not try to reach the same result another way. The rule:`,
  zh: `已被本项目 ${RULES_FILE} 中的规则拒绝，请不要换一种方式达到同样的结果。规则：`,
}
const RULE_REASON: Localized = { en: 'Its reason:', zh: '理由：' }
const BY_USER: Localized = { en: 'The user refused this call, and wrote:', zh: '用户拒绝了这次调用，并留言：' }
const WITH_A_YES: Localized = { en: 'The user allowed this call, and wrote:', zh: '用户允许了这次调用，并留言：' }
const UNANSWERED: Localized = {
  en: "This call did not run. It needs a person's approval, and nobody can be asked in this session. Why it needs one, in the words that a person would be shown:",
  zh: '这次调用没有执行：它需要真人批准，而本会话无人可问。需要批准的原因（原本会这样告诉用户）：',
}
const WIDER_SANDBOX: Localized = { en: 'It asks for a wider sandbox.', zh: '它申请更大的沙箱权限。' }
const WHAT_NEXT: Localized = {
  en: 'Take another way that needs no approval, or stop and report what is left to do.',
  zh: '请改用不需要批准的做法，或停下来说明还剩什么没做。',
}

/** Why a call needed a person. */
export function refusalCausesOf(row: Row, language: Language): (string | undefined)[] {
  const why = whyOf(row)
  // The host refused such a call itself, so all that is known is what it asked for.
  if (why === 'neverReachedUs') return [row.sandboxMode ? WIDER_SANDBOX[language] : row.reason]
  const causes = [row.aiError, row.fault].map((cause) => cause && localizeCause(cause)[language])
  return [REASONS[why].sentence[language], row.findings[0]?.message[language], row.askRule, row.aiReason, ...causes]
}

function partsOf(row: Row, language: Language): (string | undefined)[] {
  const { decidedBy, outcome, denyRule, note } = row
  if (outcome === 'allowed-once' || outcome === 'cancelled') return []
  if (decidedBy === 'ai') return [BY_MODEL[language], row.aiReason]
  if (denyRule) {
    const reason = denyRule.reason && `${RULE_REASON[language]} ${JSON.stringify(denyRule.reason)}`
    return [BY_RULE[language], `${JSON.stringify(denyRule.pattern)}.`, reason]
  }
  const askedNobody = decidedBy === 'rule' || decidedBy === 'fallback'
  if (askedNobody) return [UNANSWERED[language], ...refusalCausesOf(row, language), WHAT_NEXT[language]]
  return note ? [BY_USER[language], note] : []
}

/** What the agent is told about a refused call, or `undefined` where the host's own text is right. */
export function refusalTextOf(row: Row, language: Language): string | undefined {
  return partsOf(row, language).filter(Boolean).join(' ') || undefined
}

/** What the agent is told of a note that came with a Yes. It names the call, since one reply can make several. */
export function allowNoteOf({ note = '', toolName, argsSummary }: Row, language: Language): string {
  return `${toolName}: ${argsSummary}\n${WITH_A_YES[language]} ${note}`
}
