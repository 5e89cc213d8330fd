<script setup lang="ts" generic="File extends NamedPath & FileTraits">
import { computed, ref } from 'vue'
import type { FileTraits, NamedPath } from '../../src/domain/checkpoints/changes.ts'
import { plural, strings } from '../i18n.ts'
import RhIcon from '../kit/RhIcon.vue'
import PagedList from './PagedList.vue'

/** A list of files in which those that git ignores stand apart, folded. `ignoredCount` also counts those not in `files`. */
const { files, ignoredCount, step } = defineProps<{ files: File[]; ignoredCount?: number; step?: number }>()
defineSlots<{ default(props: { file: File }): unknown }>()

const t = strings({
  ignored: (count: number) => ({ en: `${plural(count, 'file')} that git ignores`, zh: `${count} 个被 git 忽略的文件` }),
})

const own = computed(() => files.filter(({ ignored }) => !ignored))
const ignored = computed(() => files.filter(({ ignored }) => ignored))
const toggled = ref<boolean>()
// With nothing else to show, a folded list would look like an empty change.
const open = computed(() => toggled.value ?? own.value.length === 0)
</script>

<template>
  <PagedList v-if="own.length > 0" v-slot="{ item }" :items="own" :step="step" :key-of="({ path }) => path">
    <slot :file="item" />
  </PagedList>
  <div v-if="ignored.length > 0">
    <button type="button" class="fold rh-row rh-muted" :aria-expanded="open" @click="toggled = !open">
      <RhIcon :name="open ? 'chevron' : 'next'" :size="12" />{{ t.ignored(ignoredCount ?? ignored.length) }}
    </button>
    <PagedList v-if="open" v-slot="{ item }" class="ignored" :items="ignored" :key-of="({ path }) => path">
      <slot :file="item" />
    </PagedList>
  </div>
</template>

<style scoped>
.fold {
  gap: 4px;
  padding: 4px;
  border-radius: 8px;
}
.ignored {
  padding-left: 16px;
}
</style>
