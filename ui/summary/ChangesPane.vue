<script setup lang="ts">
import { computed } from 'vue'
import CallList from '../checkpoints/CallList.vue'
import { paneStateOf, useChangesPlace } from '../checkpoints/selection.ts'
import { t } from '../checkpoints/strings.ts'
import { strings } from '../i18n.ts'
import RhNotice from '../kit/RhNotice.vue'
import RhSelect from '../kit/RhSelect.vue'
import RhTabs from '../kit/RhTabs.vue'
import { visibleText } from '../kit/visible.ts'
import { useSettings } from '../server/config.ts'
import SummaryView from './SummaryView.vue'
import { useTurns } from './turns.ts'

/** A session's changes, as the tab and the right column both show them: in all or call by call, for all turns or one. */
const { session } = defineProps<{ session: string }>()

const labels = strings({
  off: {
    en: 'Checkpoints are turned off in Settings, so new changes are not saved.',
    zh: '检查点已在设置中关闭，新的改动不会被保存。',
  },
  scope: { en: 'Turns', zh: '轮次' },
  session: { en: 'Whole session', zh: '整个会话' },
  how: { en: 'How changes are shown', zh: '改动的显示方式' },
  net: { en: 'Summary', zh: '汇总' },
  calls: { en: 'Calls', zh: '逐次调用' },
})

const ALL = 'all'

const settings = useSettings()
const state = paneStateOf(useChangesPlace(), session)
const overview = useTurns(() => session)
const turns = computed(() => overview.value.turns)

const options = computed(() => [
  { value: ALL, label: labels.session },
  ...turns.value.toReversed().map(({ turn, prompt }) => ({
    value: turn,
    label: [t.turn(turn), prompt && visibleText(prompt)].filter(Boolean).join(' · '),
  })),
])
// The chosen turn is gone once the history has been cleared.
const turn = computed(() => turns.value.find((one) => one.turn === state.value.turn))
const scope = computed<string | number>({
  get: () => turn.value?.turn ?? ALL,
  set: (value) => (state.value.turn = typeof value === 'number' ? value : undefined),
})
const view = computed({
  get: () => (state.value.showsCalls ? 'calls' : 'net'),
  set: (id) => (state.value.showsCalls = id === 'calls'),
})
</script>

<template>
  <RhNotice v-if="!settings.checkpoints" tone="yellow">{{ labels.off }}</RhNotice>
  <div class="tools rh-row">
    <RhSelect v-model="scope" :label="labels.scope" :options="options" />
    <RhTabs
      v-model="view"
      class="views"
      :label="labels.how"
      :tabs="[
        { id: 'net', label: labels.net },
        { id: 'calls', label: labels.calls },
      ]"
    />
  </div>
  <CallList v-if="state.showsCalls" :session="session" :only-turn="turn?.turn" />
  <SummaryView v-else :key="scope" :session="session" :turn="turn?.turn" :turns="turn ? [turn] : turns" />
</template>

<style scoped>
.tools {
  justify-content: space-between;
}
.views {
  flex: none;
}
</style>
