import type { ProblemTexts } from './texts.ts'

/** What can be wrong with a profile or the installation. */
export const PROFILE_PROBLEMS = {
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
  'patch-config': (detail) => ({
    severity: 'error',
    message: {
      en: `These settings are ignored, since they are not under "config:": ${detail}`,
      zh: `这些设置没有写在“config:”之下，因此未生效：${detail}`,
    },
    advice: {
      en: 'Put a line "config:" below the id of that row, and indent the settings under it.',
      zh: '请在该条配置的 id 下面加一行“config:”，并把这些设置缩进到它之下。',
    },
  }),
  'patch-id': (detail) => ({
    severity: 'error',
    message: {
      en: `A patch row is ignored, since it does not name this plugin correctly: ${detail}`,
      zh: `有一条 patch 配置没有正确指明本插件，因此未生效：${detail}`,
    },
    advice: {
      en: 'Begin that row with "id: review-hub". It needs no "name".',
      zh: '请以“id: review-hub”开始该条配置，不需要写“name”。',
    },
  }),
  'patch-twice': (detail) => ({
    severity: 'error',
    message: {
      en: `A second "review-hub" row replaces the whole "config" of the first, so these settings of the first are ignored: ${detail}`,
      zh: `第二条“review-hub”配置整体替换了第一条的“config”，因此第一条中的这些设置未生效：${detail}`,
    },
    advice: {
      en: "DSH does not merge rows. Put all the settings in one row and delete the other, which is in the same file or in the cordis.patch.yml of DSH's home.",
      zh: 'DSH 不会合并配置。请把所有设置写在同一条里并删除另一条；另一条在同一个文件或 DSH 主目录的 cordis.patch.yml 中。',
    },
  }),
  'notify-failed': (cause) => ({
    severity: 'warning',
    message: { en: `The last notification was not sent: ${cause}`, zh: `上一条通知未能发出：${cause}` },
    advice: {
      en: 'Check notifyCommand in cordis.patch.yml. It runs without a shell, so give the program and each argument as items of a list. No decision was affected.',
      zh: '请检查 cordis.patch.yml 中的 notifyCommand：它不经过 shell，程序和每个参数都要单独写成列表项。审批结果不受影响。',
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
      en: 'Switch it on again on the Plugins page of DSH. By hand, remove "disabled" from the row with id "review-hub", or in package.json add "dsh-review-hub" to dsh.profile.bundles.',
      zh: '请在 DSH 的“插件”页重新启用。也可以手动修改：从 id 为 review-hub 的配置中删除 disabled，或在 package.json 的 dsh.profile.bundles 中加入 dsh-review-hub。',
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
  'token-missing': (origin) => ({
    severity: 'error',
    message: {
      en: `The host at ${origin} needs a login, and the address has no token.`,
      zh: `宿主 ${origin} 需要登录，但地址中没有令牌。`,
    },
    advice: {
      en: 'Give the whole address that "dsh web" printed, in quotes. The browser drops the token from its address bar.',
      zh: '请使用“dsh web”输出的完整地址，并加上引号；浏览器地址栏中的地址不含令牌。',
    },
  }),
  'token-refused': (origin) => ({
    severity: 'error',
    message: {
      en: `The host at ${origin} refused the token in the address.`,
      zh: `宿主 ${origin} 拒绝了地址中的令牌。`,
    },
    advice: {
      en: 'The token changes whenever DSH starts. Give the address that "dsh web" printed at its latest start.',
      zh: 'DSH 每次启动都会更换令牌，请使用“dsh web”最近一次启动时输出的地址。',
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
