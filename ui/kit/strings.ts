import { plural, strings } from '../i18n.ts'
import { formatNumber } from './format.ts'

export const common = strings({
  loading: { en: 'Loading', zh: '加载中' },
  failed: { en: 'This could not be loaded', zh: '加载失败' },
  outdated: (cause: string) => ({ en: `This may be out of date. ${cause}`, zh: `内容可能不是最新的。${cause}` }),
  crashed: (cause: string) => ({
    en: `This part of Review Hub failed to draw; approvals still work. ${cause}`,
    zh: `审批面板的这一部分显示出错，审批本身不受影响。${cause}`,
  }),
  retry: { en: 'Try again', zh: '重试' },
  close: { en: 'Close', zh: '关闭' },
  copy: { en: 'Copy', zh: '复制' },
  copied: { en: 'Copied', zh: '已复制' },
  copyFailed: { en: 'The browser refused to copy', zh: '浏览器不允许复制' },
  keptRows: (rows: number, days: number) => ({
    en: `This covers only the newest ${plural(rows, 'row')} of each session${days > 0 ? `, from the last ${plural(days, 'day')}` : ''}.`,
    zh: `仅包含每个会话${days > 0 ? `近 ${days} 天内` : ''}最新的 ${formatNumber(rows)} 条记录。`,
  }),
  scope: { en: 'Sessions', zh: '会话范围' },
  thisSession: { en: 'This session', zh: '当前会话' },
  allSessions: { en: 'All sessions', zh: '全部会话' },
})
