import type { Localized } from '../language.ts'
import { SKIP_TEXTS } from '../checkpoints/texts.ts'
import type { ProblemTexts } from './texts.ts'

/** The detail is the workspace, with the system's own words if it failed. */
function noCheckpoints(cause: Localized, advice: Localized): ProblemTexts[string] {
  return (detail) => ({
    severity: 'warning',
    message: { en: `No checkpoints in ${detail}. ${cause.en}`, zh: `${detail} 没有检查点。${cause.zh}` },
    advice: {
      en: `${advice.en} Until then, only edits and the paths that a command names can be undone.`,
      zh: `${advice.zh}在此之前，只能撤销文件编辑，以及命令中明确提到的路径。`,
    },
  })
}

/** What can be wrong with checkpoints and undo. */
export const CHANGE_PROBLEMS = {
  snapshots: (detail) => ({
    severity: 'warning',
    message: { en: `A checkpoint could not be saved: ${detail}`, zh: `有检查点未能保存：${detail}` },
    advice: {
      en: 'That change may not be undoable. Check the free space and the permissions of the storage folder.',
      zh: '这次改动可能无法撤销。请检查存储目录的剩余空间和权限。',
    },
  }),
  'checkpoints-no-git': noCheckpoints(SKIP_TEXTS['no-git'], {
    en: 'Install git, and see that it is on the PATH of DSH.',
    zh: '请安装 git，并确认它在 DSH 的 PATH 中。',
  }),
  'checkpoints-home-folder': noCheckpoints(SKIP_TEXTS['home-folder'], {
    en: 'Open the project’s own folder as the workspace.',
    zh: '请把项目自己的目录作为工作区打开。',
  }),
  'checkpoints-too-many-files': noCheckpoints(SKIP_TEXTS['too-many-files'], {
    en: 'Add generated folders to .gitignore, or open a smaller folder.',
    zh: '请把生成的目录加入 .gitignore，或打开更小的目录。',
  }),
  'checkpoints-too-large': noCheckpoints(SKIP_TEXTS['too-large'], {
    en: 'Raise checkpointMaxMb, or add large folders to .gitignore.',
    zh: '请调高 checkpointMaxMb，或把大目录加入 .gitignore。',
  }),
  'checkpoints-failed': noCheckpoints(SKIP_TEXTS.failed, {
    en: 'Check the free space and the permissions of the storage folder; it is tried again after a minute.',
    zh: '请检查存储目录的剩余空间和权限；一分钟后会重试。',
  }),
} satisfies ProblemTexts
