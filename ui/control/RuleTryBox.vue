<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { MAX_TRIED_CHARS, type RuleTrial } from '../../src/domain/control.ts'
import { messageOf } from '../../src/domain/errors.ts'
import { host } from '../host/state.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import { post } from '../server/api.ts'

/** The `askRules` that the form shows. */
const { askRules } = defineProps<{ askRules: unknown }>()

const TYPING_PAUSE_MS = 150

const t = strings({
  label: { en: 'Try a command or a path', zh: '输入命令或路径试一试' },
  placeholder: { en: 'Try a command or a path; nothing is run', zh: '输入命令或路径试一试，不会真的执行' },
  asks: { en: 'Always asks', zh: '总是询问' },
  rule: { en: 'It matches your rule', zh: '匹配你的规则' },
  hardRisk: { en: 'Hard risk', zh: '硬风险' },
  builtIn: (why: string) => ({
    en: `None of your rules matches, but a built-in one does: ${why}`,
    zh: `不匹配你的规则，但触发了内置规则：${why}`,
  }),
  noMatch: { en: 'No match', zh: '不匹配' },
  usual: { en: 'It is handled like any other request.', zh: '会按普通请求处理。' },
})

const typed = ref('')
const trial = shallowRef<RuleTrial & { error?: string }>()

watch([() => typed.value.trim(), () => JSON.stringify(askRules)], ([command], _before, onCleanup) => {
  if (!command) {
    trial.value = undefined
    return
  }
  const outdated = new AbortController()
  const run = async (): Promise<void> => {
    const reply = await post<RuleTrial>(
      '/rules/try',
      { command, askRules },
      { session: host.sessionId },
      outdated.signal,
    ).catch((error: unknown) => ({ error: messageOf(error) }))
    if (!outdated.signal.aborted) trial.value = reply
  }
  const timer = setTimeout(() => void run(), TYPING_PAUSE_MS)
  onCleanup(() => {
    clearTimeout(timer)
    outdated.abort()
  })
})
</script>

<template>
  <div class="try">
    <input
      v-model="typed"
      class="rh-input rh-mono"
      spellcheck="false"
      :maxlength="MAX_TRIED_CHARS"
      :aria-label="t.label"
      :placeholder="t.placeholder"
    />
    <p class="result rh-row rh-muted" role="status">
      <span v-if="trial?.error" class="rh-error">{{ trial.error }}</span>
      <template v-else-if="trial?.askRule">
        <RhBadge tone="yellow">{{ t.asks }}</RhBadge>
        <span>{{ t.rule }} <CodeText class="rule" :text="trial.askRule" /></span>
      </template>
      <template v-else-if="trial?.hardRisk">
        <RhBadge tone="red">{{ t.hardRisk }}</RhBadge> {{ t.builtIn(say(trial.hardRisk)) }}
      </template>
      <template v-else-if="trial">
        <RhBadge>{{ t.noMatch }}</RhBadge> {{ t.usual }}
      </template>
    </p>
  </div>
</template>

<style scoped>
.try {
  display: grid;
}
input {
  border-color: transparent;
  background: var(--rh-well);
}
input::placeholder {
  font-family: var(--dsw-font-family);
}
.result {
  align-items: baseline;
  overflow-wrap: anywhere;
}
.result:has(*) {
  margin-top: 8px;
}
.rule {
  color: var(--rh-text);
}
</style>
