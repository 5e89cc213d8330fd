<script setup lang="ts">
import { MODE_TEXTS } from '../../src/domain/control.ts'
import { say } from '../i18n.ts'
import RhCard from '../kit/RhCard.vue'
import ModeButton from './ModeButton.vue'
import { MODE_TONES } from './tones.ts'

defineProps<{ mode: 'watch' | 'paused' }>()
</script>

<template>
  <RhCard lasting :tone="MODE_TONES[mode]" :title="say(MODE_TEXTS[mode].title)">
    <template #summary>{{ say(MODE_TEXTS[mode].effect) }}</template>
    <template #actions><ModeButton :action="mode === 'watch' ? 'on' : 'resume'" /></template>
  </RhCard>
</template>
