import type { Reason } from './reason.ts'

/** The reasons of the decision table's rows. The table itself, in `src/machines`, gives their order. */
export const TABLE_REASONS = {
  isDenied: {
    aiSource: 'not-needed',
    sentence: { en: 'A rule of this project forbids it.', zh: '本项目的规则禁止这个操作。' },
  },
  mayBeDeniedUnattended: {
    aiSource: 'not-needed',
    sentence: {
      en: 'It could not be checked against the project’s deny rules, and nobody can be asked.',
      zh: '无法确认它是否违反本项目的禁止规则，又无人可问。',
    },
  },
  mayBeDenied: {
    aiSource: 'ask-rule',
    sentence: {
      en: 'It could not be checked against the project’s deny rules.',
      zh: '无法确认它是否违反本项目的禁止规则。',
    },
    remedy: {
      en: 'Mend .review-hub.yml if the status names it. Otherwise the call was too large to read.',
      zh: '如果状态栏提示 .review-hub.yml 有误，请修正它；否则是调用太大，无法读完。',
    },
  },
  isUnguarded: {
    sentence: {
      en: 'The guard is off, or DSH is about to ask anyway.',
      zh: '工作区防护已关闭，或 DSH 本来就会询问。',
    },
  },
  isGuarded: {
    sentence: {
      en: 'DSH would run it unasked, but the guard or an always-ask rule stops it.',
      zh: 'DSH 会直接运行它，但它被工作区防护或“总是询问”规则拦下。',
    },
  },
  cannotBeTakenBack: {
    sentence: {
      en: 'It may have an effect that cannot be taken back, so it is checked against what you asked for.',
      zh: '它可能造成无法收回的影响，因此要核对是否符合你的要求。',
    },
  },
  retriesRefusal: {
    sentence: {
      en: 'It tries again what you said no to.',
      zh: '它要重试你拒绝过的操作。',
    },
  },
  passesGuard: {
    sentence: {
      en: 'Neither the guard nor an always-ask rule stops it.',
      zh: '工作区防护和“总是询问”规则都不拦它。',
    },
  },
  isHardRisk: {
    aiSource: 'hard-risk',
    standsForSource: true,
    sentence: { en: 'It has a hard risk, which only you can allow.', zh: '属于高危操作，只能由你批准。' },
    remedy: {
      en: 'For deletions, choose “Allow clean-ups that can be undone” on the card. Other hard risks always ask.',
      zh: '如果是删除文件，可在卡片上选择“允许可撤销的清理”；其他高危操作总是会询问。',
    },
  },
  sendsSecret: {
    aiSource: 'hard-risk',
    sentence: {
      en: 'It sends a secret away, which only you can allow.',
      zh: '它会把密钥发送出去，只能由你批准。',
    },
  },
  matchesAskRule: {
    aiSource: 'ask-rule',
    standsForSource: true,
    sentence: { en: 'It matches an always-ask rule.', zh: '命中了一条“总是询问”规则。' },
    remedy: {
      en: 'Remove the rule under Settings, or from the project’s .review-hub.yml.',
      zh: '在“设置”或项目的 .review-hub.yml 中删除这条规则。',
    },
  },
  hasFault: {
    aiSource: 'unavailable',
    sentence: {
      en: 'Something failed on the way, so nothing passes by itself.',
      zh: '处理过程中出现故障，因此不会自动放行。',
    },
    remedy: { en: 'The status line names the cause.', zh: '状态栏会说明原因。' },
  },
  isPaused: {
    aiSource: 'paused',
    sentence: { en: 'Automatic approval is paused.', zh: '自动审批已暂停。' },
    remedy: {
      en: 'Resume it in the status line, or type /review resume.',
      zh: '在状态栏恢复，或输入 /review resume。',
    },
  },
  wasRaisedOnPurpose: {
    aiSource: 'tier',
    sentence: {
      en: 'The workspace guard or another plugin asked on purpose, so only you can answer.',
      zh: '这是工作区防护或其他插件特意发起的询问，只能由你决定。',
    },
    remedy: {
      en: 'Lower “Workspace guard” under Settings, or change the plugin that asks.',
      zh: '在“设置”中调低“工作区防护”，或调整发起询问的插件。',
    },
  },
  isRequesterOff: {
    aiSource: 'requester',
    sentence: { en: 'Turns begun by this kind of requester always ask you.', zh: '这类发起方的请求总是询问你。' },
    remedy: { en: 'Change this requester’s policy (agentPolicy).', zh: '调整这类发起方的策略（agentPolicy）。' },
  },
  isHumanTier: {
    aiSource: 'tier',
    standsForSource: true,
    sentence: { en: 'This tool always asks you.', zh: '这个工具总是由你决定。' },
    remedy: {
      en: 'Add the tool to “More tools for the AI”, or take it off “Tools that always ask”.',
      zh: '把它加入“交给 AI 审核的其他工具”，或从“总是询问的工具”中移除。',
    },
  },
  choseToDecide: {
    aiSource: 'rejected-before',
    sentence: {
      en: 'You chose to decide this operation yourself, after the model refused it.',
      zh: '模型拒绝这个操作之后，你选择了由自己决定。',
    },
    remedy: { en: 'Approve it once.', zh: '批准一次即可。' },
  },
  wasRefused: {
    aiSource: 'rejected-before',
    standsForSource: true,
    sentence: {
      en: 'You said no to this operation before, so it asks until you approve it.',
      zh: '你拒绝过这个操作，再次批准之前都会询问你。',
    },
    remedy: { en: 'Approve it once.', zh: '批准一次即可。' },
  },
  repeatsRefusal: {
    aiSource: 'rejected-before',
    sentence: {
      en: 'It repeats a command, or changes a path, that you said no to in this turn.',
      zh: '它重复了你在本轮拒绝过的命令，或要改动同一路径。',
    },
    remedy: { en: 'This ends with your next message.', zh: '你发出下一条消息后即恢复。' },
  },
  isLearned: {
    aiSource: 'not-needed',
    sentence: {
      en: 'You have approved this operation often enough in this session.',
      zh: '这个操作你在本会话中已多次批准。',
    },
  },
  hasFilePass: {
    aiSource: 'not-needed',
    sentence: {
      en: 'You have approved enough changes to this file, and file pass is on.',
      zh: '这个文件的修改你已多次批准，且已开启文件放行。',
    },
  },
  isScriptRisk: {
    aiSource: 'script-risk',
    sentence: {
      en: 'A script that it runs deletes files or cannot be read, so the AI does not judge it.',
      zh: '它运行的脚本会删除文件或含有无法识别的内容，因此不交给 AI。',
    },
    remedy: {
      en: 'Choose “Allow clean-ups that can be undone” where the card offers it, or approve it until it is remembered.',
      zh: '卡片提供时可选择“允许可撤销的清理”，或多次批准直到被记住。',
    },
  },
  hasGrant: {
    aiSource: 'not-needed',
    sentence: { en: 'You always allow this in this project.', zh: '你已在本项目中总是允许这类操作。' },
  },
  isMemoryTier: {
    aiSource: 'tier',
    sentence: {
      en: 'The AI does not judge changes to files, or code to run.',
      zh: '修改文件和运行代码不交给 AI 审核。',
    },
    remedy: {
      en: 'Choose “Allow edits in …” on the card, or turn on file pass.',
      zh: '在卡片上选择“允许修改 … 中的文件”，或开启文件放行。',
    },
  },
  isRequesterStrict: {
    aiSource: 'requester',
    standsForSource: true,
    sentence: {
      en: 'Your settings keep the AI from widening the sandbox for this kind of requester.',
      zh: '按你的设置，这类发起方放宽沙箱的请求不交给 AI。',
    },
    remedy: {
      en: 'Set this requester’s policy (agentPolicy) to full.',
      zh: '把这类发起方的策略（agentPolicy）设为“完整”。',
    },
  },
  isAiDisabled: {
    aiSource: 'disabled',
    sentence: { en: 'AI review is turned off.', zh: 'AI 审核已关闭。' },
    remedy: {
      en: 'Turn on “AI review”, or choose “Always allow …” on the card.',
      zh: '开启“AI 审核”，或在卡片上选择“总是允许 …”。',
    },
  },
  wasRefusedThisTurn: {
    aiSource: 'rejected-before',
    sentence: {
      en: 'You said no earlier in this turn, and with brief evidence the AI cannot be told of it.',
      zh: '你在本轮拒绝过请求，而“简要”模式下无法把这件事告诉 AI。',
    },
    remedy: { en: 'Set “What the reviewer is sent” to full.', zh: '把“发给审核模型的内容”设为“完整”。' },
  },
  isSandboxJump: {
    aiSource: 'sandbox-jump',
    sentence: {
      en: 'Only you can allow a jump from read-only straight to full access.',
      zh: '从只读直接提升到完全访问，只能由你批准。',
    },
    remedy: { en: 'Run the session under Workspace Write.', zh: '改用“工作区可写”运行会话。' },
  },
  cannotBeShownWhole: {
    aiSource: 'too-long',
    standsForSource: true,
    sentence: {
      en: 'The AI cannot be shown the whole request: it is too long, or masking secrets would hide part of it.',
      zh: '请求太长，或脱敏后无法完整呈现；AI 看不全就不审核。',
    },
    remedy: {
      en: 'Set “What the reviewer is sent” to full, or raise “Longest request for the AI”.',
      zh: '把“发给审核模型的内容”设为“完整”，或调高“AI 可审核的最大长度”。',
    },
  },
  hasNoTarget: {
    aiSource: 'too-long',
    sentence: { en: 'The request names nothing that the AI could review.', zh: '请求中没有可供 AI 审核的内容。' },
  },
  aiMayLook: {
    sentence: { en: 'Nothing else decides it, so the AI may look.', zh: '前面的条件都不符合，交给 AI 审核。' },
  },
} satisfies Record<string, Reason>
