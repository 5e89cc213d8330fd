import { strings } from '../i18n.ts'

/** The names of an approval's facts, on the floating card and in a row. */
export const labels = strings({
  why: { en: 'Why you are asked', zh: '为何询问' },
  reason: { en: 'Agent’s reason', zh: '申请理由' },
  sandbox: { en: 'Sandbox', zh: '目标沙箱' },
  directory: { en: 'Directory', zh: '工作目录' },
  advice: { en: 'AI’s advice', zh: 'AI 建议' },
  decidedBecause: { en: 'Why', zh: '原因' },
  files: { en: 'Files', zh: '文件' },
  branch: { en: 'Git branch', zh: 'Git 分支' },
  grantsUsed: { en: 'Grant used', zh: '所用授权' },
  grantsGiven: { en: 'You granted', zh: '新增授权' },
  note: { en: 'Your note', zh: '你的留言' },
  ended: { en: 'The call', zh: '调用结果' },
  model: { en: 'Model', zh: '审核模型' },
  fault: { en: 'Fault', zh: '故障' },
  attribution: { en: 'Who answered', zh: '作答依据' },
  requester: { en: 'Turn begun by', zh: '发起方' },
  watch: { en: 'Watch mode', zh: '观察模式' },
  decided: { en: 'Decided', zh: '决定时间' },
})
