import { localizeCause } from '../causes.ts'
import type { Change, FileTraits, NamedPath } from './changes.ts'
import type { PendingDiff } from './diff.ts'
import { blockingObstacleOf } from './git.ts'
import { gitCaveatsOf, gitObstacleText } from './git-texts.ts'
import type { PlannedFile, RevertRefusal, RevertRefused } from './revert.ts'
import { type Localized, plural } from '../language.ts'
import { CHECKPOINT_LIMITS, type LeftOutReason, type SkipReason } from './saving.ts'

// What the panel and the command line both say about changes and undo.

const BYTE_UNITS = ['B', 'KB', 'MB', 'GB', 'TB']

/** Gives "512 B", "1.5 KB" or "20 MB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), BYTE_UNITS.length - 1)
  const amount = bytes / 1024 ** power
  return `${Number(amount.toFixed(amount < 10 ? 1 : 0))} ${BYTE_UNITS[power] ?? ''}`
}

/** Gives "644 → 777". */
export function formatModes({ before, after }: NonNullable<FileTraits['modes']>): string {
  return [before, after].map((mode) => mode.toString(8).padStart(3, '0')).join(' → ')
}

/** Marks a file that is `uncertain`. */
export const UNCERTAIN_TEXT: Localized = { en: 'May be your edit', zh: '可能是你改的' }

const FILE_LIMIT = formatBytes(CHECKPOINT_LIMITS.fileBytes)
const CALL_LIMIT = formatBytes(CHECKPOINT_LIMITS.callBytes)
const CALL_FILES = CHECKPOINT_LIMITS.callFiles.toLocaleString('en')
const FOLDER_LIMIT = formatBytes(CHECKPOINT_LIMITS.ignoredFolderBytes)
const FOLDER_FILES = CHECKPOINT_LIMITS.ignoredFolderFiles.toLocaleString('en')
const WORKSPACE_FILES = CHECKPOINT_LIMITS.workspaceFiles.toLocaleString('en')

type TextKey = RevertRefusal | Extract<PendingDiff, { ok: false }>['reason'] | 'no-agent'

/** Why a change cannot be shown, undone or redone. */
export const REFUSAL_TEXTS: Record<TextKey, Localized> = {
  'too-large': { en: 'The file is too large.', zh: '文件太大。' },
  binary: { en: 'The file is not text.', zh: '这不是文本文件。' },
  credentials: {
    en: 'The contents of a credentials file are never kept or shown.',
    zh: '凭据文件的内容一律不保存、不显示。',
  },
  unreadable: { en: 'The file could not be read.', zh: '无法读取这个文件。' },
  'not-applied': {
    en: 'The call was approved, but did not change the file.',
    zh: '这次调用虽已批准，但没有改动文件。',
  },
  unchanged: { en: 'There is nothing to change.', zh: '没有需要改动的内容。' },
  expired: { en: 'The saved copies were removed to make room.', zh: '保存的副本已被清理，以腾出空间。' },
  damaged: { en: 'The saved copy is missing or damaged.', zh: '保存的副本已丢失或损坏。' },
  'not-recorded': { en: 'No copy of this change was saved.', zh: '这次改动没有留下副本。' },
  'no-match': {
    en: 'The text to replace is not in the file, or is there more than once.',
    zh: '文件中找不到要替换的内容，或找到了不止一处。',
  },
  conflict: { en: 'Later edits are in the way.', zh: '与之后的修改冲突。' },
  missing: { en: 'The file no longer exists.', zh: '文件已不存在。' },
  moved: { en: 'The path now leads to something else.', zh: '这个路径现在指向了别的东西。' },
  'only-copy': {
    en: 'It was moved or copied, and the other end does not go back with it.',
    zh: '它是移动或复制的一端，而另一端不会一起改回。',
  },
  'already-undone': { en: 'This change is already undone.', zh: '这次改动已经撤销过了。' },
  'not-undone': { en: 'This change is not undone.', zh: '这次改动尚未撤销。' },
  'not-changed': { en: 'Nothing was chosen.', zh: '没有选中任何改动。' },
  uncertain: {
    en: 'These changes may be your own, so none is undone unless you choose it.',
    zh: '这些改动可能是你自己做的，不选中就不会撤销。',
  },
  outdated: { en: 'The files or the repository have changed since the preview.', zh: '预览之后文件或仓库又有了变化。' },
  failed: { en: 'The changes could not be written.', zh: '写入失败。' },
  'no-agent': { en: 'The session’s agent could not be reached.', zh: '联系不上这个会话的智能体。' },
}

