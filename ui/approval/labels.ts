import { strings } from '../i18n.ts'

/** The names of an approval's facts, on the floating card and in a row. */
export const labels = strings({
  why: { en: 'Why you are asked', zh: '为何询问' },
  reason: { en: 'Agent’s reason', zh: '申请理由' },
  sandbox: { en: 'Sandbox', zh: '目标沙箱' },
  directory: { en: 'Directory', zh: '工作目录' },
  advice: { en: 'AI’s advice', zh: 'AI 建议' },
  review: { en: 'AI review', zh: 'AI 审核' },
  model: { en: 'Model', zh: '审核模型' },
  memory: { en: 'Memory', zh: '记忆进度' },
  fault: { en: 'Fault', zh: '故障' },
  attribution: { en: 'Who answered', zh: '作答依据' },
  requester: { en: 'Turn begun by', zh: '发起方' },
  watch: { en: 'Watch mode', zh: '观察模式' },
  decided: { en: 'Decided', zh: '决定时间' },
})
