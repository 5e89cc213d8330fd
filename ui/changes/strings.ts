import { strings } from '../i18n.ts'

export const t = strings({
  changes: { en: 'Changes', zh: '改动' },
  pick: { en: 'Choose Changes on a row of the timeline', zh: '在时间线中点击某条记录的“改动”' },
  noSnapshot: { en: 'This change cannot be shown or undone', zh: '这次改动无法查看或撤销' },
  cannotUndo: (reason: string) => ({ en: `No undo: ${reason}`, zh: `无法撤销：${reason}` }),
  undone: { en: 'Undone', zh: '已撤销' },
  redone: { en: 'Redone', zh: '已重做' },
  undo: { en: 'Undo', zh: '撤销' },
  confirmUndo: { en: 'Click again to undo', zh: '再点一次，确认撤销' },
  redo: { en: 'Redo', zh: '重做' },
  confirmRedo: { en: 'Click again to redo', zh: '再点一次，确认重做' },
  restored: { en: 'The file is exactly as it was.', zh: '文件已原样恢复。' },
  merged: {
    en: 'Only this call’s lines were changed; later edits were kept.',
    zh: '只改动了这次调用涉及的行，之后的修改都已保留。',
  },
  removed: { en: 'The file that this call created was removed.', zh: '这次调用创建的文件已删除。' },
  agentLearns: { en: 'The agent will hear of it with its next turn.', zh: '智能体会在下一回合得知。' },
  unchanged: { en: 'The file was left as it is.', zh: '文件保持原样。' },
  since: { en: 'What has changed since', zh: '之后发生的修改' },
  thisCall: { en: 'What this call changed', zh: '这次调用的改动' },
  askAgent: { en: 'Ask the agent to resolve it', zh: '请智能体来处理' },
  agentAsked: { en: 'The agent has been asked; follow it in the chat.', zh: '已交给智能体，可在对话中查看进展。' },
  limits: {
    en: 'Shell commands, and edits that never asked for approval, cannot be undone.',
    zh: '命令行操作和未经审批的修改无法撤销。',
  },
})
