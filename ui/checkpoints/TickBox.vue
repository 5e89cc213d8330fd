<script setup lang="ts">
/** Chooses one file or repository for an undo or a redo. */
defineProps<{ name: string; locked: boolean }>()
const ticked = defineModel<boolean>({ required: true })
</script>

<template>
  <input v-model="ticked" type="checkbox" :disabled="locked" :aria-label="name" />
</template>

<style scoped>
input {
  flex: none;
  margin: 0;
  accent-color: var(--rh-accent);
}
</style>
