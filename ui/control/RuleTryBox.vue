<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import {
  MAX_TRIED_CHARS,
  type RuleTrial,
  type TrialOutcome,
  TRIED_ACTIONS,
  type TriedAction,
} from '../../src/domain/control.ts'
import { messageOf } from '../../src/domain/errors.ts'
import type { ProjectRulesReading } from '../../src/domain/project-rules.ts'
import { REASONS } from '../../src/domain/reasons.ts'
import { destinationsOf } from '../../src/domain/risk.ts'
import { ROW_BADGES } from '../../src/domain/row-labels.ts'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import { say, sentences, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { keptRef } from '../kit/kept.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhFact from '../kit/RhFact.vue'
import RhSelect from '../kit/RhSelect.vue'
import type { Tone } from '../kit/tone.ts'
import { post } from '../server/api.ts'
import { useSettings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import SettingRow from '../settings/SettingRow.vue'

/** The server reads the project's rules itself. They are passed here so that a change of them repeats the trial. */
const { projectRules } = defineProps<{ projectRules: ProjectRulesReading | undefined }>()

const sessionId = useSessionId()
const settings = useSettings()

const TYPING_PAUSE_MS = 150
const TONES: Record<TrialOutcome['verdict'], Tone> = { allow: 'green', review: 'violet', ask: 'yellow', deny: 'red' }

const t = strings({
  label: { en: 'Try a command or a path', zh: '输入命令或路径试一试' },
  help: {
    en: 'Shows what would become of it in this session. An MCP tool’s name works too. Nothing is run.',
    zh: '查看它在当前会话中会被如何处理，也可以输入 MCP 工具的名称。不会真的执行。',
  },
  triedAs: { en: 'Tried as', zh: '试算的操作' },
  run: { en: 'Running this command', zh: '运行这条命令' },
  write: { en: 'Writing this file', zh: '写入这个文件' },
  read: { en: 'Reading this file', zh: '读取这个文件' },
  call: { en: 'Calling this tool', zh: '调用这个工具' },
  inside: { en: 'Inside the sandbox', zh: '在沙箱内' },
  only: { en: 'In this session', zh: '在本会话中' },
  outside: { en: 'If it asks for full access', zh: '申请完全访问时' },
  allow: { en: 'Runs unasked', zh: '直接运行' },
  review: { en: 'The AI reviews it', zh: '交给 AI 审核' },
  ask: { en: 'Asks you', zh: '询问你' },
  deny: { en: 'Refused', zh: '直接拒绝' },
  rule: { en: 'Matching rule', zh: '匹配的规则' },
})

const typed = keptRef('tried command', '')
/** The person's own choice, which holds until they type again. Without it, the server goes by the text. */
const action = shallowRef<TriedAction>()
watch(typed, () => (action.value = undefined), { flush: 'sync' })
const trial = shallowRef<RuleTrial>()
const error = shallowRef<string>()

async function tryCommand(command: string, signal: AbortSignal): Promise<void> {
  try {
    trial.value = await post<RuleTrial>('/rules/try', { command, action: action.value }, { session: sessionId }, signal)
  } catch (failure) {
    if (!signal.aborted) error.value = messageOf(failure)
  }
}

// A No, a Yes, a grant and the end of a turn change the outcome too.
const answers = useMirror(({ versions }) => versions.rows + versions.memory)
const conditions = (): string =>
  JSON.stringify([settings.value, projectRules, host.sessions[sessionId ?? ''], answers.value])

watch(
  [() => typed.value.trim(), action, conditions],
  ([command], _before, onCleanup) => {
    error.value = undefined
    if (!command) {
      trial.value = undefined
      return
    }
    const outdated = new AbortController()
    const timer = setTimeout(() => void tryCommand(command, outdated.signal), TYPING_PAUSE_MS)
    onCleanup(() => {
      clearTimeout(timer)
      outdated.abort()
    })
  },
  { immediate: true },
)

const outcomes = computed(() =>
  (['inside', 'outside'] as const).flatMap((place) => {
    const outcome = trial.value?.[place]
    return outcome ? [{ place, ...outcome }] : []
  }),
)
const rule = computed(() => trial.value?.denyRule?.pattern ?? trial.value?.askRule)
</script>

<template>
  <SettingRow wide :label="t.label" :help="t.help" :error="error">
    <input
      v-model="typed"
      class="rh-input rh-mono rh-grow"
      spellcheck="false"
      placeholder="git push origin main"
      :maxlength="MAX_TRIED_CHARS"
      :aria-label="t.label"
    />
    <template #below>
      <div role="status">
        <dl v-if="trial && !error" class="rh-facts">
          <RhFact :name="t.triedAs">
            <RhSelect
              class="action"
              :label="t.triedAs"
              :model-value="action ?? trial.action"
              :options="TRIED_ACTIONS.map((value) => ({ value, label: t[value] }))"
              @update:model-value="action = $event"
            />
          </RhFact>
          <RhFact v-for="{ place, verdict, why } in outcomes" :key="place" :name="trial.outside ? t[place] : t.only">
            <RhBadge :tone="TONES[verdict]">{{ t[verdict] }}</RhBadge> {{ say(REASONS[why].sentence) }}
          </RhFact>
          <RhFact v-if="rule" :name="t.rule">
            <CodeText class="rh-chip" :text="rule" /> <bdi>{{ trial.denyRule?.reason }}</bdi>
          </RhFact>
          <RhFact v-if="trial.outward?.length" :name="say(ROW_BADGES.outward)">
            {{ sentences(...new Set(trial.outward.map(({ message }) => say(message)))) }}
            <CodeText v-for="place in destinationsOf(trial.outward)" :key="place" class="rh-chip" :text="place" />
          </RhFact>
          <RhFact v-if="trial.hardRisk" :name="say(ROW_BADGES.hardRisk)">{{ say(trial.hardRisk) }}</RhFact>
        </dl>
      </div>
    </template>
  </SettingRow>
</template>

<style scoped>
/* Its text stands on the line of its name. */
.action {
  margin-top: -5px;
}
</style>
