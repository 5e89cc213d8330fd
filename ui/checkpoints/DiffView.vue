<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Diff } from '../../src/domain/checkpoints/diff.ts'
import { strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { useAction } from '../server/resource.ts'
import DiffLines from './DiffLines.vue'
import LineCounts from './LineCounts.vue'
import { t as common } from './strings.ts'

const { diff, reveal } = defineProps<{
  diff: Diff
  /** Fetches the same diff without its masks. */
  reveal?: () => Promise<Diff>
  /** Leaves out the path, for a list that already names the file. */
  unnamed?: boolean
}>()

const t = strings({
  created: { en: 'New file', zh: '新文件' },
  deleted: { en: 'Deleted', zh: '删除' },
})

const revealed = shallowRef<Diff>()
const revealing = useAction()
// The text is compared, since a list that is fetched again gives a new object for the same diff.
watch(
  () => JSON.stringify(diff),
  () => (revealed.value = undefined),
)

async function toggleMasks(): Promise<void> {
  revealed.value = revealed.value ? undefined : await reveal?.()
}

const lines = computed(() => (revealed.value ?? diff).hunks.flatMap((hunk) => hunk.lines))
</script>

<template>
  <figure class="diff">
    <figcaption class="rh-row rh-wrap">
      <template v-if="!unnamed">
        <CodeText class="rh-grow path" :text="diff.path" />
        <RhBadge v-if="diff.created" tone="green">{{ t.created }}</RhBadge>
        <RhBadge v-if="diff.deleted" tone="red">{{ t.deleted }}</RhBadge>
      </template>
      <RhBadge v-if="diff.lineBreaks" tone="yellow">{{ common[diff.lineBreaks] }}</RhBadge>
      <LineCounts :added="diff.added" :removed="diff.removed" />
      <RhButton
        v-if="diff.masked && reveal"
        class="reveal"
        :disabled="revealing.busy"
        @click="revealing.run(toggleMasks)"
        >{{ revealed ? common.mask : common.reveal }}</RhButton
      >
    </figcaption>
    <RhNotice v-if="revealing.error">{{ revealing.error }}</RhNotice>
    <DiffLines :lines="lines" :cut="diff.cut" />
  </figure>
</template>

<style scoped>
.diff {
  flex: none;
  border: 1px solid var(--rh-line);
  border-radius: 10px;
  overflow: hidden;
}
figcaption {
  gap: 2px 8px;
  padding: 6px 12px;
  background: var(--rh-well);
}
.path {
  min-width: 50%;
  overflow-wrap: anywhere;
}
.reveal {
  height: 22px;
  margin-left: auto;
}
</style>
