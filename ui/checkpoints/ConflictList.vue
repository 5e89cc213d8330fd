<script setup lang="ts">
import { type ConflictInFile, conflictInFileText } from '../../src/domain/checkpoints/conflicts.ts'
import { say } from '../i18n.ts'
import RhNotice from '../kit/RhNotice.vue'
import { visibleText } from '../kit/visible.ts'
import PagedList from './PagedList.vue'

/** The hunks that stay as they are, each with its cause. */
const { conflicts } = defineProps<{ title: string; conflicts: ConflictInFile[] }>()
</script>

<template>
  <RhNotice tone="yellow">
    <p>{{ title }}</p>
    <PagedList v-slot="{ item }" class="conflicts" :items="conflicts" :key-of="(one) => JSON.stringify(one)" :step="5">
      {{ visibleText(say(conflictInFileText(item))) }}
    </PagedList>
  </RhNotice>
</template>

<style scoped>
.conflicts {
  display: grid;
  gap: 2px;
  font-size: 12px;
}
</style>
