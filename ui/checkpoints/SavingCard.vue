<script setup lang="ts">
import { computed } from 'vue'
import type { SavingReply } from '../../src/domain/checkpoints/saving.ts'
import { unsavedTextOf, WAITING_TEXT } from '../../src/domain/checkpoints/texts.ts'
import { oneLine } from '../approval/words.ts'
import { closedCards } from '../cards/current.ts'
import { t } from '../cards/strings.ts'
import { useSessionId } from '../host/session.ts'
import { sentences, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { useNow } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhCard from '../kit/RhCard.vue'
import RhNotice from '../kit/RhNotice.vue'
import { post } from '../server/api.ts'
import { useAction, useResource } from '../server/resource.ts'

// Tells of a call that waits for its workspace's checkpoint, or else that a command has run without one.

const labels = strings({
  saving: { en: 'Saving a checkpoint', zh: '正在保存检查点' },
  waits: WAITING_TEXT,
  ifSkipped: {
    en: 'If you go on, the next calls do not wait for it either.',
    zh: '如果直接运行，之后的调用也不再等这次保存。',
  },
  goOn: { en: 'Go on without it', zh: '不等了，直接运行' },
  noCheckpoint: { en: 'No checkpoint', zh: '没有检查点' },
  unsaved: unsavedTextOf,
})

const session = useSessionId()
const saving = useResource<SavingReply>('/saving', () => (session ? { session } : null), ['saving'])
const waiting = computed(() => saving.data?.waiting[0])
const unsaved = computed(() => saving.data?.unsaved)
const unsavedKey = computed(() => `unsaved:${session}:${unsaved.value?.since}`)
const now = useNow(1000, () => waiting.value !== undefined)
const skipping = useAction()

// A call that no longer waits is no error: it has its checkpoint, or another tab has let it go on.
const skip = (id: string): Promise<void> => skipping.run(() => post('/saving/skip', { id }).then(saving.reload))
</script>

<template>
  <RhCard v-if="waiting" tone="blue" :title="labels.saving" busy lasting>
    <template #summary><CodeText :text="oneLine(waiting.summary)" /></template>
    <template #actions>
      <span class="rh-muted elapsed" role="timer">
        {{ t.elapsed(Math.max(1, Math.round((now - waiting.since) / 1000))) }}
      </span>
      <RhButton kind="ghost" :disabled="skipping.busy" @click="skip(waiting.id)">{{ labels.goOn }}</RhButton>
    </template>
    {{ sentences(labels.waits, labels.ifSkipped) }}
    <RhNotice v-if="skipping.error">{{ skipping.error }}</RhNotice>
  </RhCard>
  <RhCard
    v-else-if="unsaved && !closedCards.has(unsavedKey)"
    tone="yellow"
    :title="labels.noCheckpoint"
    @close="closedCards.add(unsavedKey)"
  >
    {{ labels.unsaved(unsaved.reason) }}
  </RhCard>
</template>

<style scoped>
.elapsed {
  margin-right: 6px;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
