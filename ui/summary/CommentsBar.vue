<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { linesText } from '../../src/domain/checkpoints/conflicts.ts'
import type { HunkComment, SummaryFile } from '../../src/domain/checkpoints/summary.ts'
import { startTurn } from '../checkpoints/start-turn.ts'
import { plural, say, strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { common } from '../kit/strings.ts'
import { visibleText } from '../kit/visible.ts'
import { useAction } from '../server/resource.ts'
import { draftsOf, writtenAmong } from './comments.ts'

/** Sends all comments as one message. `files` are those on screen. */
const { session, files } = defineProps<{ session: string; files: SummaryFile[] }>()

const t = strings({
  waiting: (count: number) => ({ en: `${plural(count, 'comment')} not sent yet`, zh: `${count} 条评论尚未发送` }),
  send: { en: 'Send to the agent', zh: '发给智能体' },
  sent: (count: number) => ({
    en: `${plural(count, 'comment')} sent. Follow the agent in the chat.`,
    zh: `已发送 ${count} 条评论，可在对话中查看进展。`,
  }),
  remove: { en: 'Remove this comment', zh: '删除这条评论' },
})

const drafts = draftsOf(session)
const written = computed(() => writtenAmong(drafts.value))
const hunks = computed(() => new Map(files.flatMap((file) => file.hunks).map((hunk) => [hunk.id, hunk])))
/** They go too, so they must be seen, although their hunks are not. */
const elsewhere = computed(() => written.value.filter(([id]) => !hunks.value.has(id)))

const sending = useAction()
const sentCount = ref(0)
watch(written, ({ length }) => length > 0 && (sentCount.value = 0))

async function send(): Promise<void> {
  const sent = written.value.map(([id, comment]) => ({
    id,
    comment: { ...comment, at: hunks.value.get(id)?.at ?? comment.at },
  }))
  await startTurn('/comments', { session, comments: sent.map(({ comment }) => comment) })
  // A comment that was edited while this was under way has not been sent as it now stands.
  for (const { id, comment } of sent) if (drafts.value.get(id)?.text === comment.text) drafts.value.delete(id)
  sentCount.value = sent.length
}

const describe = ({ name, at, text }: HunkComment): string =>
  visibleText(`${name}${at ? ` (${say(linesText(at))})` : ''}: ${text.replace(/\s+/g, ' ')}`)
</script>

<template>
  <RhNotice v-if="sending.error">{{ sending.error }}</RhNotice>
  <RhNotice v-if="written.length > 0" tone="blue">
    {{ t.waiting(written.length) }}
    <p v-for="[id, comment] in elsewhere" :key="id" class="rh-row rh-muted">
      <bdi class="rh-clip">{{ describe(comment) }}</bdi>
      <RhButton kind="ghost" icon="close" :label="t.remove" @click="drafts.delete(id)" />
    </p>
    <template #actions
      ><RhButton kind="primary" :disabled="sending.busy" @click="sending.run(send)">{{ t.send }}</RhButton></template
    >
  </RhNotice>
  <RhNotice v-else-if="sentCount > 0" tone="green">
    {{ t.sent(sentCount) }}
    <template #actions><RhButton kind="ghost" icon="close" :label="common.close" @click="sentCount = 0" /></template>
  </RhNotice>
</template>
