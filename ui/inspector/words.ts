import type { ApprovalState } from '../../src/domain/approval.ts'
import type { Localized } from '../../src/domain/language.ts'
import { say } from '../i18n.ts'

const STATE_NAMES: Record<ApprovalState, Localized> = {
  classifying: { en: 'Classify', zh: '识别风险' },
  screening: { en: 'Check risks', zh: '风险筛查' },
  recalling: { en: 'Read memory', zh: '读取记忆' },
  matching: { en: 'Choose a route', zh: '选择去向' },
  reviewing: { en: 'AI review', zh: 'AI 审核' },
  confirming: { en: 'Check for a No', zh: '复查拒绝' },
  deciding: { en: 'Decide', zh: '自动决定' },
  committing: { en: 'Save decision', zh: '保存决定' },
  asking: { en: 'Ask you', zh: '询问你' },
  recording: { en: 'Save answer', zh: '保存答复' },
  done: { en: 'Done', zh: '完成' },
}

/** One sentence for each `why` of the statechart. */
export const REASONS: Record<string, Localized> = {
  classified: { en: 'The call was checked against the risk rules.', zh: '已按风险规则检查这次调用。' },
  isHardRisk: { en: 'It has a hard risk, which only you can allow.', zh: '属于高危操作，只能由你批准。' },
  matchesAskRule: { en: 'One of your always-ask rules matches.', zh: '命中了你的“总是询问”规则。' },
  hasFault: { en: 'A fault rules out an automatic answer.', zh: '出现故障，不能自动处理。' },
  noHardRisk: { en: 'No risk or rule holds it back.', zh: '没有被风险或规则拦下。' },
  recalled: { en: 'Your earlier answers were looked up.', zh: '已查到你此前的答复。' },
  isPaused: { en: 'Every request goes to you while the plugin is paused.', zh: '暂停期间，所有请求都交给你。' },
  wasRaisedOnPurpose: {
    en: 'The guard or another plugin asked on purpose.',
    zh: '这是工作区防护或其他插件特意发起的询问。',
  },
  isRequesterOff: { en: 'This kind of requester always asks you.', zh: '这类发起方的请求总是询问你。' },
  isHumanTier: { en: 'This tool always asks you.', zh: '这个工具总是询问你。' },
  wasRefused: { en: 'You said no to this operation before.', zh: '你此前拒绝过这个操作。' },
  isLearned: { en: 'You have approved this operation often enough.', zh: '这个操作你已批准足够多次。' },
  hasFilePass: { en: 'You have approved enough changes to this file.', zh: '这个文件的修改你已批准足够多次。' },
  isScriptRisk: {
    en: 'A script that it runs deletes files or cannot be read.',
    zh: '它运行的脚本会删除文件，或有无法识别的内容。',
  },
  isMemoryTier: {
    en: 'This tool can be learned, but the AI does not judge it.',
    zh: '这个工具可以记忆，但不交给 AI。',
  },
  isRequesterStrict: { en: 'This kind of requester gets no AI review.', zh: '这类发起方的请求不交给 AI。' },
  isAiDisabled: { en: 'You have turned AI review off.', zh: '你已关闭 AI 审核。' },
  wasRefusedThisTurn: { en: 'You said no to something in the same turn.', zh: '你在同一回合拒绝过别的请求。' },
  isSandboxJump: { en: 'It jumps from read-only straight to full access.', zh: '它要从只读直接提升到完全访问。' },
  cannotBeShownWhole: { en: 'The AI cannot be shown all of it.', zh: '无法把完整的请求交给 AI。' },
  hasNoTarget: { en: 'It names no command or file to review.', zh: '请求中没有可供审核的命令或文件。' },
  aiMayLook: { en: 'Nothing else decides it, so the AI may look.', zh: '前面的条件都不符合，交给 AI 审核。' },
  aiAllows: { en: 'The AI allows it.', zh: 'AI 同意放行。' },
  aiRefuses: { en: 'The AI refuses it, under “Approve for me”.', zh: 'AI 在“帮我批准”下拒绝了它。' },
  aiDoesNotAllow: { en: 'No allow came from the AI.', zh: 'AI 没有放行。' },
  timedOut: { en: 'The review took too long, its wait included.', zh: '审核连同排队耗时过长。' },
  skipped: { en: 'You chose “Ask me now”.', zh: '你选择了“直接问我”。' },
  wasRefusedMeanwhile: { en: 'You said no while the AI was thinking.', zh: 'AI 审核期间，你作出了拒绝。' },
  confirmed: { en: 'No refusal came from you meanwhile.', zh: '这期间你没有作出拒绝。' },
  isWatching: { en: 'Watch mode notes the verdict and asks you.', zh: '观察模式只记下结论，仍然询问你。' },
  decided: { en: 'It is decided without you.', zh: '无需询问，直接决定。' },
  answered: { en: 'The host gave its answer.', zh: '宿主返回了答复。' },
  cancelled: {
    en: 'The turn was stopped, or another plugin answered first.',
    zh: '回合被中止，或其他插件已先行答复。',
  },
  failed: { en: 'This step failed.', zh: '这一步出错了。' },
  recorded: { en: 'Its row went to the ledger.', zh: '已写入审批记录。' },
}

/** A row written by another version may hold names that this one does not know; they show as they are. */
function wordsFor(table: Partial<Record<string, Localized>>, name: string): string {
  const words = Object.hasOwn(table, name) ? table[name] : undefined
  return words ? say(words) : name
}

export const stateName = (state: string): string => wordsFor(STATE_NAMES, state)
export const reasonOf = (why = ''): string => wordsFor(REASONS, why)
