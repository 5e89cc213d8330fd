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
  enlarge: { en: 'Enlarge', zh: '放大' },
  shrink: { en: 'Shrink, to answer', zh: '还原，以便作答' },
  granted: { en: 'Grant saved', zh: '授权已保存' },
  remembered: { en: 'Now remembered', zh: '已记住' },
  rememberedHelp: {
    en: 'Exactly this operation passes by itself for the rest of this session.',
    zh: '本会话中，完全相同的操作今后会自动放行。',
  },
  lastApproval: {
    en: 'If you allow this once more, it is remembered for the rest of this session.',
    zh: '再允许一次，本会话中就会记住这个操作。',
  },
  grantedNow: {
    en: 'You have since granted this, which holds for later requests.',
    zh: '你随后已授权这类操作，授权对之后的请求生效。',
  },
  reveal: { en: 'Show masked text', zh: '显示被遮盖的内容' },
  mask: { en: 'Mask it again', zh: '重新遮盖' },
  notWaiting: { en: 'This request is no longer waiting.', zh: '这个请求已不在等待中。' },
  note: { en: 'Note for the agent', zh: '给智能体的留言' },
  notePlaceholder: { en: 'Tell the agent something', zh: '给智能体留言' },
  noteGoesWithEither: {
    en: 'The agent gets the note with either answer.',
    zh: '无论允许还是拒绝，智能体都会收到留言。',
  },
  enterRejects: { en: 'Enter rejects.', zh: '按回车即拒绝。' },
  rejectWithNote: { en: 'Reject with note', zh: '留言并拒绝' },
  thenAllow: { en: 'The grant is saved when you allow the request below.', zh: '在下方允许这个请求后，授权才会保存。' },
  partial: { en: 'This is only the start of the request.', zh: '这里只显示了请求的开头部分。' },
  others: { en: 'Other sessions', zh: '其他会话' },
  waitingElsewhere: (count: number, title: string) =>
    count === 1
      ? { en: `Also waiting in another session: ${title}`, zh: `另一个会话也在等你决定：${title}` }
      : {
          en: `Also waiting in ${count} other sessions: ${title}, …`,
          zh: `另有 ${count} 个会话在等你决定：${title} 等`,
        },
  moreCards: (titles: string[]) => ({
    en: `${titles.length} more: ${titles.join(' · ')}`,
    zh: `另有 ${titles.length} 条：${titles.join(' · ')}`,
  }),
  fewerCards: { en: 'Show fewer', zh: '收起' },
  open: (title: string) => ({ en: `Open ${title}`, zh: `打开“${title}”` }),
  moreSessions: (count: number) => ({ en: `and ${count} more`, zh: `另有 ${count} 个会话` }),
  countWaiting: (count: number) => ({ en: `${count} waiting for you`, zh: `${count} 个等你决定` }),
  countPassed: (count: number) => ({ en: `${count} passed`, zh: `${count} 个自动放行` }),
  countAllowed: (count: number) => ({ en: `${count} allowed`, zh: `${count} 个已允许` }),
  countStopped: (count: number) => ({ en: `${count} not allowed`, zh: `${count} 个未放行` }),
})
