<script setup lang="ts">
import { computed } from 'vue'
import { PRESET_NAMES } from '../../src/domain/approval.ts'
import type { Row } from '../../src/domain/row.ts'
import { say, strings } from '../i18n.ts'
import RhFact from '../kit/RhFact.vue'

const { row } = defineProps<{ row: Row }>()
const presetName = computed(() => PRESET_NAMES.get(row.preset))

const t = strings({
  allow: { en: 'The model’s verdict: allow', zh: '模型的结论：允许' },
  deny: { en: 'The model’s verdict: refuse', zh: '模型的结论：拒绝' },
  ask: { en: 'The model’s verdict: ask you', zh: '模型的结论：交给你决定' },
  none: { en: 'No verdict from the model', zh: '模型没有给出结论' },
})
</script>

<template>
  <RhFact v-if="presetName" :name="say(presetName)">{{ t[row.aiDecision ?? 'none'] }}</RhFact>
</template>
