<script setup lang="ts">
import { computed } from 'vue'
import type { PlannedFile } from '../../src/domain/checkpoints/revert.ts'
import { actionTextOf, REFUSAL_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say, sentences, strings } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import type { Tone } from '../kit/tone.ts'
import DiffView from './DiffView.vue'
import FileRow from './FileRow.vue'
import { t as common } from './strings.ts'
import TickBox from './TickBox.vue'

/** A `locked` file stays as it is whatever the person chooses. */
const { file } = defineProps<{ file: PlannedFile; startsOpen: boolean; locked: boolean; isPartial: boolean }>()
const ticked = defineModel<boolean>({ required: true })

const isOnlyMoved = computed(() => file.movedFrom !== undefined && file.diff?.hunks.length === 0)

const t = strings({
  since: { en: 'This has changed since:', zh: '之后发生的修改：' },
  merge: { en: 'The file was edited since. Those edits stay.', zh: '文件后来又被修改过，那些修改会保留。' },
  inPart: { en: 'In part', zh: '部分撤销' },
  none: { en: 'The file is already as it should be.', zh: '文件已经是目标状态。' },
  noDiff: {
    en: 'No diff: the file is not text or is too large, or the list is very long.',
    zh: '无法显示差异：不是文本文件、文件太大，或列表太长。',
  },
})

const TONES: Record<PlannedFile['action'], Tone> = {
  restore: 'blue',
  merge: 'blue',
  create: 'green',
  remove: 'red',
  none: 'neutral',
  blocked: 'yellow',
}
</script>

<template>
  <FileRow :file="file" :starts-open="startsOpen" :stays="!ticked">
    <template #start><TickBox v-model="ticked" :name="file.name" :locked="locked" /></template>
    <template #badges>
      <RhBadge :tone="ticked ? TONES[isPartial ? 'blocked' : file.action] : 'neutral'">{{
        ticked ? (isPartial ? t.inPart : say(actionTextOf(file))) : common.unticked
      }}</RhBadge>
    </template>
    <p v-if="file.obstacle" class="rh-muted">
      {{ sentences(say(REFUSAL_TEXTS[file.obstacle]), file.diff && t.since) }}
    </p>
    <p v-else-if="file.action === 'merge' || file.action === 'none'" class="rh-muted">{{ t[file.action] }}</p>
    <p v-else-if="file.sameContents" class="rh-muted">{{ common.onlyMode }}</p>
    <p v-else-if="isOnlyMoved" class="rh-muted">{{ common.onlyMoved }}</p>
    <p v-else-if="file.folder" class="rh-muted">{{ common.emptyFolder }}</p>
    <p v-else-if="!file.diff" class="rh-muted">{{ t.noDiff }}</p>
    <DiffView v-if="file.diff && !file.sameContents && !isOnlyMoved" :diff="file.diff" unnamed />
  </FileRow>
</template>
