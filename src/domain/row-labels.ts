import type { Localized } from './language.ts'
import type { Row } from './row.ts'

// The short labels that the panel shows on a row. They are here so that a search can find a row by them.

const CANCELLED = { en: 'Cancelled', zh: '已取消' }
const UNANSWERED = { en: 'Nobody answered', zh: '无人应答' }
const YOU_REJECTED = { en: 'You rejected', zh: '你已拒绝' }

/** Each has the label of an allowed row, then that of a rejected one. */
const VERDICTS = {
  memory: [{ en: 'Memory passed', zh: '记忆已放行' }, YOU_REJECTED],
  grant: [{ en: 'Grant passed', zh: '授权已放行' }, YOU_REJECTED],
  rule: [UNANSWERED, { en: 'Rule refused', zh: '规则已拒绝' }],
  ai: [
    { en: 'AI passed', zh: 'AI 已放行' },
    { en: 'AI refused', zh: 'AI 已拒绝' },
  ],
  human: [{ en: 'You allowed', zh: '你已允许' }, YOU_REJECTED],
  humanAfterAi: [
    { en: 'AI asked, you allowed', zh: 'AI 转交，你已允许' },
    { en: 'AI asked, you rejected', zh: 'AI 转交，你已拒绝' },
  ],
  external: [
    { en: 'Another plugin allowed', zh: '其他插件已允许' },
    { en: 'Another plugin rejected', zh: '其他插件已拒绝' },
  ],
  fallback: [UNANSWERED, { en: 'DSH refused', zh: 'DSH 已拒绝' }],
} satisfies Record<string, [Localized, Localized]>

/** Says in a few words who decided what. */
export function verdictLabel({ decidedBy, outcome, aiDecision }: Row): Localized {
  if (outcome === 'cancelled') return CANCELLED
  if (outcome === 'unavailable') return UNANSWERED
  const [ifAllowed, ifRejected] = VERDICTS[decidedBy === 'human' && aiDecision === 'ask' ? 'humanAfterAi' : decidedBy]
  return outcome === 'rejected' ? ifRejected : ifAllowed
}

export const ROW_BADGES = {
  risky: { en: 'Risky', zh: '有风险' },
  hardRisk: { en: 'Hard risk', zh: '高危操作' },
  outward: { en: 'Outward', zh: '对外操作' },
  fault: { en: 'Fault', zh: '故障' },
} satisfies Record<string, Localized>
