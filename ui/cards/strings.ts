import { strings } from '../i18n.ts'

export const t = strings({
  reviewing: { en: 'AI reviewing', zh: 'AI 审核中' },
  elapsed: (seconds: number) => ({ en: `${seconds} s`, zh: `${seconds} 秒` }),
  askNow: { en: 'Ask me now', zh: '直接问我' },
  waiting: { en: 'Waiting for you', zh: '等你决定' },
  fault: (cause: string) => ({ en: `Something failed: ${cause}`, zh: `出现故障：${cause}` }),
  decision: { en: 'Before you decide', zh: '请先确认' },
  lines: (count: number) => ({ en: `${count} lines`, zh: `共 ${count} 行` }),
  notifyMe: { en: 'Allow notifications in this browser', zh: '允许此浏览器发送通知' },
  collapse: { en: 'Collapse', zh: '收起' },
  expand: { en: 'Expand', zh: '展开' },
  noDiff: (reason: string) => ({ en: `No diff to show. ${reason}`, zh: `无法显示差异。${reason}` }),
  partial: { en: 'This is only the start of the request.', zh: '这里只显示了请求的开头部分。' },
  others: { en: 'Other sessions', zh: '其他会话' },
  open: (title: string) => ({ en: `Open ${title}`, zh: `打开“${title}”` }),
  moreSessions: (count: number) => ({ en: `and ${count} more`, zh: `另有 ${count} 个会话` }),
  countWaiting: (count: number) => ({ en: `${count} waiting for you`, zh: `${count} 个等你决定` }),
  countPassed: (count: number) => ({ en: `${count} passed`, zh: `${count} 个自动放行` }),
  countAllowed: (count: number) => ({ en: `${count} allowed`, zh: `${count} 个已允许` }),
  countStopped: (count: number) => ({ en: `${count} not allowed`, zh: `${count} 个未放行` }),
})
