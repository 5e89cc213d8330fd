<script setup lang="ts" generic="Item">
import { ref } from 'vue'
import RhButton from '../kit/RhButton.vue'
import { t } from './strings.ts'

/** A list that draws `step` items at first, and as many more for each click. */
const { items, step = 50 } = defineProps<{ items: readonly Item[]; keyOf: (item: Item) => string; step?: number }>()
defineSlots<{ default(props: { item: Item }): unknown }>()

const limit = ref(step)
</script>

<template>
  <ul>
    <li v-for="item in items.slice(0, limit)" :key="keyOf(item)"><slot :item="item" /></li>
    <li v-if="items.length > limit" class="more">
      <RhButton repeatable @click="limit += step">{{ t.more(items.length - limit) }}</RhButton>
    </li>
  </ul>
</template>

<style scoped>
.more {
  padding-top: 6px;
}
</style>
