import type { Localized } from '../language.ts'
import type { Problem } from '../wire.ts'
import type { ProblemTexts } from './texts.ts'

/** What the user loses when each feature fails on a part of the host that has changed. */
export const FEATURE_LOSSES = {
  approvals: { en: 'approvals are not reviewed, so DSH asks as usual', zh: '审批不再经过本插件，DSH 会照常询问' },
  guard: { en: 'the workspace guard is off', zh: '工作区防护未生效' },
  'session-log': { en: 'calls in long sessions are slower', zh: '长会话中的调用会变慢' },
  turns: {
    en: 'a turn that a subagent or a job wakes asks more often',
    zh: '由子智能体或后台任务唤醒的轮次会更常询问',
  },
  forks: { en: "a fork may lack its parent's refusals and rules", zh: '分叉的会话可能缺少原会话的拒绝记录和规则' },
  checkpoints: { en: 'some changes cannot be undone', zh: '部分修改无法撤销' },
  preset: { en: '"Approve for me" is not in the permission menu', zh: '权限菜单中没有“帮我批准”' },
  'preset-menu': {
    en: 'the permission menu may be wrong about "Approve for me" until you reload',
    zh: '刷新页面之前，权限菜单中的“帮我批准”可能显示有误',
  },
  'default-preset': { en: '"Use for new sessions" is not applied', zh: '“新会话默认使用”未生效' },
  command: { en: '/review is missing', zh: '/review 不可用' },
  panel: { en: 'the panel is off', zh: '面板不可用' },
  socket: { en: 'the panel polls instead of updating live', zh: '面板改为轮询，无法实时更新' },
  'settings-card': { en: "the card on the host's plugin page is missing", zh: '宿主插件页上没有本插件的卡片' },
  'run-summary': { en: 'a headless run prints no summary', zh: '无界面运行结束时不会输出摘要' },
  'log-repair': { en: 'sessions from an older DSH are not repaired', zh: '旧版 DSH 的会话不会被修复' },
  profile: { en: 'the profile is not checked for other approval plugins', zh: '无法检查 profile 中的其他审批插件' },
} satisfies Record<string, Localized>

export type Feature = keyof typeof FEATURE_LOSSES

function featureFailed(feature: Feature, cause: string): Omit<Problem, 'id'> {
  const loss = FEATURE_LOSSES[feature]
  return {
    severity: feature === 'approvals' || feature === 'guard' ? 'error' : 'warning',
    message: {
      en: `A part of DSH did not work as this plugin expects, and ${loss.en}: ${cause}`,
      zh: `DSH 的某个部分与本插件的预期不符，${loss.zh}：${cause}`,
    },
    advice: {
      en: 'The other features still work. Upgrade this plugin, and restart DSH.',
      zh: '其他功能不受影响。请升级本插件并重启 DSH。',
    },
  }
}

const MISSING_PARTS = {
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
  preset: () => ({
    severity: 'warning',
    message: {
      en: 'This host gives no way to add "Approve for me" to its permission menu. Everything else works.',
      zh: '当前宿主无法在权限菜单中添加“帮我批准”，其他功能不受影响。',
    },
    advice: {
      en: "It needs the host's permission plugin, with a preset that writes in the workspace and asks. If the profile has both, upgrade this plugin.",
      zh: '它需要宿主的 permission 插件，以及一个“工作区可写并询问”的预设；如果两者都有，请升级本插件。',
    },
  }),
  commands: () => ({
    severity: 'warning',
    message: {
      en: 'This host has no slash commands, so /review is missing.',
      zh: '当前宿主不支持斜杠命令，因此无法使用 /review。',
    },
    advice: {
      en: 'Pause and resume from the panel, or enable the commands plugin in this profile.',
      zh: '可以在面板中暂停和恢复，或在此 profile 中启用 commands 插件。',
    },
  }),
  'sandbox-policy': () => ({
    severity: 'warning',
    message: {
      en: "The host does not tell a session's sandbox mode, so a jump from read-only to full access is reviewed like any other request.",
      zh: '宿主不提供会话的沙箱模式，从只读直接提升到完全访问的请求会按普通请求审核。',
    },
    advice: { en: 'Enable the sandbox policy plugin in this profile.', zh: '请在此 profile 中启用沙箱策略插件。' },
  }),
  attribution: () => ({
    severity: 'warning',
    message: {
      en: 'This host does not show who answers an approval, so your answers are recorded as external and teach nothing.',
      zh: '当前宿主不显示审批由谁作答，你的答复会记为“外部”，不会被记住。',
    },
    advice: {
      en: 'Upgrade this plugin to a version that knows this host.',
      zh: '请把本插件升级到支持当前宿主的版本。',
    },
  }),
} satisfies ProblemTexts

/** What can be wrong with the running host. */
export const HOST_PROBLEMS = { ...MISSING_PARTS, feature: featureFailed }
