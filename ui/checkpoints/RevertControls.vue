<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Localized } from '../../src/domain/language.ts'
import { say } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import type { DoneRevert, RevertSubject } from './revert.ts'
import RevertOutcome from './RevertOutcome.vue'
import RevertPreview from './RevertPreview.vue'
import { newPreview, previewOf, useChangesPlace } from './selection.ts'

/**
 * A heading with Undo and Redo buttons. Each button opens a preview, which takes the place of `#details` until it is
 * confirmed or cancelled. A button without a label is left out.
 */
const { subject, name, undoCount } = defineProps<{
  subject: RevertSubject
  /** The name under which an open preview is kept while the person looks at something else. */
  name: string
  /** What else the person should know about the calls that an undo would cover. */
  caveats: Localized[]
  /** How many undos of those calls are in force. */
  undoCount: number
  undoLabel?: string
  redoLabel?: string
}>()

const preview = previewOf(useChangesPlace(), subject.session, name)
const result = shallowRef<DoneRevert>()

// The message about an undo must not outlive a redo that was made elsewhere, such as in another window.
watch(
  () => undoCount,
  (undone, before) => {
    if (result.value?.request.redo === undone > before) result.value = undefined
  },
)

function open(redo: boolean): void {
  result.value = undefined
  preview.value = newPreview(redo)
}

const heading = useTemplateRef<HTMLElement>('heading')

async function close(done?: DoneRevert): Promise<void> {
  result.value = done
  preview.value = undefined
  await nextTick()
  // The button that opened the preview may be gone by now, so the focus goes to the row that held it.
  heading.value?.focus()
}
</script>

<template>
  <div ref="heading" class="heading rh-row rh-wrap" tabindex="-1">
    <div class="rh-grow"><slot /></div>
    <div v-if="!preview && (redoLabel || undoLabel)" class="rh-row rh-wrap buttons">
      <RhButton v-if="redoLabel" icon="refresh" @click="open(true)">{{ redoLabel }}</RhButton>
      <RhButton v-if="undoLabel" icon="undo" @click="open(false)">{{ undoLabel }}</RhButton>
    </div>
  </div>
  <RevertOutcome v-if="result" v-bind="result" />
  <RevertPreview
    v-if="preview"
    :key="JSON.stringify([subject, preview.redo])"
    :target="{ ...subject, redo: preview.redo }"
    :ticks="preview.ticks"
    :caveats="[...new Set(caveats.map(say))]"
    @done="close"
    @cancel="close()"
  />
  <slot v-else name="details" />
</template>

<style scoped>
.heading {
  flex: none;
  justify-content: flex-end;
  min-height: 28px;
  outline: none;
}
.heading > .rh-grow {
  min-width: min(10em, 100%);
}
.buttons {
  justify-content: flex-end;
}
/* In a narrow place, the buttons go under a call's command or a turn's message instead of squeezing it. */
.heading > .rh-grow:has(button, bdi) {
  min-width: min(200px, 100%);
}
</style>
