<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { SummaryFile, SummaryReply } from '../../src/domain/checkpoints/summary.ts'
import PagedList from '../checkpoints/PagedList.vue'
import { t } from '../checkpoints/strings.ts'
import RhButton from '../kit/RhButton.vue'
import RhState from '../kit/RhState.vue'
import { useResource } from '../server/resource.ts'
import type { HunkUndo } from './hunk-undo.ts'
import HunkView from './HunkView.vue'

/** The hunks of one open file. Their lines are fetched if the summary was too long to hold them. */
const { file, undoing } = defineProps<{ file: SummaryFile; undoing: HunkUndo }>()

const isRevealed = ref(false)
const query = computed(() => ({ ...undoing.scope, path: file.path }))
const unfolded = useResource<SummaryReply>('/summary', () => (file.folded ? query.value : null))
const unmasked = useResource<SummaryReply>(
  '/summary',
  () => (isRevealed.value ? { ...query.value, reveal: 1 } : null),
  ['changes'],
)

// The summary is fetched again whenever the files may have changed.
watch(
  () => file,
  () => Promise.all([unfolded.reload(), unmasked.reload()]),
)

const hunksIn = (reply?: SummaryReply): SummaryFile['hunks'] | undefined =>
  reply?.files.find(({ path }) => path === file.path)?.hunks
const hunks = computed(() => (file.folded ? hunksIn(unfolded.data) : file.hunks))
const error = computed(() => unfolded.error ?? unmasked.error)
</script>

<template>
  <RhState v-if="error" kind="failed" :detail="error" @retry="(unfolded.error ? unfolded : unmasked).reload()" />
  <RhState v-else-if="!hunks" kind="loading" />
  <p v-if="hunks?.some(({ masked }) => masked)">
    <RhButton @click="isRevealed = !isRevealed">{{ isRevealed ? t.mask : t.reveal }}</RhButton>
  </p>
  <PagedList v-if="hunks" v-slot="{ item: hunk }" class="hunks" :items="hunks" :key-of="({ id }) => id">
    <HunkView
      :file="file"
      :hunk="hunk"
      :undoing="undoing"
      :revealed="hunksIn(unmasked.data)?.find(({ id }) => id === hunk.id)?.lines"
    />
  </PagedList>
</template>

<style scoped>
.hunks {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
</style>
