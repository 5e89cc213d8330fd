import { strings } from '../i18n.ts'
import { formatNumber } from '../kit/format.ts'

export const t = strings({
  search: { en: 'Search commands, paths, reasons', zh: '搜索命令、路径或理由' },
  decider: { en: 'Decided by', zh: '决定者' },
  anyDecider: { en: 'Anyone', zh: '全部决定者' },
  outcome: { en: 'Outcome', zh: '结果' },
  anyOutcome: { en: 'Any outcome', zh: '全部结果' },
  'allowed-once': { en: 'Allowed', zh: '已允许' },
  rejected: { en: 'Rejected', zh: '已拒绝' },
  cancelled: { en: 'Cancelled', zh: '已取消' },
  unavailable: { en: 'Unanswered', zh: '无人应答' },
  export: { en: 'Export', zh: '导出' },
  exportSession: (format: string) => ({ en: `This session as ${format}`, zh: `当前会话（${format}）` }),
  exportAll: (format: string) => ({ en: `All sessions as ${format}`, zh: `全部会话（${format}）` }),
  list: { en: 'Approvals, newest first', zh: '审批记录，最新的在前' },
  empty: { en: 'No approvals yet', zh: '还没有审批记录' },
  emptyHelp: {
    en: 'Each time the agent needs approval, who decided and why is recorded here.',
    zh: '智能体每次申请审批，由谁决定、为什么，都会记在这里。',
  },
  noMatch: { en: 'Nothing matches', zh: '没有符合条件的记录' },
  searchAll: { en: 'Search all sessions, and their names', zh: '在全部会话及其名称中搜索' },
  reset: { en: 'Clear search and filters', zh: '清除搜索和筛选' },
  divider: { en: 'New above, seen below', zh: '以上是新记录' },
  succeeded: { en: 'Succeeded', zh: '成功' },
  failed: { en: 'Failed', zh: '失败' },
  background: { en: 'Went on in the background', zh: '转入后台继续运行' },
  exitCode: (code: number) => ({ en: `exit code ${code}`, zh: `退出码 ${code}` }),
  callFailed: { en: 'Call failed', zh: '调用失败' },
  note: (text: string) => ({ en: `Your note: ${text}`, zh: `你的留言：${text}` }),
  cut: (shown: number, total: number) => ({
    en: `The record keeps the first ${formatNumber(shown)} of ${formatNumber(total)} characters.`,
    zh: `共 ${formatNumber(total)} 个字符，记录只保留前 ${formatNumber(shown)} 个。`,
  }),
  tokens: (input: number, output: number, cached: number) => ({
    en: `tokens: ${formatNumber(input)} in, ${formatNumber(output)} out, ${formatNumber(cached)} from cache`,
    zh: `token：输入 ${formatNumber(input)}，输出 ${formatNumber(output)}，缓存读取 ${formatNumber(cached)}`,
  }),
  took: (duration: string) => ({ en: `after ${duration}`, zh: `用时 ${duration}` }),
})
