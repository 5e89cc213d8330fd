<script setup lang="ts">
import { computed } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import { filesOf, shortPath } from '../approval/words.ts'
import RhSwitch from '../kit/RhSwitch.vue'
import { visibleText } from '../kit/visible.ts'
import { useSettings } from '../server/config.ts'
import { useSessionOfRow } from '../tab/scope.ts'
import { useMemory } from './memory.ts'
import { t } from './strings.ts'

/** Shows a file-pass switch for each file that `row` changes. */
const { row } = defineProps<{ row: Row }>()

const settings = useSettings()
const session = useSessionOfRow(() => row)
const { memory, action, change } = useMemory(() => session.value)
const forAll = computed(() => settings.value.filePass === 'all')

const files = computed(() =>
  filesOf(row).map(({ key, path }, _index, all) => {
    // Masking can give two files the same path, so the key is compared where the row has one.
    const remembered = memory.data?.files.find((file) => (key ? file.key === key : file.path === path))
    const label = all.length > 1 ? t.filePassFor(visibleText(shortPath(path, row.cwd))) : t.filePass
    return { key, path, label, isOn: forAll.value || remembered?.pass === true }
  }),
)
</script>

<template>
  <label
    v-for="{ key, path, label, isOn } in files"
    :key="key ?? path"
    class="rh-row"
    :title="forAll ? t.passesAll : t.filesHelp(settings.threshold)"
  >
    <RhSwitch
      :model-value="isOn"
      :label="label"
      :disabled="forAll || !memory.data"
      @update:model-value="change({ action: 'file-pass', key, path, on: $event })"
    />
    {{ label }}
  </label>
  <span v-if="action.error ?? memory.error" class="rh-error" role="alert">{{ action.error ?? memory.error }}</span>
</template>

<style scoped>
label {
  overflow-wrap: anywhere;
}
</style>
