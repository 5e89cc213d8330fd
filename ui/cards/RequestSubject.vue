<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue'
import type { PendingDiff } from '../../src/domain/checkpoints/diff.ts'
import type { PendingApproval, PendingReply } from '../../src/domain/wire.ts'
import PendingDiffs from '../checkpoints/PendingDiffs.vue'
import CodeText from '../kit/CodeText.vue'
import RhButton from '../kit/RhButton.vue'
import { get } from '../server/api.ts'
import { useAction } from '../server/resource.ts'
import { t } from './strings.ts'

/** Shows what a waiting request would do: the diff of each file, or else its arguments. */
const { approval } = defineProps<{ approval: PendingApproval }>()

const showsArguments = computed(() => !approval.diffs?.some(({ ok }) => ok))
const spans = computed(() => approval.findings.map(({ span }) => span))

/** The unmasked arguments are kept only here, so they are gone with the card. */
const revealedText = shallowRef<string>()
const action = useAction()

async function fetchRevealed(): Promise<PendingApproval | undefined> {
  const { pending } = await get<PendingReply>('/pending', { session: approval.sessionId, reveal: approval.id })
  return pending.find(({ id }) => id === approval.id)
}

const revealDiffs = async (): Promise<PendingDiff[] | undefined> => (await fetchRevealed())?.diffs

async function toggleMask(): Promise<void> {
  if (revealedText.value !== undefined) {
    revealedText.value = undefined
    return
  }
  const revealed = (await fetchRevealed())?.revealed
  if (!revealed) throw new Error(t.notWaiting)
  revealedText.value = revealed.argsText
}

// In a long command the risky part may be out of sight, so it is scrolled to the middle.
const subject = useTemplateRef<HTMLElement>('subject')
onMounted(async () => {
  await nextTick()
  const mark = subject.value?.querySelector('mark')
  if (mark && subject.value) subject.value.scrollTop = mark.offsetTop - subject.value.clientHeight / 2
})
</script>

<template>
  <div ref="subject" class="subject rh-stack" tabindex="0">
    <!-- The spans are positions in the masked text, so they cannot mark the revealed one. -->
    <CodeText v-if="revealedText !== undefined" block :text="revealedText" />
    <CodeText v-else-if="showsArguments" block :text="approval.argsText" :spans="spans" />
    <PendingDiffs v-if="approval.diffs" :diffs="approval.diffs" :reveal="revealDiffs" />
  </div>
  <p v-if="approval.masked && showsArguments" class="rh-row">
    <RhButton :disabled="action.busy" @mousedown.prevent @click="action.run(toggleMask)">{{
      revealedText === undefined ? t.reveal : t.mask
    }}</RhButton>
    <span v-if="action.error" class="rh-muted rh-error" role="alert">{{ action.error }}</span>
  </p>
</template>

<style scoped>
/* A long command or diff leaves room for the reasons and the offers below it, but gets most of a low card. */
.subject {
  position: relative;
  flex: none;
  max-height: max(116px, var(--rh-card-max-height, 100vh) * 0.6, var(--rh-card-max-height, 100vh) - 280px);
  border-radius: 10px;
  overflow-y: auto;
}
.subject > * {
  flex: none;
}
</style>
