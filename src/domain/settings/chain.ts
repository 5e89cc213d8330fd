import type { Localized } from '../language.ts'
import { choice, type Field, grew, integer, list, lowered, movedAlong, shrank, toggle, turnedOn } from './field.ts'

type RequesterPolicy = 'full' | 'strict' | 'off'

function requesterPolicy(value: RequesterPolicy, label: Localized): Field<RequesterPolicy> {
  return choice(['full', 'strict', 'off'], value, {
    place: 'advanced',
    label,
    help: {
      en: 'Full uses memory, grants and the AI. With strict, only memory can widen the sandbox. Off always asks you.',
      zh: '“完整”使用记忆、授权和 AI，“严格”时只有记忆能放宽沙箱，“关闭”总是询问你。',
    },
    loosens: movedAlong('off', 'strict', 'full'),
  })
}

/** Which requests may pass without the person. */
export const CHAIN = {
  mode: choice(['on', 'watch', 'paused'], 'on', {
    place: 'daily',
    label: { en: 'Mode', zh: '模式' },
    help: {
      en: 'On passes what is safe, watch only records what would have passed, and paused always asks you.',
      zh: '“开启”放行安全的操作，“观察”只记录本来会放行什么，“暂停”总是询问你。',
    },
    loosens: (_before, after) => after === 'on',
  }),
  memoryEnabled: toggle(true, {
    place: 'daily',
    label: { en: 'Remember my approvals', zh: '记住我的批准' },
    help: {
      en: 'An operation that you keep approving passes by itself for the rest of the session.',
      zh: '你多次批准过的操作，在本会话中会自动放行。',
    },
    loosens: turnedOn,
  }),
  threshold: integer([1, 10], 3, {
    place: 'daily',
    label: { en: 'Approvals to learn', zh: '记住所需的批准次数' },
    help: { en: 'How often you approve an operation before it is remembered.', zh: '同一操作批准多少次后被记住。' },
    loosens: lowered,
  }),
  filePass: choice(['off', 'all'], 'off', {
    place: 'daily',
    label: { en: 'File pass for every file', zh: '对所有文件启用文件放行' },
    help: {
      en: 'Once you have approved enough changes to a file, any further change to it passes.',
      zh: '对同一文件的修改批准够次数后，之后对它的任何修改都会放行。',
    },
    loosens: movedAlong('off', 'all'),
  }),
  guard: choice(['off', 'self', 'damage', 'irreversible', 'all'], 'damage', {
    place: 'daily',
    label: { en: 'Workspace guard', zh: '工作区防护' },
    help: {
      en: 'DSH asks nothing inside the sandbox, in subagents or under Full access. By default the guard asks you about damage there that cannot be undone, and has the AI check what leaves the machine.',
      zh: '沙箱内、子智能体和完全访问下的操作 DSH 一概不问。默认情况下，防护会就其中无法撤销的破坏询问你，并让 AI 审核发往本机之外的操作。',
    },
    loosens: movedAlong('all', 'irreversible', 'damage', 'self', 'off'),
  }),
  askRules: {
    commands: list({
      place: 'daily',
      label: { en: 'Always ask about these commands', zh: '这些命令总是询问' },
      help: {
        en: 'A request that runs a command starting with one of these, such as git push, always reaches you.',
        zh: '请求中只要有命令以其中一项开头（如 git push），就总是交给你决定。',
      },
      loosens: shrank,
    }),
    paths: list({
      place: 'daily',
      label: { en: 'Always ask about these paths', zh: '这些路径总是询问' },
      help: {
        en: 'A request that names a path matching one of these globs, such as deploy/**, always reaches you.',
        zh: '请求中只要有路径匹配其中一个通配模式（如 deploy/**），就总是交给你决定。',
      },
      loosens: shrank,
    }),
    tools: list({
      place: 'daily',
      label: { en: 'Always ask about these tools', zh: '这些工具总是询问' },
      help: {
        en: 'A call of a tool whose name matches one of these globs, such as mcp__github__*, always reaches you.',
        zh: '只要工具名称匹配其中一个通配模式（如 mcp__github__*），就总是交给你决定。',
      },
      loosens: shrank,
    }),
  },
  classifierWorkers: integer([1, 8], 1, {
    place: 'config',
    label: { en: 'Classifier threads', zh: '风险检查线程数' },
    help: { en: 'Worker threads that check calls for hard risks.', zh: '用于检查硬风险的工作线程数量。' },
  }),
  aiTools: list({
    place: 'advanced',
    label: { en: 'More tools for the AI', zh: '交给 AI 审核的其他工具' },
    help: {
      en: 'Besides the built-in shell and reading tools, the AI may also review the questions that these tools ask.',
      zh: '除内置的命令行和只读工具外，这些工具发起的询问也可以交给 AI 审核。',
    },
    loosens: grew,
  }),
  aiToolsDeny: list({
    place: 'advanced',
    label: { en: 'Tools that always ask', zh: '总是询问的工具' },
    help: {
      en: 'These go straight to you; the file tools and run_code are not moved by either list.',
      zh: '这些工具直接交给你决定；文件工具和 run_code 不受这两个列表影响。',
    },
    loosens: shrank,
  }),
  agentPolicy: {
    default: requesterPolicy('full', { en: 'Turns that you or a goal began', zh: '由你或目标发起的轮次' }),
    subagent: requesterPolicy('strict', { en: 'Subagents', zh: '子智能体' }),
    scheduled: requesterPolicy('strict', { en: 'Scheduled turns', zh: '定时任务' }),
    task_board: requesterPolicy('strict', { en: 'Task board turns', zh: '任务看板' }),
    unknown: requesterPolicy('strict', { en: 'Turns from any other source', zh: '其他来源的轮次' }),
  },
}
