import type { ProblemTexts } from './texts.ts'

/** What can be wrong with a project's rules file. */
export const RULES_PROBLEMS = {
  'project-rules': (detail) => ({
    severity: 'error',
    message: {
      en: `The project's rules cannot be read, so nothing passes automatically: ${detail}`,
      zh: `项目规则文件无法读取，因此不会自动放行任何操作：${detail}`,
    },
    advice: {
      en: 'Correct that file. It is read again as soon as it changes.',
      zh: '请修正该文件，保存后会自动重新读取。',
    },
  }),
  'project-rules-key': (detail) => ({
    severity: 'warning',
    message: {
      en: `The project's rules have a key that is not known, and is ignored: ${detail}`,
      zh: `项目规则文件中有无法识别的键，已被忽略：${detail}`,
    },
    advice: {
      en: 'The keys are ask (commands, paths), deny (command, path, reason) and askTheReviewerAbout.',
      zh: '可用的键有 ask（commands、paths）、deny（command、path、reason）和 askTheReviewerAbout。',
    },
  }),
} satisfies ProblemTexts
