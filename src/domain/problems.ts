import type { Problem } from './wire.ts'

type Text = Omit<Problem, 'id'>

/** Everything that the status can report, each with what to do about it. `detail` is the cause in the system's words. */
const PROBLEMS = {
  storage: (detail) => ({
    severity: 'error',
    message: {
      en: `The storage folder cannot be written to, so every request goes to you: ${detail}`,
      zh: `存储目录无法写入，所有请求都会交给你决定：${detail}`,
    },
    advice: {
      en: "Free some disk space, or mend the folder's permissions.",
      zh: '请清理磁盘空间，或修正该目录的权限。',
    },
  }),
  settings: (detail) => ({
    severity: 'error',
    message: {
      en: `A setting cannot be read, so every request goes to you: ${detail}`,
      zh: `有设置无法读取，所有请求都会交给你决定：${detail}`,
    },
    advice: {
      en: 'Correct that file. A settings.json is also mended by saving any setting in the panel.',
      zh: '请修正该文件。如果是 settings.json，在面板中保存任意一项设置也能修复。',
    },
  }),
  memory: (detail) => ({
    severity: 'error',
    message: {
      en: `The memory of session ${detail} is damaged, so its requests go to you.`,
      zh: `会话 ${detail} 的记忆已损坏，它的请求都会交给你决定。`,
    },
    advice: { en: "Remove all in that session's Memory view.", zh: '请在该会话的“记忆”页中全部移除。' },
  }),
  cache: (detail) => ({
    severity: 'warning',
    message: { en: `A cached verdict could not be used: ${detail}`, zh: `有缓存的审核结论无法使用：${detail}` },
    advice: {
      en: 'The model is asked again instead. The cache folder is safe to delete.',
      zh: '插件会重新询问模型。cache 目录可以放心删除。',
    },
  }),
  worker: (detail) => ({
    severity: 'error',
    message: { en: `A worker is not answering: ${detail}`, zh: `有工作线程没有响应：${detail}` },
    advice: {
      en: 'Restart DSH. If it lasts, install the plugin again.',
      zh: '请重启 DSH；如果问题仍在，请重新安装插件。',
    },
  }),
  llm: () => ({
    severity: 'error',
    message: {
      en: 'The host has no llm service, so what the AI would review goes to you.',
      zh: '宿主没有 llm 服务，本该由 AI 审核的请求都会交给你决定。',
    },
    advice: {
      en: 'Enable the llm plugin in this profile, or turn AI review off.',
      zh: '请在此 profile 中启用 llm 插件，或关闭 AI 审核。',
    },
  }),
  answerer: (detail) => ({
    severity: 'warning',
    message: {
      en: `Another plugin answers approvals too: ${detail}. Its answers are recorded as external and teach nothing.`,
      zh: `另一个插件也会回答审批：${detail}。它的答复记为“外部”，不会被记住。`,
    },
    advice: {
      en: 'Remove it. If it asks a person, name it in humanAnswerers in cordis.patch.yml instead.',
      zh: '请移除它；如果它确实会询问真人，可以在 cordis.patch.yml 的 humanAnswerers 中列出它。',
    },
  }),
} satisfies Record<string, (detail: string) => Text>

export function problem(id: keyof typeof PROBLEMS, detail = ''): Problem {
  return { id, ...PROBLEMS[id](detail) }
}
