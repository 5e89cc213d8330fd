import { type RevertRefusal, SNAPSHOT_BYTES, SNAPSHOTS_PER_SESSION } from '../../src/domain/changes.ts'
import type { Localized } from '../../src/domain/language.ts'

const KILOBYTES = SNAPSHOT_BYTES / 1024

/** Why a change cannot be shown, undone or redone. */
export const REASONS: Record<RevertRefusal | 'no-match' | 'no-agent', Localized> = {
  'too-large': { en: `The file is larger than ${KILOBYTES} KB.`, zh: `文件超过 ${KILOBYTES} KB。` },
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
  expired: {
    en: `Only a session’s newest ${SNAPSHOTS_PER_SESSION} changes are kept.`,
    zh: `每个会话只保留最近 ${SNAPSHOTS_PER_SESSION} 次改动。`,
  },
  'not-recorded': { en: 'No snapshot of this change was saved.', zh: '这次改动没有留下快照。' },
  'no-match': {
    en: 'The text to replace is not in the file, or is there more than once.',
    zh: '文件中找不到要替换的内容，或找到了不止一处。',
  },
  conflict: { en: 'Later edits overlap this change.', zh: '同一位置后来又被修改过。' },
  missing: { en: 'The file no longer exists.', zh: '文件已不存在。' },
  moved: { en: 'The path now leads somewhere else.', zh: '这个路径现在指向了别处。' },
  'already-undone': { en: 'This change is already undone.', zh: '这次改动已经撤销过了。' },
  'not-undone': { en: 'This change is not undone.', zh: '这次改动尚未撤销。' },
  failed: { en: 'The file could not be written.', zh: '写入文件失败。' },
  'no-agent': { en: 'The session’s agent could not be reached.', zh: '联系不上这个会话的智能体。' },
}
