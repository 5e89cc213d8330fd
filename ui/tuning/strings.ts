import { plural, strings } from '../i18n.ts'
import { formatNumber } from '../kit/format.ts'

export const t = strings({
  limits: { en: 'Limits to try', zh: '试算参数' },
  limitsHelp: { en: 'Nothing changes until you apply them.', zh: '点击“应用”之前不会改动任何设置。' },
  backTo: (value: string) => ({ en: `Back to ${value}`, zh: `恢复为 ${value}` }),
  apply: { en: 'Apply', zh: '应用' },
  applied: {
    en: 'Applied to all sessions. Calls already made count against the new budget, and an open breaker stays open.',
    zh: '已应用到所有会话。已发生的调用仍计入新的预算，已熔断的模型不会提前启用。',
  },
  overridden: (names: string) => ({
    en: `This session keeps its own value of: ${names}.`,
    zh: `本会话单独设置了${names}，仍以它自己的值为准。`,
  }),
  effect: { en: 'Replay result', zh: '试算结果' },
  fromLedger: (requests: number, since: string) => ({
    en: `${plural(requests, 'request')} reached AI review since ${since}, in all sessions.`,
    zh: `自 ${since} 起，所有会话共有 ${formatNumber(requests)} 个请求进入 AI 审核。`,
  }),
  truncated: (rows: number) => ({
    en: `Only the newest ${plural(rows, 'row')} are replayed.`,
    zh: `只回放了最近的 ${formatNumber(rows)} 条记录。`,
  }),
  otherPrompts: (count: number) => ({
    en: `Not counted: ${plural(count, 'prompt')} that no limit changes, such as hard risks.`,
    zh: `另有 ${formatNumber(count)} 次询问（如高危操作）与这些参数无关，未计入。`,
  }),
  overriding: (count: number) => ({
    en: `Sessions replayed with limits of their own: ${count}.`,
    zh: `有 ${count} 个会话按各自单独设置的参数回放。`,
  }),
  example: { en: 'Built-in example, not your traffic', zh: '内置示例，并非你的记录' },
  noLedger: { en: 'None of your requests has reached AI review yet.', zh: '你还没有请求进入过 AI 审核。' },
  traffic: { en: 'Traffic', zh: '回放内容' },
  ledger: { en: 'Your ledger', zh: '我的记录' },
  again: { en: 'Replay with the latest rows', zh: '用最新记录重新试算' },
  recorded: { en: 'Recorded', zh: '实际' },
  now: { en: 'Now', zh: '当前' },
  proposed: { en: 'Proposed', zh: '调整后' },
  prompts: { en: 'Prompts', zh: '询问次数' },
  calls: { en: 'AI calls', zh: 'AI 调用' },
  tokens: { en: 'Tokens', zh: 'Token 用量' },
  asked: { en: 'The AI asked', zh: 'AI 转交' },
  failed: { en: 'No verdict', zh: '没有结论' },
  budget: { en: 'Budget spent', zh: '预算用完' },
  breaker: { en: 'Breaker open', zh: '熔断' },
  unknown: { en: 'Answer unknown', zh: '结果未知' },
  known: { en: 'Known', zh: '已知' },
  newCalls: { en: 'New calls', zh: '新增调用' },
  estimated: { en: 'Estimated for new calls', zh: '新增调用（估算）' },
  unknownHelp: (count: number) => ({
    en: `${plural(count, 'request')} would newly reach the model. Its answer is unknown, so they are counted apart.`,
    zh: `有 ${formatNumber(count)} 个请求会新交给模型。无法得知它会如何答复，因此单独计数。`,
  }),
  suggestion: (budget: number, window: string) => ({
    en: `The smallest budget that adds no prompts is ${plural(budget, 'call')} in ${window}.`,
    zh: `不会带来额外询问的最小预算是每 ${window} ${budget} 次。`,
  }),
  noSuggestion: {
    en: 'Even the largest budget runs out in this window; try a shorter one.',
    zh: '在这个窗口下，最大的预算也不够用，请试试更短的窗口。',
  },
  useIt: { en: 'Try it', zh: '试一试' },
})
