<script setup lang="ts">
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import type { Change } from '../../src/domain/checkpoints/changes.ts'
import type { RevertDone } from '../../src/domain/checkpoints/revert.ts'
import { caveatsOf } from '../../src/domain/checkpoints/texts.ts'
import { plural, say, sentences, strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import PackagesNotice from './PackagesNotice.vue'
import RevertPreview from './RevertPreview.vue'

/**
 * A heading with Undo and Redo buttons. Each button opens a preview, which takes the place of `#details` until it is
 * confirmed or cancelled. A button without a label is left out.
 */
const { subject, calls, startsUndoing } = defineProps<{
  subject: { session: string } & ({ id: string } | { turn: number })
  /** The calls that an undo would cover. */
  calls: Change[]
  undoLabel?: string
  redoLabel?: string
  startsUndoing?: boolean
}>()

const t = strings({
  done: (redo: boolean, count: number) => ({
    en: `${redo ? 'Redid' : 'Undid'} the changes to ${plural(count, 'file')}.`,
    zh: `已${redo ? '重做' : '撤销'} ${count} 个文件的改动。`,
  }),
  doneInGit: (redo: boolean) => ({
    en: `${redo ? 'Redid' : 'Undid'} the changes in git.`,
    zh: `已${redo ? '重做' : '撤销'} git 中的改动。`,
  }),
  skipped: (count: number) => ({
    en: `${plural(count, 'file')} ${count === 1 ? 'was left as it is' : 'were left as they are'}.`,
    zh: `有 ${count} 个文件保持原样。`,
  }),
  merged: { en: 'Later edits were kept.', zh: '之后的修改都已保留。' },
  agentLearns: { en: 'A note was left for the agent.', zh: '已给智能体留了说明。' },
})

const previewing = shallowRef<'undo' | 'redo' | undefined>(startsUndoing ? 'undo' : undefined)
const result = shallowRef<{ redo: boolean; reply: RevertDone }>()
const caveats = computed(() => [...new Set(calls.flatMap(caveatsOf).map(say))])

const outcome = computed(() => {
  if (!result.value) return undefined
  const { redo, reply } = result.value
  const changed = reply.files.filter(({ action }) => action !== 'none')
  const skipped = reply.skipped.length > 0 ? t.skipped(reply.skipped.length) : undefined
  return sentences(
    reply.repositories.some(({ action }) => action === 'move') ? t.doneInGit(redo) : undefined,
    changed.length > 0 ? t.done(redo, changed.length) : undefined,
    skipped,
    reply.how === 'merged' ? t.merged : undefined,
    t.agentLearns,
  )
})

// The message about an undo must not outlive a redo that was made elsewhere, such as in another window.
watch(
  () =>
    calls.reduce(
      (sum, { undoneCount, repositories }) => sum + undoneCount + repositories.filter(({ undone }) => undone).length,
      0,
    ),
  (undone, before) => {
    if (result.value?.redo === undone > before) result.value = undefined
  },
)

function open(action: 'undo' | 'redo'): void {
  result.value = undefined
  previewing.value = action
}

const heading = useTemplateRef<HTMLElement>('heading')

async function close(reply?: RevertDone): Promise<void> {
  result.value = reply && { redo: previewing.value === 'redo', reply }
  previewing.value = undefined
  await nextTick()
  // The button that opened the preview may be gone by now, so the focus goes to the row that held it.
  heading.value?.focus()
}
</script>

<template>
  <div ref="heading" class="heading rh-row rh-wrap" tabindex="-1">
    <div class="rh-grow"><slot /></div>
    <template v-if="!previewing">
      <RhButton v-if="redoLabel" icon="refresh" @click="open('redo')">{{ redoLabel }}</RhButton>
      <RhButton v-if="undoLabel" icon="undo" @click="open('undo')">{{ undoLabel }}</RhButton>
    </template>
  </div>
  <RhNotice v-if="outcome" tone="green">{{ outcome }}</RhNotice>
  <PackagesNotice v-if="result" :manifests="result.reply.manifests" :redo="result.redo" />
  <RhNotice v-if="result?.reply.warning" tone="yellow">{{ result.reply.warning }}</RhNotice>
  <RevertPreview
    v-if="previewing"
    :target="{ ...subject, redo: previewing === 'redo' }"
    :caveats="caveats"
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
  min-width: 5em;
}
/* In a narrow place, the buttons go under a call's command instead of squeezing it. */
.heading > .rh-grow:has(button) {
  min-width: min(200px, 100%);
}
</style>
