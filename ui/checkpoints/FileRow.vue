<script setup lang="ts">
import { computed } from 'vue'
import type { ChangedFile } from '../../src/domain/checkpoints/changes.ts'
import type { PlannedFile } from '../../src/domain/checkpoints/revert.ts'
import type { SummaryFile } from '../../src/domain/checkpoints/summary.ts'
import { formatBytes, formatModes, nameWithMove, UNCERTAIN_TEXT } from '../../src/domain/checkpoints/texts.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhIcon from '../kit/RhIcon.vue'

/** One file of a list. A click on it shows or hides the default slot, which is not created until then. */
const { file, startsOpen, stays } = defineProps<{
  file: ChangedFile | PlannedFile | SummaryFile
  startsOpen?: boolean
  /** The file is not going to change, so only its present size is shown. */
  stays?: boolean
}>()

const t = strings({ modes: (change: string) => ({ en: `Mode ${change}`, zh: `权限 ${change}` }) })

const toggled = defineModel<boolean | undefined>('open', { default: undefined })
const open = computed({ get: () => toggled.value ?? startsOpen, set: (value) => (toggled.value = value) })
const size = computed(() => {
  const { before, after } = file.sizes
  const known = file.folder ? [] : [before, stays ? null : after].filter((bytes) => bytes !== null)
  return [...new Set(known.map(formatBytes))].join(' → ')
})
</script>

<template>
  <div class="rh-row">
    <slot name="start" />
    <button type="button" class="file rh-row rh-grow" :aria-expanded="open" @click="open = !open">
      <RhIcon class="rh-muted" :name="open ? 'chevron' : 'next'" :size="12" />
      <span class="rh-row rh-wrap rh-grow facts">
        <CodeText class="name" :text="nameWithMove(file)" />
        <slot name="badges" />
        <RhBadge v-if="file.modes && !stays">{{ t.modes(formatModes(file.modes)) }}</RhBadge>
        <RhBadge v-if="file.uncertain" tone="yellow">{{ say(UNCERTAIN_TEXT) }}</RhBadge>
        <span class="size rh-muted"
          ><slot name="size">{{ size }}</slot></span
        >
      </span>
    </button>
  </div>
  <div v-if="open" class="content rh-stack"><slot /></div>
</template>

<style scoped>
.file {
  gap: 4px;
  padding: 4px;
  border-radius: 8px;
}
.file:hover {
  background: var(--rh-well);
}
.facts {
  gap: 0 8px;
}
.name {
  min-width: 0;
  overflow-wrap: anywhere;
}
.size {
  margin-left: auto;
  white-space: nowrap;
}
.content {
  padding: 2px 0 8px;
}
</style>
