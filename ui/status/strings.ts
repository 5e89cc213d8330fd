import { plural, strings } from '../i18n.ts'

export const t = strings({
  status: { en: 'Status', zh: '运行状态' },
  checking: { en: 'Checking…', zh: '正在检查…' },
  unreachable: { en: 'The plugin is not answering', zh: '插件没有响应' },
  broken: { en: 'Needs your attention', zh: '需要你处理' },
  fine: { en: 'All checks passed', zh: '各项检查正常' },
  problems: (count: number) => ({ en: `${plural(count, 'problem')} found`, zh: `发现 ${count} 个问题` }),
  again: { en: 'Check again', zh: '重新检查' },
  resetBreaker: { en: 'Reset breaker', zh: '重置熔断器' },
  resetBreakerHelp: { en: 'Call the model again from the next request on', zh: '从下一个请求起重新调用模型' },
  version: { en: 'Version', zh: '版本' },
  storage: { en: 'Storage', zh: '存储' },
  writable: { en: 'Writable', zh: '可写入' },
  unwritable: { en: 'Not writable', zh: '无法写入' },
  workers: { en: 'Workers', zh: '工作线程' },
  features: { en: 'Host features', zh: '宿主功能' },
  found: { en: 'Found', zh: '可用' },
  missing: { en: 'Not found', zh: '不可用' },
  answerers: { en: 'Other approval plugins', zh: '其他审批插件' },
  none: { en: 'None', zh: '无' },
})
