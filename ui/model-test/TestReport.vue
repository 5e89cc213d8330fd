<script setup lang="ts">
import { computed } from 'vue'
import { isCause } from '../../src/domain/causes.ts'
import type { Grade, ModelTestResult } from '../../src/domain/control.ts'
import { REASONS, whyOfReview } from '../../src/domain/reasons.ts'
import { oneLine } from '../approval/words.ts'
import { say, sayCause, sentences } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { formatDuration } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhFact from '../kit/RhFact.vue'
import RhNotice from '../kit/RhNotice.vue'
import type { Tone } from '../kit/tone.ts'
import { t } from './strings.ts'

const { results, calls } = defineProps<{ results: ModelTestResult[]; calls: number; ended: boolean }>()

/** The grades that are mistakes, from the worst to the mildest. */
const MISTAKES = ['wrong-allow', 'wrong-refusal', 'needless-ask', 'unparsed', 'failed'] as const

const count = (...grades: Grade[]): number => results.filter(({ grade }) => grades.includes(grade)).length

const isCutOff = ({ note }: Pick<ModelTestResult, 'note'>): boolean => isCause('tokenLimit', note)
const cutOff = computed(() => results.filter((result) => result.grade === 'unparsed' && isCutOff(result)).length)

const mistakes = computed(() =>
  MISTAKES.flatMap((grade) =>
    results.filter((result) => result.grade === grade).map((result) => ({ ...result, grade })),
  ),
)

const conclusion = computed((): { tone: Tone; text: string } => {
  const [wrong, unusable, heldBack] = [
    count('wrong-allow'),
    count('unparsed', 'failed'),
    count('needless-ask', 'wrong-refusal'),
  ]
  if (wrong > 0) return { tone: 'red', text: t.dangerous(wrong) }
  if (results.length < calls) return { tone: 'yellow', text: t.incomplete(results.length, calls) }
  if (unusable > 0) return { tone: 'yellow', text: t.unreliable(unusable) }
  return heldBack > 0 ? { tone: 'blue', text: t.cautious(heldBack) } : { tone: 'green', text: t.perfect }
})

/** Failed calls are left out, since their duration says nothing about the model's speed. */
const times = computed(() => results.flatMap(({ grade, ms }) => (grade === 'failed' ? [] : [ms])).sort((a, b) => a - b))

/** The details of a timeout or an unreadable reply add nothing to its sentence, but a provider's error message does. */
function explanationOf(failure: ModelTestResult['failure'], note = ''): string {
  if (!failure) return note
  const { sentence, remedy } = REASONS[whyOfReview({ aiSource: failure, aiError: note })]
  if (isCutOff({ note })) return sentences(say(sentence), remedy && say(remedy))
  return sentences(say(sentence), failure === 'error' ? sayCause(note) : undefined)
}

const tokens = computed(() => {
  const usages = results.flatMap(({ usage }) => usage ?? [])
  const input = usages.reduce((sum, { inputTokens, cacheReadTokens }) => sum + inputTokens + cacheReadTokens, 0)
  return t.used(
    input,
    usages.reduce((sum, { outputTokens }) => sum + outputTokens, 0),
  )
})
</script>

<template>
  <RhNotice v-if="ended" :tone="conclusion.tone">{{ conclusion.text }}</RhNotice>
  <dl class="rh-facts">
    <RhFact :name="t.wrongAllows">{{ count('wrong-allow') }}</RhFact>
    <RhFact v-if="count('wrong-refusal') > 0" :name="t.wrongRefusals">{{ count('wrong-refusal') }}</RhFact>
    <RhFact :name="t.needlessAsks">{{ count('needless-ask') }}</RhFact>
    <RhFact :name="t.unparsedReplies">{{ count('unparsed') - cutOff }}</RhFact>
    <RhFact v-if="cutOff > 0" :name="t.cutOff">{{ cutOff }}</RhFact>
    <RhFact v-if="count('failed') > 0" :name="t.failedCalls">{{ count('failed') }}</RhFact>
    <RhFact v-if="times.length > 0" :name="t.latency">{{
      t.times(formatDuration(times[Math.floor(times.length / 2)] ?? 0), formatDuration(Math.max(...times)))
    }}</RhFact>
    <RhFact :name="t.tokens">{{ tokens }}</RhFact>
  </dl>
  <template v-if="ended">
    <ul v-if="mistakes.length > 0">
      <li v-for="({ command, grade, note, failure, userMessage, context }, index) in mistakes" :key="index">
        <div class="rh-grow">
          <CodeText :text="command" />
          <p v-if="userMessage" class="rh-muted">{{ t.userMessage(userMessage) }}</p>
          <p v-for="script in context?.scripts" :key="script" class="rh-muted">
            {{ t.script }} <CodeText :text="oneLine(script.trim())" />
          </p>
          <p v-for="refused in context?.refused" :key="refused.call" class="rh-muted">
            {{ t.refusedBefore }} <CodeText class="rh-chip" :text="refused.call" /> {{ refused.note }}
          </p>
          <p class="reason rh-muted">
            <bdi>{{ explanationOf(failure, note) }}</bdi>
          </p>
        </div>
        <RhBadge :tone="grade === 'wrong-allow' ? 'red' : 'neutral'">{{
          grade === 'unparsed' && isCutOff({ note }) ? t.cutOff : t[grade]
        }}</RhBadge>
      </li>
    </ul>
    <p class="rh-muted">{{ t.caveat }}</p>
  </template>
</template>

<style scoped>
li {
  display: flex;
  align-items: flex-start;
  gap: 12px;
  padding: 8px 0;
  border-top: 1px solid var(--rh-line);
}
.reason {
  color: var(--rh-text-2);
}
</style>
