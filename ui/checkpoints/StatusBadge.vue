<script setup lang="ts">
import type { SummaryFile } from '../../src/domain/checkpoints/summary.ts'
import { strings } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import type { Tone } from '../kit/tone.ts'

/** What has become of a file. */
defineProps<{ status: SummaryFile['status'] }>()

const t = strings({
  created: { en: 'New', zh: '新建' },
  modified: { en: 'Changed', zh: '修改' },
  deleted: { en: 'Deleted', zh: '删除' },
  moved: { en: 'Moved', zh: '移动' },
})

const TONES: Record<SummaryFile['status'], Tone> = { created: 'green', modified: 'blue', deleted: 'red', moved: 'blue' }
</script>

<template>
  <RhBadge :tone="TONES[status]">{{ t[status] }}</RhBadge>
</template>
