import type { ApprovalState } from '../../src/domain/approval.ts'
import type { Localized } from '../../src/domain/language.ts'
import { verdictLabel } from '../../src/domain/row-labels.ts'
import { LABEL_SENTENCES } from '../../src/machines/steps.ts'
import type { Approval } from '../approval/words.ts'
import { say } from '../i18n.ts'

const STATE_NAMES: Record<ApprovalState, Localized> = {
  classifying: { en: 'Classify', zh: '识别风险' },
  guarding: { en: 'Workspace guard', zh: '工作区防护' },
  screening: { en: 'Check risks', zh: '风险筛查' },
  recalling: { en: 'Read memory', zh: '读取记忆' },
  matching: { en: 'Choose a route', zh: '选择去向' },
  reviewing: { en: 'AI review', zh: 'AI 审核' },
  confirming: { en: 'Check again', zh: '再次核对' },
  deciding: { en: 'Decide', zh: '自动决定' },
  committing: { en: 'Save decision', zh: '保存决定' },
  asking: { en: 'Ask you', zh: '询问你' },
  recording: { en: 'Save answer', zh: '保存答复' },
  done: { en: 'Done', zh: '完成' },
}

/** A row written by another version may hold names that this one does not know; they show as they are. */
function translate(table: Partial<Record<string, Localized>>, name: string): string {
  const words = Object.hasOwn(table, name) ? table[name] : undefined
  return words ? say(words) : name
}

export const stateName = (state: string): string => translate(STATE_NAMES, state)
export const reasonOf = (why = ''): string => translate(LABEL_SENTENCES, why)

const ANSWERS: Partial<Record<string, Localized>> = {
  'allowed-once': { en: 'You allowed it.', zh: '你允许了它。' },
  rejected: { en: 'You rejected it.', zh: '你拒绝了它。' },
}

/** The chart has one branch for every answer, but one approval's path can say who gave which. */
export function reasonOnPath(approval: Approval, why: string | undefined): string {
  if (why !== 'answered' || !('outcome' in approval)) return reasonOf(why)
  const { en, zh } = verdictLabel(approval)
  const own = approval.decidedBy === 'human' ? ANSWERS[approval.outcome] : undefined
  return say(own ?? { en: `${en}.`, zh: `${zh}。` })
}
