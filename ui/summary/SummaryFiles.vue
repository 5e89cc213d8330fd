<script setup lang="ts">
import type { SummaryFile } from '../../src/domain/checkpoints/summary.ts'
import FileList from '../checkpoints/FileList.vue'
import FileRow from '../checkpoints/FileRow.vue'
import LineCounts from '../checkpoints/LineCounts.vue'
import StatusBadge from '../checkpoints/StatusBadge.vue'
import { t } from '../checkpoints/strings.ts'
import { strings } from '../i18n.ts'
import { keptRef } from '../kit/kept.ts'
import RhBadge from '../kit/RhBadge.vue'
import FileHunks from './FileHunks.vue'
import type { HunkUndo } from './hunk-undo.ts'

const { files, undoing } = defineProps<{ files: SummaryFile[]; undoing: HunkUndo }>()

const labels = strings({ editedSince: { en: 'Changed since', zh: '之后又被改过' } })

const FILES_AT_ONCE = 200

/** A deleted file's lines would only bury the others. */
const startsOpen = ({ folded, ignored, status }: SummaryFile): boolean =>
  files.length === 1 || !(folded ?? ignored ?? status === 'deleted')
/** The files that the person has opened or closed, by path. */
const toggled = keptRef<Record<string, boolean | undefined>>(`summary files ${undoing.scope.session}`, {})
</script>

<template>
  <FileList v-slot="{ file }" :files="files" :step="FILES_AT_ONCE">
    <FileRow v-model:open="toggled[file.path]" :file="file" :starts-open="startsOpen(file)">
      <template #badges>
        <StatusBadge v-if="file.status !== 'modified'" :status="file.status" />
        <RhBadge v-if="file.lineBreaks" tone="yellow">{{ t[file.lineBreaks] }}</RhBadge>
        <RhBadge v-if="file.hunks.some(({ conflict }) => conflict && conflict.reason !== 'expired')" tone="yellow">{{
          labels.editedSince
        }}</RhBadge>
      </template>
      <template v-if="file.added + file.removed > 0" #size
        ><LineCounts :added="file.added" :removed="file.removed"
      /></template>
      <FileHunks :file="file" :undoing="undoing" />
    </FileRow>
  </FileList>
</template>
