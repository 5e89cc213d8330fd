<script setup lang="ts">
import { computed } from 'vue'
import { type Approval, grantNames, reasonDetail, reasonSentence } from '../approval/words.ts'
import { sayCause, sentences } from '../i18n.ts'
import { formatDuration } from '../kit/format.ts'
import RhButton from '../kit/RhButton.vue'
import RhSection from '../kit/RhSection.vue'
import { common } from '../kit/strings.ts'
import ApprovalLine from './ApprovalLine.vue'
import type { Player } from './player.ts'
import { t } from './strings.ts'
import { reasonOnPath, stateName } from './words.ts'

const { approval } = defineProps<{ approval: Approval; player: Player }>()
defineEmits<{ close: [] }>()

/** Gives what this approval adds to the general sentence of the branch `why`, by which it left `state`. */
function detailOf(state: string, why: string): string | undefined {
  const fault = approval.fault && sayCause(approval.fault)
  if (why === 'failed') return fault
  if (state === 'reviewing') {
    const outcome = approval.aiReason || (why === approval.why ? '' : reasonSentence(approval))
    return sentences(outcome, reasonDetail(approval))
  }
  if (why !== approval.why) return undefined
  const { denyRule, askRule, grants, ruleId } = approval
  return sentences(
    denyRule?.pattern ?? askRule ?? fault ?? (grants ? grantNames(grants) : ruleId),
    reasonDetail(approval),
  )
}

/** A trace records when and why each state was entered, so a state's duration and exit come from the next step. */
const steps = computed(() =>
  approval.trace.map(({ state, at }, index) => {
    const next = approval.trace[index + 1]
    const isCacheHit = state === 'reviewing' && approval.aiSource === 'cache'
    return {
      name: isCacheHit ? t.cachedVerdict : stateName(state),
      time: next && formatDuration(next.at - at),
      reason: next && reasonOnPath(approval, next.why),
      detail: next?.why && detailOf(state, next.why),
    }
  }),
)
const hasPath = computed(() => approval.trace.some(({ state }) => state !== 'done'))
</script>

<template>
  <RhSection :title="t.path">
    <template #actions>
      <template v-if="hasPath">
        <RhButton repeatable kind="ghost" icon="previous" :label="t.previous" @click="player.goTo(player.step - 1)" />
        <RhButton :icon="player.playing ? 'pause' : 'play'" @click="player.toggle()">{{
          player.playing ? t.pause : t.replay
        }}</RhButton>
        <RhButton repeatable kind="ghost" icon="next" :label="t.next" @click="player.goTo(player.step + 1)" />
      </template>
      <RhButton kind="ghost" icon="close" :label="common.close" @click="$emit('close')" />
    </template>
    <ApprovalLine class="subject" :approval="approval" />
    <ol v-if="hasPath">
      <li v-for="({ name, time, reason, detail }, n) in steps" :key="n">
        <button
          type="button"
          :class="{ ahead: n > player.step }"
          :aria-current="n === player.step ? 'step' : undefined"
          @click="player.goTo(n)"
        >
          <span class="rh-dot" :data-tone="n > player.step ? 'neutral' : 'blue'" />
          <span class="name">{{ name }}</span>
          <span class="time rh-muted">{{ time }}</span>
          <span v-if="reason" class="reason rh-muted"
            >{{ reason }} <bdi>{{ detail }}</bdi></span
          >
        </button>
      </li>
    </ol>
    <p v-else class="rh-muted">{{ t.unseen }}</p>
  </RhSection>
</template>

<style scoped>
.subject {
  padding: 8px 12px;
  border-radius: 10px;
  background: var(--rh-well);
}
li button {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 10px;
  width: 100%;
  padding: 4px 12px;
  border-radius: 10px;
}
li button:hover,
li [aria-current] {
  background: var(--rh-hover);
}
.name {
  font-weight: 500;
}
.ahead .name {
  color: var(--rh-text-3);
}
.time {
  font-variant-numeric: tabular-nums;
}
.reason {
  grid-column: 2 / -1;
  overflow-wrap: anywhere;
}
bdi {
  color: var(--rh-text-2);
}
</style>
