<script setup lang="ts">
import type { Row } from '../../src/domain/row.ts'
import RhButton from '../kit/RhButton.vue'
import { inspect } from './selection.ts'
import { t } from './strings.ts'

defineProps<{ row: Row }>()
</script>

<template>
  <RhButton icon="play" @click="inspect(row)">{{ t.replay }}</RhButton>
</template>
