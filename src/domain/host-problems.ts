import type { Problem } from './wire.ts'

export type ProblemTexts = Record<string, (detail: string) => Omit<Problem, 'id'>>

/** What can be wrong with the host and its profiles. */
export const HOST_PROBLEMS = {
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
  'patch-row': (detail) => ({
    severity: 'warning',
    message: {
      en: `A patch row mounts what looks like another approval plugin: ${detail}`,
      zh: `有一条 patch 配置加载了疑似另一个审批插件：${detail}`,
    },
    advice: {
      en: 'If it is left over from a plugin that you replaced, delete that row from the file.',
      zh: '如果这是旧插件遗留的配置，请从该文件中删除这一条。',
    },
  }),
  'preset-row': (file) => ({
    severity: 'warning',
    message: {
      en: `A leftover patch row defines "Approve for me" itself, and replaces all of the host's presets: ${file}`,
      zh: `有一条遗留的 patch 配置自行定义了“帮我批准”，并替换了宿主的全部权限预设：${file}`,
    },
    advice: {
      en: 'Remove llm-approve-for-me from the row with id "permission"; this plugin adds the preset. If that was your default preset, turn on "Use for new sessions".',
      zh: '请从 id 为 permission 的配置中删除 llm-approve-for-me，本插件会自行添加该预设；如果它曾是你的默认预设，请开启“新会话默认使用”。',
    },
  }),
  'mounted-twice': (file) => ({
    severity: 'error',
    message: {
      en: `A patch row mounts this plugin a second time: ${file}`,
      zh: `有一条 patch 配置重复加载了本插件：${file}`,
    },
    advice: {
      en: 'Delete that insert. To configure the plugin, use a plain row with id "review-hub".',
      zh: '请删除这条 insert；要配置本插件，写一条 id 为 review-hub 的普通配置即可。',
    },
  }),
  bundle: (detail) => ({
    severity: 'warning',
    message: {
      en: `A profile has what looks like another approval plugin: ${detail}`,
      zh: `有 profile 安装了疑似另一个审批插件：${detail}`,
    },
    advice: {
      en: 'Remove it with: dsh plugin --profile <profile> remove <package>',
      zh: '可用此命令移除：dsh plugin --profile <profile> remove <package>',
    },
  }),
  'profile-file': (detail) => ({
    severity: 'error',
    message: {
      en: `A profile's file cannot be read, so DSH will not start with it: ${detail}`,
      zh: `profile 的配置文件无法读取，DSH 将无法启动：${detail}`,
    },
    advice: { en: 'Correct that file.', zh: '请修正该文件。' },
  }),
  'not-installed': (profile) => ({
    severity: 'error',
    message: { en: `The plugin is not installed in ${profile}.`, zh: `本插件尚未安装：${profile}。` },
    advice: {
      en: 'Add it with "dsh plugin --profile <profile> add <package>" and restart DSH. If DSH lives elsewhere, name its folder with --dsh-home.',
      zh: '请用“dsh plugin --profile <profile> add <package>”安装并重启 DSH；如果 DSH 在别处，请用 --dsh-home 指定它的目录。',
    },
  }),
  disabled: (file) => ({
    severity: 'error',
    message: { en: `The plugin is switched off by ${file}`, zh: `本插件已被停用：${file}` },
    advice: {
      en: 'Remove "disabled" from the row with id "review-hub".',
      zh: '请从 id 为 review-hub 的配置中删除 disabled。',
    },
  }),
  node: (version) => ({
    severity: 'warning',
    message: {
      en: `This is Node ${version}, on which DSH does not start.`,
      zh: `当前 Node 版本为 ${version}，DSH 无法在其上启动。`,
    },
    advice: {
      en: 'Run DSH with Node 22.19 or a later 22, or with Node 24 or newer.',
      zh: '请使用 Node 22.19 及以上的 22.x，或 Node 24 及以上版本运行 DSH。',
    },
  }),
  unreachable: (detail) => ({
    severity: 'error',
    message: {
      en: `The plugin did not answer in the running host: ${detail}`,
      zh: `运行中的宿主里，本插件没有响应：${detail}`,
    },
    advice: {
      en: 'Give the address that "dsh web" printed. A host that was running when the plugin was added must be restarted.',
      zh: '请使用“dsh web”输出的地址；如果安装插件时宿主正在运行，需要先重启。',
    },
  }),
} satisfies ProblemTexts
