import type { Localized } from '../../src/domain/language.ts'
import type { AiSource, Row } from '../../src/domain/row.ts'
import { say } from '../i18n.ts'

/** Each reads right both while a request waits and afterwards. */
const SENTENCES: Record<AiSource, Localized> = {
  ai: { en: 'The AI reviewed this request.', zh: 'AI 已审核这个请求。' },
  cache: { en: 'The AI’s earlier verdict on the same operation was reused.', zh: '沿用了 AI 此前对同一操作的结论。' },
  'not-needed': { en: 'It was settled before the AI was needed.', zh: '还没轮到 AI 就已有结果。' },
  'hard-risk': { en: 'A hard risk always goes to you, never to the AI.', zh: '高危操作一律由你决定，不交给 AI。' },
  'script-risk': {
    en: 'A script that it runs deletes files or cannot be read, so the AI does not judge it.',
    zh: '它运行的脚本会删除文件或含有无法识别的内容，因此不交给 AI。',
  },
  tier: {
    en: 'The AI does not judge this tool, or an ask that the guard or another plugin raised on purpose.',
    zh: '这类工具，以及工作区防护或其他插件特意发起的询问，都不交给 AI。',
  },
  requester: {
    en: 'Your settings keep the AI out of turns begun by this kind of requester.',
    zh: '按你的设置，这类发起方的请求不交给 AI。',
  },
  'ask-rule': { en: 'It matches one of your always-ask rules.', zh: '命中了你设置的“总是询问”规则。' },
  'rejected-before': {
    en: 'You said no to this operation before, or to another in the same turn, so the AI stays out.',
    zh: '你拒绝过这个操作，或在同一回合拒绝过别的操作，因此不交给 AI。',
  },
  disabled: { en: 'AI review is turned off.', zh: 'AI 审核已关闭。' },
  paused: { en: 'Automatic approval is paused.', zh: '自动审批已暂停。' },
  'too-long': {
    en: 'The AI cannot be shown the whole request: it is too long, or masking secrets would hide part of it.',
    zh: '请求太长，或脱敏后无法完整呈现；AI 看不全就不审核。',
  },
  'sandbox-jump': {
    en: 'Only you can allow a jump from read-only straight to full access.',
    zh: '从只读直接提升到完全访问，只能由你批准。',
  },
  budget: { en: 'The session’s budget of AI calls is spent for the moment.', zh: '本会话的 AI 调用预算暂时用完了。' },
  breaker: { en: 'The model is being rested after several failures in a row.', zh: '模型连续失败，已暂时熔断。' },
  unavailable: { en: 'AI review was not available.', zh: 'AI 审核暂不可用。' },
  timeout: { en: 'The AI did not answer in time.', zh: 'AI 没有在时限内答复。' },
  error: { en: 'The call to the model failed.', zh: '模型调用失败。' },
  unparsed: { en: 'The AI’s reply was no valid verdict.', zh: 'AI 的回复不是有效的结论。' },
  aborted: { en: 'The review was skipped or stopped before its verdict.', zh: '审核在得出结论前被跳过或中止。' },
}

/** For the branches of the statechart that say more than their `aiSource`. */
const BY_BRANCH: Partial<Record<string, Localized>> = {
  wasRaisedOnPurpose: {
    en: 'The workspace guard or another plugin asked on purpose, so only you can answer.',
    zh: '这是工作区防护或其他插件特意发起的询问，只能由你决定。',
  },
  isMemoryTier: {
    en: 'The AI does not judge changes to files, or code to run.',
    zh: '修改文件和运行代码不交给 AI 审核。',
  },
  isHumanTier: { en: 'This tool always asks you.', zh: '这个工具总是由你决定。' },
  wasRefused: {
    en: 'You said no to this operation before, so it asks until you approve it.',
    zh: '你拒绝过这个操作，再次批准之前都会询问你。',
  },
  wasRefusedThisTurn: {
    en: 'You said no earlier in this turn, so the AI stays out of the rest.',
    zh: '你在本回合拒绝过请求，之后的请求不再交给 AI。',
  },
  hasNoTarget: { en: 'The request names nothing that the AI could review.', zh: '请求中没有可供 AI 审核的内容。' },
}

/** Whether the AI looked, or why not; empty while that is open. */
export function aiSourceSentence({ aiSource, trace }: Pick<Row, 'trace'> & { aiSource?: AiSource }): string {
  const branch = trace.find(({ state }) => state === 'asking')?.why ?? ''
  return aiSource ? say(BY_BRANCH[branch] ?? SENTENCES[aiSource]) : ''
}
