import { plural, strings } from '../i18n.ts'

export const t = strings({
  operations: { en: 'Operations in this session', zh: '本会话的操作' },
  operationsHelp: (threshold: number) => ({
    en: `Approve the same operation ${plural(threshold, 'time')} and it passes by itself for the rest of this session.`,
    zh: `同一操作批准 ${threshold} 次后，在本会话中就会自动放行。`,
  }),
  files: { en: 'Files', zh: '文件' },
  filesHelp: (threshold: number) => ({
    en: `With file pass on, any change to a file passes once you have approved ${plural(threshold, 'change')} to it.`,
    zh: `开启文件放行后，对同一文件的修改批准 ${threshold} 次，之后的修改都会自动放行。`,
  }),
  learned: { en: 'Learned', zh: '已记住' },
  refused: { en: 'Always asks', zh: '总是询问' },
  refusedHelp: { en: 'You said no; this holds until you approve it.', zh: '你拒绝过它；再次批准之前都会询问你。' },
  forget: { en: 'Forget', zh: '移除' },
  forgetAll: { en: 'Forget all', zh: '全部移除' },
  confirmForgetAll: { en: 'Click again to forget all', zh: '再点一次，全部移除' },
  filePass: { en: 'File pass', zh: '文件放行' },
  filePassFor: (path: string) => ({ en: `File pass for ${path}`, zh: `文件放行：${path}` }),
  passesAll: { en: 'File pass is on for every file in Settings.', zh: '已在设置中对所有文件开启文件放行。' },
  empty: { en: 'Nothing is remembered yet', zh: '还没有记住任何操作' },
  off: {
    en: 'Memory is turned off in Settings, so nothing here passes by itself.',
    zh: '记忆已在设置中关闭，这里的操作不会自动放行。',
  },
  badLines: (count: number) => ({
    en: `${plural(count, 'line')} of this session’s memory cannot be read, so every request goes to you. Forget all mends it.`,
    zh: `本会话的记忆中有 ${count} 行无法读取，因此所有请求都会询问你。点击“全部移除”即可恢复。`,
  }),
})
