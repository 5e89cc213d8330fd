<script setup lang="ts">
import type { CheckpointSpace } from '../../src/domain/checkpoints/saving.ts'
import { formatBytes } from '../../src/domain/checkpoints/texts.ts'
import { strings } from '../i18n.ts'
import RhFact from '../kit/RhFact.vue'

/** One line of the status's `<dl class="rh-facts">`. */
defineProps<{ space: CheckpointSpace }>()

const t = strings({
  name: { en: 'Checkpoints', zh: '检查点' },
  used: (used: string, limit: string) => ({
    en: `${used} of ${limit} used. At the limit, the oldest go first.`,
    zh: `已用 ${used}，上限 ${limit}。达到上限后先清理最旧的。`,
  }),
})
</script>

<template>
  <RhFact :name="t.name">{{ t.used(formatBytes(space.usedBytes), formatBytes(space.maxBytes)) }}</RhFact>
</template>
