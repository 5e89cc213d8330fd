import type { ProblemTexts } from './texts.ts'

/** What can be wrong with a project's rules file, or with the user's own rules. */
export const RULES_PROBLEMS = {
  'project-rules': (detail) => ({
    severity: 'error',
    message: {
      en: `The project's rules have a mistake, so nothing passes by itself: ${detail}`,
      zh: `项目规则文件有误，因此不会自动放行任何调用：${detail}`,
    },
    advice: {
      en: 'Correct that file. It is read again as soon as it changes.',
      zh: '请修正该文件，保存后会自动重新读取。',
    },
  }),
  'ask-rule': (detail) => ({
    severity: 'warning',
    message: {
      en: `One of your always-ask rules may never match: ${detail}`,
      zh: `你有一条“总是询问”规则可能永远不会匹配：${detail}`,
    },
    advice: { en: 'Correct it under Approvals › Settings.', zh: '请在“审批 › 设置”中修正它。' },
  }),
} satisfies ProblemTexts
