import type { Localized } from '../language.ts'
import { choice, type Field, integer, lowered, toggle, turnedOff, turnedOn } from './field.ts'

function cardTime(value: number, label: Localized): Field<number> {
  return integer([0, 3_600_000], value, {
    place: 'advanced',
    label,
    help: {
      en: 'How long this card stays; 0 keeps it until it is closed or outdated.',
      zh: '这张卡片显示多久；0 表示一直显示，直到被关闭或状态改变。',
    },
  })
}

/** What the person sees, and for how long it is kept. */
export const PANEL = {
  language: choice(['auto', 'zh', 'en'], 'auto', {
    place: 'daily',
    label: { en: "Language of the AI's advice", zh: 'AI 建议的语言' },
    help: { en: 'Auto follows the panel, and is English without one.', zh: '“自动”跟随面板的语言，没有面板时用英文。' },
  }),
  cards: toggle(true, {
    place: 'daily',
    label: { en: 'Cards', zh: '提示卡片' },
    help: { en: 'Show a card above the composer for each approval.', zh: '每次审批时在输入框上方显示一张卡片。' },
    loosens: turnedOff,
  }),
  notifications: toggle(true, {
    place: 'daily',
    label: { en: 'Notifications', zh: '系统通知' },
    help: { en: 'Send a system notification when you need to decide.', zh: '需要你决定时发送系统通知。' },
  }),
  hintMs: {
    ai: cardTime(30_000, { en: '"AI passed" card', zh: '“AI 已放行”卡片' }),
    memory: cardTime(8000, { en: '"Memory passed" card', zh: '“记忆已放行”卡片' }),
    pending: cardTime(0, { en: '"Waiting" card', zh: '“等待中”卡片' }),
  },
  pollMs: integer([250, 30_000], 3000, {
    place: 'advanced',
    global: true,
    label: { en: 'Polling interval', zh: '轮询间隔' },
    help: {
      en: 'How often the panel asks for news while its stream is down.',
      zh: '实时连接断开时，面板多久查询一次。',
    },
  }),
  maxEntriesPerSession: integer([20, 100_000], 2000, {
    place: 'advanced',
    global: true,
    label: { en: 'Rows for each session', zh: '每个会话保留的记录数' },
    help: { en: 'Older rows are removed; what was learned stays.', zh: '更早的记录会被删除；已记住的操作不受影响。' },
    loosens: lowered,
  }),
  retentionDays: integer([0, 3650], 90, {
    place: 'advanced',
    global: true,
    label: { en: 'Days to keep rows', zh: '记录保留天数' },
    help: {
      en: 'Older rows and checkpoints are removed; 0 keeps them.',
      zh: '更早的记录和检查点会被删除；0 表示永久保留。',
    },
    loosens: (before, after) => lowered(before || Infinity, after || Infinity),
  }),
  clearEnabled: toggle(false, {
    place: 'advanced',
    global: true,
    label: { en: 'Allow Clear history', zh: '允许清空历史' },
    help: {
      en: "Lets a session's rows, counts and checkpoints be deleted for good.",
      zh: '允许永久删除某个会话的记录、计数和检查点。',
    },
    loosens: turnedOn,
  }),
  devtools: toggle(false, {
    place: 'advanced',
    global: true,
    label: { en: 'Vue DevTools', zh: 'Vue DevTools' },
    help: {
      en: 'Shows approvals and their transitions in the Vue DevTools browser extension.',
      zh: '在浏览器的 Vue DevTools 扩展中显示各次审批及其状态转移。',
    },
  }),
}
