import { strings } from '../i18n.ts'

export const t = strings({
  chain: { en: 'What may pass', zh: '放行规则' },
  review: { en: 'The reviewing model', zh: '模型审核' },
  panel: { en: 'Cards and history', zh: '提示与记录' },
  delegate: { en: 'Approve for me', zh: '帮我批准' },
  delegateHelp: {
    en: 'In a session with this permission preset, a model allows or refuses in your place.',
    zh: '会话选用这个权限预设后，由模型替你允许或拒绝。',
  },
  appliesTo: { en: 'Changes apply to', zh: '修改范围' },
  sessionOnly: { en: 'This session only', zh: '仅当前会话' },
  overridden: { en: 'This session has its own value', zh: '当前会话已单独设置' },
  reset: { en: 'Reset', zh: '恢复默认' },
  inherit: { en: 'Use the shared value', zh: '改回通用设置' },
  between: (min: string, max: string) => ({
    en: `Enter a value from ${min} to ${max}.`,
    zh: `请输入 ${min} 到 ${max} 之间的值。`,
  }),
  wholeBetween: (min: string, max: string) => ({
    en: `Enter a whole number from ${min} to ${max}.`,
    zh: `请输入 ${min} 到 ${max} 之间的整数。`,
  }),
  seconds: { en: 's', zh: '秒' },
  minutes: { en: 'min', zh: '分钟' },
  onePerLine: { en: 'One on each line', zh: '每行一项' },
  lane: { en: 'Model', zh: '审核模型' },
  provider: { en: 'Provider', zh: '提供方' },
  follow: { en: 'Follow the session', zh: '跟随会话' },
  inUse: (lane: string) => ({ en: `In use now: ${lane}`, zh: `当前实际使用：${lane}` }),
  noLane: { en: 'No model can be told yet.', zh: '暂时无法确定会使用哪个模型。' },
  refresh: { en: 'Refresh the model list', zh: '刷新模型列表' },
  blocked: { en: 'This browser blocks notifications from this page.', zh: '此浏览器已禁止本页面发送通知。' },
  clear: { en: 'Clear history', zh: '清空历史' },
  clearSure: { en: 'Delete this session’s history?', zh: '确定清空本会话的历史？' },
  clearLast: { en: 'Click once more: no way back', zh: '再点一次，清空后无法恢复' },
  clearHelp: {
    en: 'Deletes this session’s rows, snapshots and what it has learned. What you said no to still asks.',
    zh: '删除本会话的记录、快照和已记住的操作；你拒绝过的操作仍会询问。',
  },
  clearOff: {
    en: 'Turn on “Allow Clear history” on the plugin’s page first.',
    zh: '需要先在插件页面开启“允许清空历史”。',
  },
  cleared: { en: 'This session’s history is cleared.', zh: '本会话的历史已清空。' },
  advancedAt: {
    en: 'Budget, cache, retention and the other advanced settings are under Settings › Plugins › Review Hub.',
    zh: '预算、缓存、保留期限等高级设置，请前往“设置 › 插件 › 审批中心”。',
  },
  pluginName: { en: 'Review Hub', zh: '审批中心' },
  pluginHelp: {
    en: 'Advanced approval settings. The daily ones are in a session’s Approvals tab.',
    zh: '审批的高级设置。常用设置在会话的“审批”标签页中。',
  },
  preview: { en: 'Card preview', zh: '卡片预览' },
  previewHelp: { en: 'Every card, with made-up requests.', zh: '所有卡片的样式，内容仅为示例。' },
})
