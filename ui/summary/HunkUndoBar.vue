<script setup lang="ts">
import { type ComponentPublicInstance, computed, useTemplateRef, watch } from 'vue'
import { linesText } from '../../src/domain/checkpoints/conflicts.ts'
import { packagesStayText } from '../../src/domain/checkpoints/manifests.ts'
import { countsAsNoText } from '../../src/domain/checkpoints/texts.ts'
import { t } from '../checkpoints/strings.ts'
import { say, sentences, strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { common } from '../kit/strings.ts'
import { visibleText } from '../kit/visible.ts'
import type { HunkUndo } from './hunk-undo.ts'

/** What the last click on a hunk's Undo did. */
const { hunks } = defineProps<{ hunks: HunkUndo }>()
const { action, last, redo } = hunks

const labels = strings({
  undone: (name: string, lines?: string) => ({
    en: `Undid the change to ${name}${lines ? `, ${lines}` : ''}.`,
    zh: `已撤销 ${name} ${lines ?? ''}的改动。`,
  }),
})

const outcome = computed(() => {
  if (!last.value) return undefined
  const { file, hunk, reply } = last.value
  const text = sentences(
    labels.undone(file.name, hunk.at && say(linesText(hunk.at))),
    reply.approvedCalls > 0 ? say(countsAsNoText(reply.approvedCalls, false)) : undefined,
    reply.manifests.length > 0 ? say(packagesStayText(reply.manifests, false)) : undefined,
    reply.warning,
  )
  return visibleText(text)
})

// The button that was pressed has gone with its hunk, so the keyboard goes on from here.
const notice = useTemplateRef<ComponentPublicInstance>('notice')
watch(last, (undone) => undone && (notice.value?.$el as HTMLElement | undefined)?.focus({ preventScroll: true }), {
  flush: 'post',
})
</script>

<template>
  <RhNotice v-if="action.error">
    {{ action.error }}
    <template #actions
      ><RhButton kind="ghost" icon="close" :label="common.close" @click="action.error = undefined"
    /></template>
  </RhNotice>
  <RhNotice v-else-if="outcome" ref="notice" tone="green" tabindex="-1">
    {{ outcome }}
    <template #actions>
      <RhButton icon="refresh" :disabled="action.busy" @click="redo">{{ t.redo }}</RhButton>
      <RhButton kind="ghost" icon="close" :label="common.close" @click="last = undefined" />
    </template>
  </RhNotice>
</template>
