import type { ProblemTexts } from './texts.ts'

/** What can be wrong with the stored files and the workers that read them. */
export const STORAGE_PROBLEMS = {
  storage: (detail) => ({
    severity: 'error',
    message: {
      en: `A write to the storage folder failed, and a request that cannot be recorded goes to you: ${detail}`,
      zh: `写入存储目录失败，无法记录的请求会交给你决定：${detail}`,
    },
    advice: {
      en: "Free some disk space, or mend the folder's permissions. This notice may stay until the next request is recorded.",
      zh: '请清理磁盘空间，或修正该目录的权限。这条提示可能要到下一个请求记录成功后才会消失。',
    },
  }),
  settings: (detail) => ({
    severity: 'error',
    message: {
      en: `A setting cannot be read, so every request goes to you: ${detail}`,
      zh: `有设置无法读取，所有请求都会交给你决定：${detail}`,
    },
    advice: {
      en: 'Correct that file. Its other settings still apply, and the correction takes effect at once in a settings.json.',
      zh: '请修正该文件。其中的其他设置仍然有效；settings.json 修正后立即生效。',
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
  'log-repair': (detail) => ({
    severity: 'warning',
    message: {
      en: `A session from an older DSH could not be checked or repaired, so it may not open if you undid a change in it: ${detail}`,
      zh: `无法检查或修复旧版 DSH 的某个会话；如果曾在其中撤销过修改，它可能打不开：${detail}`,
    },
    advice: {
      en: 'Mend the cause, such as a permission or a full disk, and restart DSH. If the log is damaged, restore it from a backup, or move its folder elsewhere.',
      zh: '请先解决原因（如权限不足或磁盘已满），再重启 DSH。如果日志已损坏，请从备份恢复，或把它所在的目录移走。',
    },
  }),
  worker: (detail) => ({
    severity: 'error',
    message: { en: `Background work failed: ${detail}`, zh: `后台任务失败：${detail}` },
    advice: {
      en: 'If the cause is a full disk or a permission, mend that. Otherwise restart DSH, and if it lasts, install the plugin again.',
      zh: '如果原因是磁盘已满或权限不足，请先解决；否则请重启 DSH，问题仍在时重新安装插件。',
    },
  }),
  'ledger-lines': (count) => ({
    severity: 'warning',
    message: {
      en: `The ledger has lines that cannot be read, and are left out: ${count}.`,
      zh: `审批记录中有 ${count} 行无法读取，已被跳过。`,
    },
    advice: {
      en: 'The other rows are unharmed. If a later version wrote these, upgrade; otherwise retention removes them in time.',
      zh: '其余记录不受影响。如果它们由更新的版本写入，请升级插件；否则会在保留期过后被清理。',
    },
  }),
  'newer-format': (folder) => ({
    severity: 'warning',
    message: {
      en: `A later version of the plugin left records that this one does not read: ${folder}`,
      zh: `更新版本的插件留下了当前版本无法读取的数据：${folder}`,
    },
    advice: {
      en: 'Upgrade the plugin to see them again. They are left as they are.',
      zh: '升级插件后即可再次查看；这些数据不会被改动。',
    },
  }),
  'earlier-file': (detail) => ({
    severity: 'warning',
    message: {
      en: `An earlier plugin's settings cannot be read, so defaults apply: ${detail}`,
      zh: `旧插件的设置文件无法读取，已改用默认值：${detail}`,
    },
    advice: {
      en: 'Correct that file and restart DSH to take its values over, or delete it.',
      zh: '修正该文件并重启 DSH 即可导入其中的设置；不再需要的话可以删除它。',
    },
  }),
  'earlier-value': (detail) => ({
    severity: 'warning',
    message: {
      en: `Some of an earlier plugin's settings were not taken over, so defaults apply: ${detail}`,
      zh: `旧插件的部分设置未能导入，已改用默认值：${detail}`,
    },
    advice: {
      en: 'Set them again in Settings, or delete that file to end this notice.',
      zh: '请在“设置”中重新设置这些项；删除该文件也可以消除此提示。',
    },
  }),
} satisfies ProblemTexts