/** Why an undo or a redo changed nothing, with the system's own words if there are any. */
export function whyRefused({ reason, message, repositories }: RevertRefused): Localized {
  const obstacle = blockingObstacleOf(repositories)
  if (obstacle) return gitObstacleText(obstacle)
  const { en, zh } = REFUSAL_TEXTS[reason]
  return message ? { en: `${en} ${message}`, zh: zh + localizeCause(message).zh } : { en, zh }
}

/** Why a path has no saved copy. Each follows the path's name. */
export const LEFT_OUT_TEXTS: Record<LeftOutReason, Localized> = {
  credentials: { en: 'holds credentials, which are never saved', zh: '属于凭据，一律不保存' },
  'too-large': { en: `is larger than ${FILE_LIMIT}`, zh: `超过 ${FILE_LIMIT}` },
  rebuildable: { en: 'holds dependencies or a cache that a tool restores', zh: '是工具可以恢复的依赖或缓存' },
  'build-output': { en: 'is build output', zh: '是构建产物' },
  'large-folder': {
    en: `is ignored, and past the limit of ${FOLDER_FILES} files or ${FOLDER_LIMIT} for one folder`,
    zh: `被 git 忽略，且所在目录超出 ${FOLDER_FILES} 个文件或 ${FOLDER_LIMIT} 的上限`,
  },
  repository: { en: 'is git’s own data', zh: '是 git 自身的数据' },
  'over-limit': {
    en: `is past the limit of ${CALL_LIMIT} or ${CALL_FILES} files for one call`,
    zh: `超出单次调用 ${CALL_LIMIT} 或 ${CALL_FILES} 个文件的上限`,
  },
  ignored: { en: 'existed before the call, in a place that was not saved', zh: '在调用之前就已存在，但当时没有保存' },
  unreadable: { en: 'could not be read', zh: '无法读取' },
  damaged: { en: 'has a missing or damaged copy', zh: '的副本已丢失或损坏' },
}

/** Why a workspace as a whole was not saved. */
export const SKIP_TEXTS: Record<SkipReason, Localized> = {
  'no-git': { en: 'git is not installed.', zh: '没有安装 git。' },
  'home-folder': { en: 'The workspace is a home or root folder.', zh: '工作区是主目录或根目录。' },
  'too-many-files': {
    en: `The workspace has more than ${WORKSPACE_FILES} files.`,
    zh: `工作区的文件超过 ${WORKSPACE_FILES} 个。`,
  },
  'too-large': {
    en: 'The workspace would take more than half of the space for checkpoints.',
    zh: '工作区会占用超过一半的检查点空间。',
  },
  slow: { en: 'The workspace was still being saved.', zh: '当时工作区还在保存中。' },
  failed: { en: 'Saving the workspace failed.', zh: '保存工作区失败。' },
}

export const WAITING_TEXT: Localized = {
  en: 'The call waits until the workspace is saved, so that its changes can be undone.',
  zh: '工作区保存完毕后这次调用才会运行，这样它的改动就可以撤销。',
}

/** What is said when a command has run without its workspace's checkpoint. */
export const unsavedTextOf = (reason: SkipReason): Localized => ({
  en: `A command ran without a checkpoint, so undo brings back at most the paths that it names. ${SKIP_TEXTS[reason].en}`,
  zh: `有命令在没有检查点的情况下运行，最多只能还原它明确提到的路径。${SKIP_TEXTS[reason].zh}`,
})

