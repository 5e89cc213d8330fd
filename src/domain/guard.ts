import type { Localized } from './language.ts'
import { isOutward, type Finding, type FindingClass } from './risk.ts'
import type { Settings } from './settings/schema.ts'

/** Every question that the guard raises begins with this. */
export const GUARD_TITLE: Localized = { en: 'Workspace guard: ', zh: '工作区防护：' }

export const NO_LONGER_UNDOABLE: Localized = {
  en: 'You allowed this as something that can be undone, and that no longer holds. It has not run yet.',
  zh: '你允许时它还可以撤销，但现在已经不能了。它尚未运行。',
}

/** Whether the workspace guard, at this level, protects more than the plugin itself. */
export const guardsAgainstDamage = (level: Settings['guard']): boolean => level !== 'off' && level !== 'self'

/** Whether the workspace guard, at this level, asks the person about a finding. `recoverable` is said of the whole call. */
export function guardsAgainst(level: Settings['guard'], finding: Finding, recoverable: boolean): boolean {
  if (isOutward(finding)) return finding.exposure === 'sent' && guardsAgainstDamage(level)
  switch (level) {
    case 'off':
      return false
    case 'self':
      return finding.class === 'self'
    case 'damage':
      if (finding.class === 'delete' || finding.class === 'discard') return !recoverable
      return finding.class === 'self' || finding.class === 'batch'
    case 'irreversible':
      return finding.class !== 'opaque' && !finding.namedFilesOnly
    case 'all':
      return true
  }
}

const REVIEWED_CLASSES: FindingClass[] = ['outward', 'system', 'remote-exec', 'opaque']

/** Whether a finding cannot be taken back but may well be wanted, which only the user's messages can tell. */
export const isWorthReview = (finding: Finding): boolean =>
  REVIEWED_CLASSES.includes(finding.class) || finding.exposure === 'printed'

/** The two options of a question that the guard asks where the host asks nothing. */
export const GUARD_OPTIONS = {
  allow: { en: 'Allow once', zh: '允许一次' },
  reject: { en: 'Reject', zh: '拒绝' },
} satisfies Record<string, Localized>

/** The id of such a question, by which the panel tells which approval it is about. */
export const questionIdOf = (approvalId: string): string => `review-hub:${approvalId}`

export const GOES_TO: Localized = { en: 'Goes to', zh: '发往' }

export const goesTo = (places: string[]): Localized => ({
  en: `${GOES_TO.en}: ${places.join(', ')}`,
  zh: `${GOES_TO.zh}：${places.join('、')}`,
})

export function subagentName(label: string | undefined): Localized {
  return label ? { en: `Subagent “${label}”`, zh: `子智能体“${label}”` } : { en: 'A subagent', zh: '子智能体' }
}

export const STILL_GUARDED: Localized = {
  en: 'DSH asks nothing under Full access, but the guard is still on: what cannot be undone goes to the AI or to you.',
  zh: '完全访问下 DSH 不会询问，但防护仍然开启：无法撤销的操作会交给 AI 审核或由你决定。',
}
