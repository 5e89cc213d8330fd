<script setup lang="ts">
import type { ModelsReply } from '../../src/domain/wire.ts'
import { strings } from '../i18n.ts'
import { formatNumber } from '../kit/format.ts'
import RhFact from '../kit/RhFact.vue'
import type { Form } from './form.ts'
import { formatValue } from './options.ts'

const { form } = defineProps<{ form: Form }>()

const LEVELS = ['full', 'brief', 'auto'] as const

const t = strings({
  full: {
    en: 'The whole call, your first and last four messages, the local scripts that it runs, the paths outside the workspace that it writes, and what you refused lately, with your notes. Typically 650 to 900 input tokens a review, and at most about 9,000.',
    zh: '整个调用、你的第一条和最近四条消息、它运行的本地脚本、它要写入的工作区之外的路径，以及你最近拒绝的操作和留言。每次审核通常消耗 650 到 900 个输入 token，最多约 9,000 个。',
  },
  brief: {
    en: 'Only a call of up to 240 characters, with the agent’s reason and directory. Longer calls go to you. About 550 input tokens a review.',
    zh: '只发送不超过 240 个字符的调用，以及智能体的理由和工作目录；更长的调用交给你决定。每次审核约消耗 550 个输入 token。',
  },
  auto: {
    en: 'Full when the reviewer’s provider is the session’s own, which has read your messages already. Otherwise brief.',
    zh: '审核模型与会话同属一个提供方时（它本来就读过你的消息）等于“完整”，否则等于“简要”。',
  },
  never: {
    en: 'Secrets are masked. The agent’s prose and the output of tools are never sent.',
    zh: '密钥会被遮盖；智能体的回复和工具的输出一律不会发送。',
  },
  nowLabel: { en: 'Now', zh: '当前' },
  now: (level: string, { callChars, latestMessages, firstMessage }: ModelsReply['evidence']) => {
    const messages = latestMessages + Number(firstMessage)
    return {
      en: `${level} in this session: calls of up to ${formatNumber(callChars)} characters, and ${messages > 0 ? `up to ${messages}` : 'none'} of your messages.`,
      zh: `本会话为“${level}”：调用最长 ${formatNumber(callChars)} 个字符，${messages > 0 ? `最多附带你的 ${messages} 条消息` : '不附带你的消息'}。`,
    }
  },
})

const models = form.models()
</script>

<template>
  <div class="levels rh-stack rh-muted">
    <dl class="rh-facts">
      <RhFact v-for="level in LEVELS" :key="level" :name="formatValue('evidence', level)">{{ t[level] }}</RhFact>
      <RhFact v-if="models.data?.evidence" :name="t.nowLabel">{{
        t.now(formatValue('evidence', models.data.evidence.level), models.data.evidence)
      }}</RhFact>
    </dl>
    <p>{{ t.never }}</p>
  </div>
</template>

<style scoped>
.levels {
  padding: 10px 12px;
  border-radius: 10px;
  background: var(--rh-well);
}
dl {
  color: var(--rh-text-2);
}
</style>