/** What an undo or a redo is about to do to one file. */
export const ACTION_TEXTS: Record<PlannedFile['action'], Localized> = {
  restore: { en: 'Restore', zh: '还原' },
  merge: { en: 'Merge', zh: '合并' },
  create: { en: 'Bring back', zh: '找回' },
  remove: { en: 'Delete', zh: '删除' },
  none: { en: 'No change', zh: '无需改动' },
  blocked: { en: 'Conflict', zh: '冲突' },
}

/** The same for a file that may be one end of a move. */
export function actionTextOf({ action, movedFrom }: PlannedFile): Localized {
  return movedFrom && (action === 'create' || action === 'restore') ? { en: 'Move', zh: '移动' } : ACTION_TEXTS[action]
}

/** Gives "old.ts → new.ts" for a file that was moved, or is going to be. */
export const nameWithMove = ({ name, movedFrom }: NamedPath & FileTraits): string =>
  movedFrom ? `${movedFrom.name} → ${name}` : name

/** Says which other files the undo of a hunk changes. */
export const goesWithText = (names: string[]): Localized => ({
  en: `This was moved here, so its undo also changes ${names.join(', ')}.`,
  zh: `这些内容是移过来的，所以撤销时也会改动 ${names.join('、')}。`,
})

/** What an undo of calls that had been approved does to the memory, or their redo. */
export function countsAsNoText(calls: number, redo: boolean): Localized {
  if (redo)
    return { en: 'The redo takes back the No that the undo counted as.', zh: '重做会收回撤销时记下的那次拒绝。' }
  return {
    en: `The undo counts as a No to ${plural(calls, 'approved call')}, so you are asked if the agent tries that again. Redo takes the No back.`,
    zh: `撤销算作对 ${calls} 次已批准调用的拒绝：智能体再这样做时会先问你。重做会收回这次拒绝。`,
  }
}

/** Why an undo passes over one of its files. */
export function whyFileStays({ uncertain, obstacle = 'conflict' }: PlannedFile): Localized {
  return uncertain ? { en: `${UNCERTAIN_TEXT.en}.`, zh: `${UNCERTAIN_TEXT.zh}。` } : REFUSAL_TEXTS[obstacle]
}

const ENDED_TEXTS: Record<NonNullable<Change['ended']>, Localized> = {
  background: {
    en: 'The call ran in the background, where its changes cannot be told from yours. Undo leaves those that may be yours unless you choose them.',
    zh: '这次调用在后台运行，无法区分它的改动和你的修改。可能是你改的文件，不选中就不会撤销。',
  },
  interrupted: {
    en: 'DSH stopped during the call. Undo leaves the files that changed afterwards unless you choose them.',
    zh: 'DSH 在调用途中停止了。之后才变化的文件，不选中就不会撤销。',
  },
}

/** What a person should know about a change before they rely on undoing it. */
export function caveatsOf(change: Change): Localized[] {
  const { workspaceGap, headMoved, ended, expired, files, fileCount, repositories } = change
  const caveats = repositories.flatMap(gitCaveatsOf)
  if (expired) caveats.push(REFUSAL_TEXTS.expired)
  if (workspaceGap) {
    const { en, zh } = SKIP_TEXTS[workspaceGap]
    caveats.push({
      en: `Only the paths that the call names were saved: ${en}`,
      zh: `只保存了这次调用明确提到的路径：${zh}`,
    })
  }
  if (headMoved) {
    const { from, to } = headMoved
    caveats.push({
      en: `The call moved HEAD from ${from} to ${to}. An earlier release recorded this change, so its undo affects only files.`,
      zh: `这次调用把 HEAD 从 ${from} 移到了 ${to}。它由旧版本记录，撤销只改文件。`,
    })
  }
  if (ended && (files.length < fileCount || [...files, ...repositories].some(({ uncertain }) => uncertain)))
    caveats.push(ENDED_TEXTS[ended])
  return caveats
}
