<script setup lang="ts">
import { computed } from 'vue'
import RhSwitch from '../kit/RhSwitch.vue'
import { settings } from '../server/config.ts'
import { useMemory } from './memory.ts'
import { t } from './strings.ts'

const { session, path } = defineProps<{ session: string; path: string }>()

const { memory, action, change } = useMemory(() => session)
const forAll = computed(() => settings.value.filePass === 'all')
const on = computed(() => forAll.value || memory.data?.files.some((file) => file.path === path && file.pass) === true)
</script>

<template>
  <label class="rh-row" :title="forAll ? t.passesAll : t.filesHelp(settings.threshold)">
    <RhSwitch
      :model-value="on"
      :label="t.filePass"
      :disabled="forAll || !memory.data"
      @update:model-value="change({ action: 'file-pass', path, on: $event })"
    />
    {{ t.filePass }}
    <span v-if="action.error ?? memory.error" class="rh-error" role="alert">{{ action.error ?? memory.error }}</span>
  </label>
</template>
