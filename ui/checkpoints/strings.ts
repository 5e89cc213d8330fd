import { plural, strings } from '../i18n.ts'

export const t = strings({
  changes: { en: 'Changes', zh: '改动' },
  noSnapshot: { en: 'This change cannot be shown or undone', zh: '这次改动无法查看或撤销' },
  cannotUndo: (reason: string) => ({ en: `No undo: ${reason}`, zh: `无法撤销：${reason}` }),
  noDiff: (reason: string) => ({ en: `No diff: ${reason}`, zh: `无法显示差异：${reason}` }),
  onlyMode: { en: 'Only the permissions differ.', zh: '只有权限不同。' },
  onlyMoved: { en: 'Only its place differs.', zh: '只有位置不同。' },
  emptyFolder: { en: 'It is a folder with no saved file in it.', zh: '这是一个目录，里面没有已保存的文件。' },
  unticked: { en: 'Left as it is', zh: '保持原样' },
  undone: { en: 'Undone', zh: '已撤销' },
  redone: { en: 'Redone', zh: '已重做' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '重做' },
  reveal: { en: 'Show masked text', zh: '显示被隐藏的内容' },
  mask: { en: 'Mask again', zh: '重新隐藏' },
  'to-lf': { en: 'Line breaks become LF', zh: '换行符改为 LF' },
  'to-crlf': { en: 'Line breaks become CRLF', zh: '换行符改为 CRLF' },
  undoTurn: { en: 'Undo this turn', zh: '撤销这一轮' },
  turn: (turn?: number) =>
    turn === undefined ? { en: 'Earlier changes', zh: '更早的改动' } : { en: `Turn ${turn}`, zh: `第 ${turn} 轮` },
  damaged: (count: number) => ({
    en: `${plural(count, 'record')} of changes could not be read, so this is not complete.`,
    zh: `有 ${count} 条改动记录无法读取，这里的内容并不完整。`,
  }),
  empty: { en: 'No files changed yet', zh: '还没有文件改动' },
  emptyHelp: {
    en: 'Every command or edit of the agent that changes files or commits appears here and can be undone, whether or not it asked you.',
    zh: '智能体每一次改动文件或提交的命令或编辑都会列在这里，无论是否问过你，都可以撤销。',
  },
  files: (count: number) => ({ en: plural(count, 'file'), zh: `${count} 个文件` }),
  more: (count: number) => ({
    en: `Show more (${count.toLocaleString('en')} left)`,
    zh: `显示更多（还有 ${count} 项）`,
  }),
  andMore: (count: number) => ({ en: `and ${count.toLocaleString('en')} more`, zh: `另有 ${count} 项` }),
  limits: {
    en: 'An undo takes back files, commits, branches and the stash. Remotes, installed packages and the conversation stay as they are.',
    zh: '撤销会还原文件、提交、分支和 stash。远端的内容、已安装的依赖和对话都保持不变。',
  },
})
