<script setup lang="ts">
import type { Diff, PendingDiff } from '../../src/domain/checkpoints/diff.ts'
import { REFUSAL_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import DiffView from './DiffView.vue'
import { t } from './strings.ts'

/** What a waiting write, edit or patch is about to do to each file. `reveal` fetches the same diffs unmasked. */
const { reveal } = defineProps<{ diffs: PendingDiff[]; reveal: () => Promise<PendingDiff[] | undefined> }>()

const labels = strings({ gone: { en: 'The request is no longer waiting.', zh: '这个请求已不在等待中。' } })

async function revealOne(index: number): Promise<Diff> {
  const revealed = (await reveal())?.[index]
  if (!revealed) throw new Error(labels.gone)
  if (!revealed.ok) throw new Error(say(REFUSAL_TEXTS[revealed.reason]))
  return revealed.diff
}
</script>

<template>
  <div class="rh-stack">
    <p v-if="diffs.length > 1" class="rh-muted">{{ t.files(diffs.length) }}</p>
    <template v-for="(each, index) in diffs" :key="index">
      <DiffView v-if="each.ok" :diff="each.diff" :reveal="() => revealOne(index)" />
      <p v-else class="withheld rh-muted">
        <CodeText :text="each.path" /> {{ t.noDiff(say(REFUSAL_TEXTS[each.reason])) }}
      </p>
    </template>
  </div>
</template>

<style scoped>
.withheld {
  overflow-wrap: anywhere;
}
</style>
