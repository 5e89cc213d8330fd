<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Change, CheckpointsReply } from '../../src/domain/checkpoints/changes.ts'
import type { ChangedRepository } from '../../src/domain/checkpoints/git.ts'
import { oneLine } from '../approval/words.ts'
import { useSessionId } from '../host/session.ts'
import { plural, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhCard from '../kit/RhCard.vue'
import { withStorage } from '../kit/storage.ts'
import { useResource } from '../server/resource.ts'
import { gitSummaryOf } from './git-summary.ts'
import { shownChange } from './selection.ts'
import { t } from './strings.ts'

// Tells of the latest call that destroyed files or commits without asking. It stays until the call is undone, the card is closed,
// or a later turn changes files.

const labels = strings({
  title: (count: number, onlyDeleted: boolean) => ({
    en: `${plural(count, 'file')} ${onlyDeleted ? 'deleted' : 'deleted or reset'}`,
    zh: `${count} 个文件被${onlyDeleted ? '删除' : '删除或重置'}`,
  }),
  earlier: (count: number) => ({
    en: `${plural(count, 'earlier call')} of this turn did so too. See Approvals › Changes.`,
    zh: `这一轮还有 ${count} 次调用也是如此，详见“审批 › 改动”。`,
  }),
})

/** Holds, for each session, the time of the last call whose card was closed. Every window reads it. */
const STORAGE_KEY = 'dsh-review-hub:deleted-files-seen'
const SESSIONS_REMEMBERED = 100

const seen = ref(new Map<string, number>())
function readSeen(): void {
  withStorage(
    (storage) => (seen.value = new Map(JSON.parse(storage.getItem(STORAGE_KEY) ?? '[]') as [string, number][])),
  )
}
readSeen()
useListener(window, 'storage', readSeen)

const discardedIn = ({ repositories }: Change): ChangedRepository[] => repositories.filter(({ discarded }) => discarded)
const hasDestroyed = (call: Change): boolean => call.destroyed > 0 || discardedIn(call).length > 0

const session = useSessionId() ?? ''
const checkpoints = useResource<CheckpointsReply>('/checkpoints', () => (session ? { session, turns: 1 } : null), [
  'changes',
])
const calls = computed(() => {
  const seenUntil = seen.value.get(session) ?? 0
  const newest = checkpoints.data?.turns.at(-1)?.calls ?? []
  return newest.filter((call) => !call.asked && hasDestroyed(call) && call.history.length === 0 && call.ts > seenUntil)
})
const latest = computed(() => calls.value.at(-1))

function titleOf(call: Change): string {
  const onlyDeleted = call.files.every(({ status }) => status !== 'modified')
  const files = call.destroyed > 0 ? labels.title(call.destroyed, onlyDeleted) : ''
  return [gitSummaryOf(discardedIn(call)), files].filter(Boolean).join(' · ')
}

function close(ts: number): void {
  seen.value.delete(session)
  seen.value.set(session, ts)
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify([...seen.value].slice(-SESSIONS_REMEMBERED))))
}

function previewUndo(id: string, event: MouseEvent): void {
  shownChange.value = { session, id, opener: event.currentTarget as HTMLElement, undoing: true }
}
</script>

<template>
  <RhCard v-if="latest" tone="neutral" :title="titleOf(latest)" @close="close(latest.ts)">
    <template #summary><CodeText :text="oneLine(latest.summary)" /></template>
    <template #actions>
      <RhButton kind="ghost" icon="undo" @click="previewUndo(latest.id, $event)">{{ t.undo }}</RhButton>
    </template>
    <template v-if="calls.length > 1" #default>{{ labels.earlier(calls.length - 1) }}</template>
  </RhCard>
</template>
